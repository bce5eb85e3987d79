#include "db/resume.h"
#include "db/load.h"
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
    SQL_RUN(db, "DELETE FROM advice WHERE library IN (SELECT id FROM libraries WHERE run = ?)", sql_integer(run));
    return sql_commit(db, NULL) ? run : 0;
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
                 "SELECT id FROM trials"
                 " WHERE library = ? AND class = ? AND phase NOT IN ('files', 'srun') ORDER BY id",
                 sql_integer(library), sql_text(node_class)) {
        Trial *trial = db_load_trial(db, count_at(row, 0));
        if (trial)
            g_queue_push_tail(trials, trial);
    }
}
