/* For an agent whose input is a copy of what all the agents of a Slurm step get. */
#pragma once

#include "model/base.h"

/* From now on, standard input has only the requests for `address`, and ends when that address is hung up on. */
bool sieve_input(const char *address, GError **error);
