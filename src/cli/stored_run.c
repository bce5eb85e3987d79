#include "cli/stored_run.h"
#include "db/history.h"
#include "model/files.h"

RunRecord *stored_run_load(const Options *options, const char *word, GError **error)
{
    g_autofree char *path = db_choose_path(options->db);
    g_autoptr(Db) db = db_open_read_only(path, error);
    int64_t id = db ? db_choose_run(db, word, error) : 0;
    return id ? db_load_run(db, id, error) : NULL;
}

bool stored_run_check_out(const Options *options, const char *path, GError **error)
{
    g_autofree char *database = db_choose_path(options->db);
    return !path_is_same(path, database) ||
           fail(error, ERROR_INPUT, "%s is the database itself; name another file with --out", path);
}
