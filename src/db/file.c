/* The database as a file: where it lies, and opening it. */
#include "db/load.h"
#include "db/schema.h"
#include "db/sql.h"
#include "model/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define MOST_ATTEMPTS 3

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
    /* Damage must show before the work, and not when its results are stored. */
    sql_check_pages(db);
    g_autoptr(GPtrArray) migrations = schema_migrations();
    return schema_migrate(db, migrations, error) ? g_steal_pointer(&db) : NULL;
}

static Db *migrated_copy(Db *db, const GPtrArray *migrations, GError **error)
{
    g_autoptr(Db) copy = sql_connect_in_memory(db->path, error);
    if (!copy)
        return NULL;
    int code = sql_copy(copy, db);
    bool ok = code == SQLITE_DONE ? schema_migrate(copy, migrations, error) : sql_explain(db, code, error);
    return ok ? g_steal_pointer(&copy) : NULL;
}

/* The first read takes the lock, and undoes a write that was cut short if the connection may write. */
static void begin_reading(Db *db)
{
    sql_script(db, "BEGIN");
    sql_number(db, "PRAGMA user_version");
}

static bool undo_in_place(const char *path)
{
    g_autoptr(Db) db = sql_connect(path, NULL);
    if (db)
        begin_reading(db);
    return db && db_check(db, NULL);
}

static GBytes *read_bytes(const char *path)
{
    char *bytes = NULL;
    size_t size = 0;
    return g_file_get_contents(path, &bytes, &size, NULL) ? g_bytes_new_take(bytes, size) : NULL;
}

static bool write_bytes(const char *path, GBytes *bytes)
{
    return g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), NULL);
}

static bool still_holds(const char *path, GBytes *bytes)
{
    g_autoptr(GBytes) now = read_bytes(path);
    return now && g_bytes_equal(bytes, now);
}

static bool is_missing(const char *path)
{
    return access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

/* No lock is needed. Each journal has a random number of its own, and while it stays the same, the file can only be on
 * its way back to the state that the journal restores. Without one, the file is whole. */
static Db *open_private_copy(const Db *db)
{
    const char *file = sqlite3_db_filename(db->connection, "main");
    g_autofree char *journal_file = g_strconcat(file, SQL_JOURNAL_SUFFIX, NULL);
    g_autoptr(GBytes) journal = read_bytes(journal_file);
    g_autoptr(GBytes) pages = read_bytes(file);
    bool steady =
        pages && (journal ? still_holds(journal_file, journal) : is_missing(journal_file) && still_holds(file, pages));
    g_autoptr(Scratch) scratch = steady ? scratch_new(NULL) : NULL;
    if (!scratch)
        return NULL;
    g_autofree char *own = g_build_filename(scratch->path, "copy", NULL);
    g_autofree char *own_journal = g_strconcat(own, SQL_JOURNAL_SUFFIX, NULL);
    bool written = write_bytes(own, pages) && (!journal || write_bytes(own_journal, journal));
    Db *copy = written ? sql_connect_private(own, db->path, NULL) : NULL;
    if (copy)
        begin_reading(copy);
    return copy;
}

/* A writer that is killed in mid-commit leaves a journal, and SQLite then refuses every reader that cannot undo it.
 * So it does on a file system without locks, where the site's files and the copy beside them may lie. */
static Db *open_last_committed(const char *path, GError **error)
{
    for (int attempt = 1;; attempt++) {
        g_autoptr(Db) db = sql_connect_read_only(path, error);
        if (db)
            begin_reading(db);
        if (!db || !db->needs_help || attempt == MOST_ATTEMPTS)
            return g_steal_pointer(&db);
        Db *copy = undo_in_place(path) ? NULL : open_private_copy(db);
        if (copy)
            return copy;
    }
}

Db *db_open_read_only(const char *path, GError **error)
{
    g_autoptr(Db) db = is_missing(path) ? sql_connect_in_memory(path, error) : open_last_committed(path, error);
    if (!db)
        return NULL;
    g_autoptr(GPtrArray) migrations = schema_migrations();
    int64_t version = schema_version(db, migrations->len);
    if (!db_check(db, error))
        return NULL;
    return version == migrations->len ? g_steal_pointer(&db) : migrated_copy(db, migrations, error);
}

void db_end_reading(Db *db)
{
    if (db->depth == 0 && !sqlite3_get_autocommit(db->connection))
        sql_script(db, "COMMIT");
}
