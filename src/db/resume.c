#include "db/resume.h"
#include "db/row.h"

bool db_describe_run(Db *db, int64_t run, const char *request, const char *profile, GError **error)
{
    sql_begin(db);
    SQL_RUN(db, "UPDATE runs SET request = ?, profile = ? WHERE id = ?", sql_text(request), sql_text(profile),
            sql_integer(run));
    return sql_commit(db, error);
}

int64_t db_resume_run(Db *db, const char *request)
{
    int64_t run = 0;
    sql_begin(db);
    FOR_EACH_ROW(row, db,
                 "SELECT id FROM runs WHERE id = (SELECT max(id) FROM runs WHERE request = ?)"
                 " AND status IN ('running', 'interrupted') AND julianday('now') - julianday(started_at) < 1",
                 sql_text(request))
        run = count_at(row, 0);
    SQL_RUN(db, "UPDATE runs SET status = 'running', ended_at = NULL WHERE id = ?", sql_integer(run));
    SQL_RUN(db, "DELETE FROM findings WHERE run = ?", sql_integer(run));
    return sql_commit(db, NULL) ? run : 0;
}

static Trial *trial_at(Db *db, sqlite3_stmt *row)
{
    Trial *trial = trial_new(text_at(row, 1), text_at(row, 2));
    trial->round = count_at(row, 3);
    add_map_at(db, row, 4, trial->choice);
    add_map_at(db, row, 5, trial->settings);
    trial->ranks = count_at(row, 6);
    trial->ppn = count_at(row, 7);
    trial->outcome = outcome_from_name(text_at(row, 8));
    trial->detail = g_strdup(text_at(row, 9));
    trial->output = g_strdup(text_at(row, 10));
    trial->wall_seconds = sqlite3_column_double(row, 11);
    trial->pinned_bytes = count_at(row, 12);
    trial->buffered_bytes = count_at(row, 13);
    trial->rdma_bytes = count_at(row, 14);
    trial->tcp_bytes = count_at(row, 15);
    FOR_EACH_ROW(cell, db, "SELECT pattern, bytes, seconds, reference_seconds FROM cells WHERE trial = ? ORDER BY id",
                 sql_integer(count_at(row, 0)))
        trial_add_cell(trial, text_at(cell, 0), count_at(cell, 1), sqlite3_column_double(cell, 2),
                       sqlite3_column_double(cell, 3));
    return trial;
}

int64_t db_resume_library(Db *db, int64_t run, const Library *library)
{
    int64_t id = 0;
    FOR_EACH_ROW(row, db, "SELECT id FROM libraries WHERE run = ? AND build = ?", sql_integer(run),
                 sql_text(library->build))
        id = count_at(row, 0);
    return id;
}

void db_resume_trials(Db *db, int64_t library, const char *node_class, GQueue *trials)
{
    FOR_EACH_ROW(row, db,
                 "SELECT id, transport, phase, round, choice, settings, ranks, ppn, outcome, detail, output,"
                 " wall_seconds, pinned_bytes, buffered_bytes, rdma_bytes, tcp_bytes FROM trials"
                 " WHERE library = ? AND class = ? AND phase NOT IN ('files', 'srun') ORDER BY id",
                 sql_integer(library), sql_text(node_class))
        g_queue_push_tail(trials, trial_at(db, row));
}
