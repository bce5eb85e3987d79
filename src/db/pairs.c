#include "db/pairs.h"
#include "db/sql.h"

#include <math.h>

bool db_add_pairs(Db *db, int64_t run, const RailGroup *group, const GPtrArray *pairs, GError **error)
{
    sql_begin(db);
    FOR_EACH(const Pair, pair, pairs)
        SQL_RUN(db,
                "INSERT INTO pairs (run, rail, round, first_host, second_host, send_latency_seconds,"
                " write_bytes_per_second, failure) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                sql_integer(run), sql_text(group->name), sql_integer((int64_t)pair->round + 1),
                sql_text(rail_group_host(group, pair->ends[0])), sql_text(rail_group_host(group, pair->ends[1])),
                sql_real(pair->failure ? NAN : pair->send_latency_seconds),
                sql_real(pair->failure ? NAN : pair->write_bytes_per_second), sql_text(pair->failure));
    return sql_commit(db, error);
}
