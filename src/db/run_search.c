#include "db/run_search.h"
#include "db/sql.h"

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
