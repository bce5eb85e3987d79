/* The installed libraries that --mpi and --module name, or else the one on PATH. */
#pragma once

#include "cli/options.h"
#include "model/finding.h"
#include "model/library.h"

/* Adds them to `libraries`, each under a name of its own in the folder `out`. One of several that cannot be used is a
 * finding; it is an error if none can. */
bool libraries_find(const Options *options, const char *out, GPtrArray *libraries, Findings *findings, GError **error);
