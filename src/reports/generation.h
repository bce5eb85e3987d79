/* A library's folder holds numbered generations of its files, which never change once written, and links to the one in
 * force. A job that has sourced env.sh reads that generation to its end, whatever is written meanwhile.
 *
 *     NAME/generation-3/env.sh      NAME/current -> generation-3      NAME/env.sh -> current/env.sh */
#pragma once

#include "model/advice.h"
#include "model/library.h"

#define GENERATION_MANIFEST "generation.json" /* written last */
#define CURRENT_LINK "current"

/* Creates the folder of the next generation, and returns its path. */
char *generation_create(const char *out, const Library *library, GError **error);

/* Puts it in force, with one rename. Settings for one node only never replace those for a cluster: then the generation
 * stays beside the one in force, and `*in_force` is false. */
bool generation_publish(const char *generation, const Library *library, const Advice *advice, bool *in_force,
                        GError **error);

/* Removes what a run that was cut short has left of its files. No other run may be writing to `out`. */
void generation_tidy(const char *out, const Library *library);

/* The path of the library's generation in force under `out`. If there is none, nothing lies there. */
char *generation_in_force(const char *out, const Library *library);
/* What it records of itself: "mpi", "prefix", "build" or "partitions". NULL if there is no such thing. */
char *generation_fact(const char *generation, const char *name);
/* Adds the names of its settings files and scripts to the sorted set `names`, which is of char *. */
void generation_list(const char *generation, GPtrArray *names);
/* Whether a file is part of a generation, and so is ours. */
bool generation_holds(const char *file);
