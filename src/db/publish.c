/* The copy of the database that lies beside the site's files. */
#include "db/load.h"
#include "db/row.h"
#include "model/draft.h"
#include "model/files.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define ASIDE_STEM ".replaced-"
/* The write and read versions in the header of SQLite's file format. */
#define NO_WAL "\1\1"
#define NO_WAL_OFFSET 18

static bool fail_to_publish(const char *path, const char *reason, GError **error)
{
    return fail(error, ERROR_FAILED,
                "cannot copy the database to %s: %s; check that its folder is writable and has free space", path,
                reason);
}

/* Whether replacing the file loses no run. */
static bool is_earlier_copy(const char *path, Db *db)
{
    g_autoptr(Db) there = db_open_read_only(path, NULL);
    if (!there)
        return false;
    bool known = true;
    sqlite3_stmt *last =
        sql_query(there, "SELECT id, started_at, command_line FROM runs ORDER BY id DESC LIMIT 1", NULL, 0);
    while (sql_next(there, last)) {
        known = false;
        FOR_EACH_ROW(row, db, "SELECT id FROM runs WHERE id = ? AND started_at = ? AND command_line = ?",
                     sql_integer(count_at(last, 0)), sql_text(text_at(last, 1)), sql_text(text_at(last, 2)))
            known = true;
    }
    return known && db_check(there, NULL);
}

/* SQLite would play a journal or log that stayed behind into the new file. Without `aside`, they are removed. */
static bool move_companions(const char *path, const char *aside)
{
    static const char *const suffixes[] = {SQL_JOURNAL_SUFFIX, "-wal", "-shm"};
    for (size_t i = 0; i < G_N_ELEMENTS(suffixes); i++) {
        g_autofree char *from = g_strconcat(path, suffixes[i], NULL);
        g_autofree char *to = aside ? g_strconcat(aside, suffixes[i], NULL) : NULL;
        if ((to ? rename(from, to) : unlink(from)) != 0 && errno != ENOENT)
            return false;
    }
    return true;
}

/* The file may be somebody's only database. */
static bool spare(const char *path, Db *copy, Findings *findings)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) || is_earlier_copy(path, copy))
        return move_companions(path, NULL);
    g_autofree char *aside = path_numbered(path, ASIDE_STEM, path_latest_number(path, ASIDE_STEM) + 1);
    /* A link leaves readers no moment without a file, but another user's file cannot be linked. */
    if ((link(path, aside) != 0 && rename(path, aside) != 0) || !move_companions(path, aside))
        return false;
    g_autofree char *message = g_strdup_printf("It was no earlier copy of this database, so it is kept as %s.", aside);
    findings_add(findings, "database-set-aside", SEVERITY_WARNING, path, message,
                 "Delete that if it is not needed. Give all runs that write to one folder the same --db.");
    return true;
}

static bool fill(const Draft *draft, Db *db, GError **error)
{
    g_autoptr(Db) copy = sql_connect_private(draft->path, db->path, error);
    if (!copy)
        return false;
    sql_script(copy, "PRAGMA journal_mode = OFF");
    int code = sql_copy(copy, db);
    if (code == SQLITE_BUSY || code == SQLITE_CORRUPT)
        return sql_explain(db, code, error);
    if (code != SQLITE_DONE)
        return fail_to_publish(draft->target, sqlite3_errstr(code), error);
    /* If the site has switched its database to WAL, the copy's readers would need write access. */
    return pwrite(draft->descriptor, NO_WAL, strlen(NO_WAL), NO_WAL_OFFSET) > 0 ||
           fail_to_publish(draft->target, g_strerror(errno), error);
}

bool db_publish(Db *db, const char *path, Findings *findings, GError **error)
{
    if (path_is_same(db->path, path))
        return true;
    g_auto(Draft) draft = {0};
    if (!draft_begin(&draft, path, 0600))
        return fail_to_publish(path, g_strerror(errno), error);
    g_autoptr(Db) copy = fill(&draft, db, error) ? sql_connect_private(draft.path, db->path, error) : NULL;
    if (!copy)
        return false;
    /* Pages are copied unread, and a damaged copy must not replace a sound one. */
    sql_check_pages(copy);
    if (!db_check(copy, error))
        return false;
    return (fchmod(draft.descriptor, 0644) == 0 && spare(path, copy, findings) && draft_commit(&draft, true)) ||
           fail_to_publish(path, g_strerror(errno), error);
}
