/* The one library that a command judges settings for. */
#pragma once

#include "cli/options.h"
#include "model/finding.h"
#include "model/library.h"

/* That of --mpi, a prefix or a name; else the one on PATH. Sets `library` to NULL if there is none, or with a note if
 * the one on PATH does not answer. */
bool chosen_library(const Options *options, Library **library, Findings *findings, GError **error);
