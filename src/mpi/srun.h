/* Launches a library through Slurm instead of its own launcher. */
#pragma once

#include "mpi/family.h"

/* As mpi_launch_words(). */
GPtrArray *mpi_srun_words(const Library *library, const Launch *launch);
