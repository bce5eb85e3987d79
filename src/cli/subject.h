/* What `advise` and `emit` are asked about: the options that they share. */
#pragma once

#include "cli/options.h"
#include "tuner/resize.h"

#define SUBJECT_OPTIONS "mpi from ranks ppn memory partition"

/* Whether a value of --mpi is a folder, not a name. */
bool subject_is_prefix(const char *library);

/* Those of --partition, else the job's; may be NULL. A library's site file is for all jobs, so the job's do not count
 * there. */
const char *subject_partitions(const Options *options);

/* `library` is a value of --mpi, or NULL for the library on PATH. The hardware is that of --from if given. Otherwise
 * `db` is read; or, if that is NULL, the user's and the site's databases, briefly, and nothing is launched. */
Evidence *subject_evidence(const Options *options, const char *library, Db *db, GError **error);

/* Puts the RAM of --memory in the evidence, and --ranks and --ppn in the shape. */
Advice *subject_advice(const Options *options, Knowledge *knowledge, Evidence *evidence, JobShape shape,
                       const TextMap *fixed, GError **error);
