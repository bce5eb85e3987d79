/* The stored runs. */
#pragma once

#include "db/db.h"
#include "model/run_record.h"

/* Of RunSummary, the oldest first. */
GPtrArray *db_list_runs(Db *db, GError **error);

/* The last run of this kind, or of any kind if that is NULL, whatever its status. 0 if there is none. */
int64_t db_latest_run(Db *db, const char *kind);
/* The run that a user's word names: a number, or "latest". For a NULL word, the latest of `usual_kind` (which may be
 * NULL), or failing that of any kind. 0 on failure. */
int64_t db_choose_run(Db *db, const char *word, const char *usual_kind, GError **error);

RunRecord *db_load_run(Db *db, int64_t run, GError **error);

/* Stores nodes with a run alone. Unlike db_add_nodes(), it leaves the present cluster as it is. */
bool db_add_seen_nodes(Db *db, int64_t run, const GPtrArray *nodes, GError **error);
