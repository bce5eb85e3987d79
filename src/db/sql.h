/* Statements and transactions, for this folder alone. Within a transaction the first failure is kept, later statements
 * do nothing, and sql_commit() reports it. So no statement needs a check of its own. */
#pragma once

#include "db/db.h"
#include <sqlite3.h>

#define SQL_JOURNAL_SUFFIX "-journal"

struct Db {
    sqlite3 *connection;
    char *path;
    bool only_reads;
    GHashTable *statements;    /* text to its prepared statement */
    GHashTable *weakest_nodes; /* JSON text to its Node */
    GError *failure;           /* the first of the current transaction */
    bool needs_help;           /* it can get no lock, or may not undo a write that was cut short */
    int depth;                 /* of sql_begin() */
};

typedef struct {
    enum { SQL_NULL, SQL_INTEGER, SQL_REAL, SQL_TEXT, SQL_JSON } type;
    union {
        int64_t integer;
        double real;
        const char *text;
        json_t *json;
    };
} SqlValue;

/* UNKNOWN, NAN and a NULL pointer are stored as NULL. */
SqlValue sql_integer(int64_t integer);
SqlValue sql_real(double real);
SqlValue sql_text(const char *text);
/* The statement that it is given to takes over `json`. */
SqlValue sql_json(json_t *json);

/* Opens an existing file without reading it. db_close() is its counterpart. */
Db *sql_connect(const char *path, GError **error);
Db *sql_connect_read_only(const char *path, GError **error);
/* An empty database, which messages call `path`. */
Db *sql_connect_in_memory(const char *path, GError **error);
/* A file that no other process uses, so without locks. Messages call it `path`. */
Db *sql_connect_private(const char *file, const char *path, GError **error);
/* Turns one of SQLite's result codes into a message with the path and the cure, and returns false. */
bool sql_explain(const Db *db, int code, GError **error);

/* Fills `copy` with all of `db`. Gives SQLite's result code, which is SQLITE_DONE if it worked. */
int sql_copy(Db *copy, Db *db);
/* Reads every page, and fails the transaction if one is damaged. */
void sql_check_pages(Db *db);

/* Waits for other writers. Inside another transaction it becomes part of that. */
void sql_begin(Db *db);
/* If anything has failed, it rolls back instead, and so ends the transactions around it too. */
bool sql_commit(Db *db, GError **error);

/* Runs one statement with a value for each "?". Gives the id of the row that it inserted. */
#define SQL_RUN(db, sql, ...) sql_run(db, sql, SQL_VALUES(__VA_ARGS__))
#define SQL_VALUES(...) (const SqlValue[]){__VA_ARGS__}, sizeof((const SqlValue[]){__VA_ARGS__}) / sizeof(SqlValue)
int64_t sql_run(Db *db, const char *sql, const SqlValue *values, size_t count);
/* Visits each row of a query. The loop must run to its end, which readies the statement for its next use. */
#define FOR_EACH_ROW(row, db, sql, ...) \
    for (sqlite3_stmt * (row) = sql_query(db, sql, SQL_VALUES(__VA_ARGS__)); sql_next(db, row);)
sqlite3_stmt *sql_query(Db *db, const char *sql, const SqlValue *values, size_t count);
bool sql_next(Db *db, sqlite3_stmt *rows);
/* The first column of the first row; 0 if there is none. */
int64_t sql_number(Db *db, const char *sql);
/* Several statements, without values. */
void sql_script(Db *db, const char *sql);
