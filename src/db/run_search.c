#include "db/run_search.h"
#include "db/row.h"

char *db_load_run_version(Db *db, int64_t run)
{
    char *version = NULL;
    FOR_EACH_ROW(row, db, "SELECT ibtune_version FROM runs WHERE id = ?", sql_integer(run))
        version = g_strdup(text_at(row, 0));
    return version;
}

int64_t db_latest_finished_tuning(Db *db)
{
    return sql_number(db, "SELECT max(id) FROM runs WHERE kind = 'tune' AND status = 'done'");
}

int64_t db_latest_run_with_pairs(Db *db)
{
    return sql_number(db, "SELECT max(run) FROM pairs");
}

int64_t db_latest_run_with_sweep(Db *db)
{
    return sql_number(db, "SELECT max(run) FROM sweeps");
}
