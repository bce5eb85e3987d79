/* Reads rows back as the model's types. After a failure each function gives an empty result, and db_check() the cause.
 */
#pragma once

#include "db/db.h"

/* Where the advice for one path lies. */
typedef struct {
    int64_t advice;
    int64_t library;
    int64_t run;
    char *name;
    char *prefix;
    char *build;
    char *node_class;
    char *generation;
    bool between_nodes;
} StoredResult;

bool db_check(const Db *db, GError **error);
bool db_is_empty(Db *db);

/* The rows of the view latest_advice for a profile, or for none if that is NULL: those between nodes first, and then
 * the newest first. Of StoredResult. */
GPtrArray *db_load_results(Db *db, const char *profile);
/* These three give NULL if there is no such row. */
Library *db_load_library(Db *db, int64_t id);
Advice *db_load_advice(Db *db, int64_t id);
Trial *db_load_trial(Db *db, int64_t id);
Sweep *db_load_sweep_points(Db *db, int64_t id);

/* Of NodeGroup, those of `first_class` (which may be NULL) first, and then the largest. */
GPtrArray *db_load_node_groups(Db *db, int64_t run, const char *first_class);
/* Those of one class, the largest first. */
GPtrArray *db_load_class_groups(Db *db, int64_t run, const char *node_class);
/* The last sweep for this class, of a run up to `last_run` that is done. */
Sweep *db_load_sweep(Db *db, const char *node_class, int64_t last_run);
/* A sweep of this run and class that reached every dimension; NULL if there is none. */
Sweep *db_load_whole_sweep(Db *db, int64_t run, const char *node_class);
