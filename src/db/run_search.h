/* Finds runs by what they hold. Each function gives 0 if there is no such run. */
#pragma once

#include "db/db.h"

int64_t db_latest_finished_tuning(Db *db);
int64_t db_latest_run_with_pairs(Db *db);
int64_t db_latest_run_with_sweep(Db *db);
