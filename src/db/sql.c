#include "db/sql.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

#define BUSY_SECONDS 30

SqlValue sql_integer(int64_t integer)
{
    return (SqlValue){.type = integer == UNKNOWN ? SQL_NULL : SQL_INTEGER, .integer = integer};
}

SqlValue sql_real(double real)
{
    return (SqlValue){.type = isnan(real) ? SQL_NULL : SQL_REAL, .real = real};
}

SqlValue sql_text(const char *text)
{
    return (SqlValue){.type = text ? SQL_TEXT : SQL_NULL, .text = text};
}

SqlValue sql_json(json_t *json)
{
    return (SqlValue){.type = SQL_JSON, .json = json};
}

/* SQLite keeps errno only for these two codes, so after any other it is an older one. */
static int system_cause(const Db *db, int code)
{
    return code == SQLITE_CANTOPEN || code == SQLITE_IOERR ? sqlite3_system_errno(db->connection) : 0;
}

static bool lacks_locks(const Db *db, int code)
{
    int cause = system_cause(db, code);
    return (cause == ENOSYS || cause == EOPNOTSUPP) && sqlite3_extended_errcode(db->connection) == SQLITE_IOERR_LOCK;
}

bool sql_explain(const Db *db, int code, GError **error)
{
    const char *path = db->path;
    int cause = system_cause(db, code);
    if (code == SQLITE_READONLY && sqlite3_extended_errcode(db->connection) == SQLITE_READONLY_DBMOVED)
        return fail(error, ERROR_FAILED, "the database %s was replaced or removed while it was in use", path);
    if (lacks_locks(db, code))
        return fail(error, ERROR_INPUT,
                    "the file system of the database %s has no locks; name a file on another with --db", path);
    switch (cause == ENOSPC ? SQLITE_FULL : code) {
    case SQLITE_NOTADB:
        return fail(error, ERROR_INPUT, "%s is not a database; name another file with --db", path);
    case SQLITE_CORRUPT:
        return fail(error, ERROR_INPUT,
                    "the database %s is damaged; restore it from a copy, or name another file with --db", path);
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        if (db->only_reads)
            return fail(error, ERROR_INPUT, "cannot read the database %s: %s; name another file with --db", path,
                        cause ? g_strerror(cause) : "a write to it was cut short; run any command on it as its owner");
        return fail(error, ERROR_INPUT,
                    "cannot write the database %s; make it and its folder writable, or name another file with --db",
                    path);
    case SQLITE_BUSY:
        return fail(error, ERROR_FAILED,
                    "another program has kept the database %s locked for %d s; let it finish, or name another file "
                    "with --db",
                    path, BUSY_SECONDS);
    case SQLITE_FULL:
        return fail(error, ERROR_FAILED, "the disk that holds the database %s is full; free some space on it", path);
    case SQLITE_IOERR:
        return fail(error, ERROR_FAILED,
                    "cannot read or write the database %s: %s; check its disk and your quota, or name a file on "
                    "another disk with --db",
                    path, cause ? g_strerror(cause) : sqlite3_errstr(code));
    default:
        return fail(error, ERROR_FAILED, "the database %s refused a statement: %s", path,
                    sqlite3_errmsg(db->connection));
    }
}

/* Keeps the first failure. True if there has been none. */
static bool check(Db *db, int code)
{
    if (!db->failure && code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE) {
        db->needs_help = sqlite3_extended_errcode(db->connection) == SQLITE_READONLY_ROLLBACK || lacks_locks(db, code);
        sql_explain(db, code, &db->failure);
    }
    return !db->failure;
}

static void finalize(void *statement)
{
    sqlite3_finalize(statement);
}

static Db *connect_to(const char *file, const char *path, int flags, const char *vfs, GError **error)
{
    g_autoptr(Db) db = g_new0(Db, 1);
    db->path = g_strdup(path);
    db->only_reads = flags == SQLITE_OPEN_READONLY;
    db->statements = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, finalize);
    db->weakest_nodes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)node_free);
    /* SQLite gives ":memory:" and "file:..." meanings of their own. */
    g_autofree char *plain = g_strconcat(g_path_is_absolute(file) ? "" : "./", file, NULL);
    int code = sqlite3_open_v2(plain, &db->connection, flags, vfs);
    if (code != SQLITE_OK) {
        sql_explain(db, code, error);
        return NULL;
    }
    sqlite3_busy_timeout(db->connection, BUSY_SECONDS * 1000);
    sqlite3_db_config(db->connection, SQLITE_DBCONFIG_ENABLE_FKEY, 1, NULL);
    return g_steal_pointer(&db);
}

Db *sql_connect(const char *path, GError **error)
{
    return connect_to(path, path, SQLITE_OPEN_READWRITE, NULL, error);
}

Db *sql_connect_read_only(const char *path, GError **error)
{
    return connect_to(path, path, SQLITE_OPEN_READONLY, NULL, error);
}

Db *sql_connect_in_memory(const char *path, GError **error)
{
    return connect_to(path, path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_MEMORY, NULL, error);
}

Db *sql_connect_private(const char *file, const char *path, GError **error)
{
    return connect_to(file, path, SQLITE_OPEN_READWRITE, "unix-none", error);
}

void db_close(Db *db)
{
    if (!db)
        return;
    g_hash_table_unref(db->statements);
    g_hash_table_unref(db->weakest_nodes);
    sqlite3_close(db->connection);
    g_clear_error(&db->failure);
    g_free(db->path);
    g_free(db);
}

void sql_script(Db *db, const char *sql)
{
    if (!db->failure)
        check(db, sqlite3_exec(db->connection, sql, NULL, NULL, NULL));
}

int sql_copy(Db *copy, Db *db)
{
    sqlite3_backup *backup = sqlite3_backup_init(copy->connection, "main", db->connection, "main");
    int code = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(copy->connection);
    sqlite3_backup_finish(backup);
    return code;
}

void sql_check_pages(Db *db)
{
    sqlite3_stmt *row = sql_query(db, "PRAGMA quick_check(1)", NULL, 0);
    while (sql_next(db, row))
        if (g_strcmp0((const char *)sqlite3_column_text(row, 0), "ok") != 0)
            check(db, SQLITE_CORRUPT);
}

void sql_begin(Db *db)
{
    /* A transaction that takes the write lock only later fails at once if another has it, instead of waiting. */
    if (db->depth++ == 0)
        sql_script(db, "BEGIN IMMEDIATE");
}

bool sql_commit(Db *db, GError **error)
{
    if (--db->depth == 0)
        sql_script(db, "COMMIT");
    if (!db->failure)
        return true;
    db->depth = 0;
    /* After some failures SQLite has rolled back already, and this then fails harmlessly. */
    sqlite3_exec(db->connection, "ROLLBACK", NULL, NULL, NULL);
    g_propagate_error(error, g_steal_pointer(&db->failure));
    return false;
}

/* Borrowed; NULL after a failure. */
static sqlite3_stmt *prepare(Db *db, const char *sql)
{
    if (db->failure)
        return NULL;
    sqlite3_stmt *statement = g_hash_table_lookup(db->statements, sql);
    if (!statement && check(db, sqlite3_prepare_v2(db->connection, sql, -1, &statement, NULL)))
        g_hash_table_insert(db->statements, g_strdup(sql), statement);
    return statement;
}

static int bind_value(sqlite3_stmt *statement, int position, const SqlValue *value)
{
    switch (value->type) {
    case SQL_INTEGER:
        return sqlite3_bind_int64(statement, position, value->integer);
    case SQL_REAL:
        return sqlite3_bind_double(statement, position, value->real);
    case SQL_TEXT:
        return sqlite3_bind_text(statement, position, value->text, -1, SQLITE_STATIC);
    case SQL_JSON:
        return sqlite3_bind_text(statement, position, json_dumps(value->json, JSON_COMPACT), -1, free);
    default:
        return sqlite3_bind_null(statement, position);
    }
}

sqlite3_stmt *sql_query(Db *db, const char *sql, const SqlValue *values, size_t count)
{
    sqlite3_stmt *statement = prepare(db, sql);
    g_assert(!statement || (size_t)sqlite3_bind_parameter_count(statement) == count);
    for (size_t i = 0; i < count; i++) {
        if (statement)
            check(db, bind_value(statement, (int)i + 1, &values[i]));
        if (values[i].type == SQL_JSON)
            json_decref(values[i].json);
    }
    return statement;
}

bool sql_next(Db *db, sqlite3_stmt *rows)
{
    int code = db->failure ? SQLITE_DONE : sqlite3_step(rows);
    if (check(db, code) && code == SQLITE_ROW)
        return true;
    sqlite3_reset(rows);
    return false;
}

int64_t sql_run(Db *db, const char *sql, const SqlValue *values, size_t count)
{
    sql_next(db, sql_query(db, sql, values, count));
    return db->failure ? 0 : sqlite3_last_insert_rowid(db->connection);
}

int64_t sql_number(Db *db, const char *sql)
{
    sqlite3_stmt *statement = prepare(db, sql);
    if (!statement)
        return 0;
    int code = sqlite3_step(statement);
    int64_t number = check(db, code) && code == SQLITE_ROW ? sqlite3_column_int64(statement, 0) : 0;
    sqlite3_reset(statement);
    return number;
}
