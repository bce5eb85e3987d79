/* The stored runs. */
#pragma once

#include "db/db.h"
#include "model/run_record.h"

/* Of RunSummary, the oldest first. */
GPtrArray *db_list_runs(Db *db, GError **error);

/* Each of these gives the last run that fits, or 0. A NULL kind or status fits any. */
int64_t db_latest_run(Db *db, const char *kind, const char *status);
int64_t db_latest_run_with_pairs(Db *db);
int64_t db_latest_run_with_sweep(Db *db);
/* A verification that launched this library on that path, or that found an error in it or in the fabric. */
int64_t db_latest_verification(Db *db, const char *library_name, bool between_nodes);

/* The run that a user's word names: a number, or "latest", as NULL does too. 0 on failure. */
int64_t db_choose_run(Db *db, const char *word, GError **error);

int64_t db_count_nodes(Db *db, int64_t run);
RunRecord *db_load_run(Db *db, int64_t run, GError **error);

/* Stores nodes with a run alone. Unlike db_add_nodes(), it leaves the present cluster as it is. */
bool db_add_seen_nodes(Db *db, int64_t run, const GPtrArray *nodes, GError **error);
