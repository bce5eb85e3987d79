/* What a report asks about runs, beyond db/history.h. */
#pragma once

#include "db/db.h"

/* The version of ibtune that began it; NULL if that is not known. */
char *db_load_run_version(Db *db, int64_t run);

/* Each gives 0 if there is no such run. */
int64_t db_latest_finished_tuning(Db *db);
int64_t db_latest_run_with_pairs(Db *db);
int64_t db_latest_run_with_sweep(Db *db);
