/* The database as a file: where it lies, opening it, and publishing a copy. */
#include "db/load.h"
#include "db/schema.h"
#include "db/sql.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

char *db_choose_path(const char *option)
{
    const char *variable = g_getenv("IBTUNE_DB");
    if (option)
        return g_strdup(option);
    if (variable && *variable)
        return g_strdup(variable);
    return g_build_filename(g_get_user_data_dir(), "ibtune", "ibtune.db", NULL);
}

static const char *cure_for(int cause)
{
    return cause == ENOSPC || cause == EDQUOT ? "free some space on its disk" : "make it and its folder writable";
}

/* SQLite would fall back to reading, and so lose the reason why the file cannot be written. */
static bool create_file(const char *path, struct stat *status, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    int fd = g_mkdir_with_parents(folder, 0777) == 0 ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666) : -1;
    bool ok = fd >= 0 && fstat(fd, status) == 0;
    int cause = errno;
    if (fd >= 0)
        close(fd);
    return ok || fail(error, ERROR_INPUT, "cannot write the database %s: %s; %s, or name another file with --db", path,
                      g_strerror(cause), cure_for(cause));
}

Db *db_open(const char *path, GError **error)
{
    struct stat status = {0};
    g_autoptr(Db) db = create_file(path, &status, error) ? sql_connect(path, error) : NULL;
    if (!db)
        return NULL;
    /* SQLite takes a file of one byte for an empty one, and would overwrite it. */
    if (!S_ISREG(status.st_mode) || status.st_size == 1) {
        sql_explain(db, SQLITE_NOTADB, error);
        return NULL;
    }
    g_autoptr(GPtrArray) migrations = schema_migrations();
    return schema_migrate(db, migrations, error) ? g_steal_pointer(&db) : NULL;
}

/* Gives SQLite's result code. */
static int copy_into(Db *copy, Db *db)
{
    sqlite3_backup *backup = copy ? sqlite3_backup_init(copy->connection, "main", db->connection, "main") : NULL;
    int code = backup ? sqlite3_backup_step(backup, -1) : SQLITE_CANTOPEN;
    sqlite3_backup_finish(backup);
    return code;
}

static Db *migrated_copy(Db *db, const GPtrArray *migrations, GError **error)
{
    g_autoptr(Db) copy = sql_connect_in_memory(db->path, error);
    if (!copy)
        return NULL;
    int code = copy_into(copy, db);
    bool ok = code == SQLITE_DONE ? schema_migrate(copy, migrations, error) : sql_explain(db, code, error);
    return ok ? g_steal_pointer(&copy) : NULL;
}

Db *db_open_read_only(const char *path, GError **error)
{
    bool missing = access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
    g_autoptr(Db) db = missing ? sql_connect_in_memory(path, error) : sql_connect_read_only(path, error);
    if (!db)
        return NULL;
    g_autoptr(GPtrArray) migrations = schema_migrations();
    sql_script(db, "BEGIN");
    int64_t version = schema_version(db, migrations->len);
    if (!db_check(db, error))
        return NULL;
    return version == migrations->len ? g_steal_pointer(&db) : migrated_copy(db, migrations, error);
}

static bool is_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static bool fail_to_publish(const char *path, const char *reason, GError **error)
{
    return fail(error, ERROR_FAILED,
                "cannot copy the database to %s: %s; check that its folder is writable and has free space", path,
                reason);
}

bool db_publish(Db *db, const char *path, GError **error)
{
    if (is_same_file(db->path, path))
        return true;
    g_autofree char *draft = g_strconcat(path, ".XXXXXX", NULL);
    int fd = g_mkstemp(draft);
    if (fd < 0)
        return fail_to_publish(path, g_strerror(errno), error);
    close(fd);
    Db *copy = sql_connect(draft, NULL);
    int code = copy_into(copy, db);
    db_close(copy);
    if (code == SQLITE_DONE && chmod(draft, 0644) == 0 && rename(draft, path) == 0)
        return true;
    fail_to_publish(path, code == SQLITE_DONE ? g_strerror(errno) : sqlite3_errstr(code), error);
    unlink(draft);
    return false;
}
