/* The tuned libraries that `verify` looks at, as they are now. */
#pragma once

#include "cli/options.h"
#include "db/load.h"
#include "model/run_record.h"

/* Of Library: those that --mpi and --module name, or else each of `results`, which is of StoredResult. One that can no
 * longer be used is a finding. */
GPtrArray *verify_find_libraries(const Options *options, const GPtrArray *results, Findings *findings, GError **error);

/* The result that the library's files in force come from, or else the one that suits these nodes best. */
const StoredResult *verify_choose_result(const Options *options, const GPtrArray *results, const Library *library,
                                         const char *node_class, bool between_nodes);
/* The folder that holds the library's own: --out, or where it was tuned to. */
char *verify_out_folder(const Options *options, const StoredResult *result);
