#include "db_fixture.h"

#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

int enter_scratch_folder(void **state)
{
    char *folder = g_dir_make_tmp("ibtune-test-XXXXXX", NULL);
    *state = folder;
    return folder ? chdir(folder) : -1;
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status, G_GNUC_UNUSED int type,
                        G_GNUC_UNUSED struct FTW *walk)
{
    return remove(path);
}

int leave_scratch_folder(void **state)
{
    g_autofree char *folder = *state;
    return chdir("/") == 0 ? nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS) : -1;
}

Db *open_test_db(void)
{
    g_autoptr(GError) error = NULL;
    Db *db = db_open(DB_PATH, &error);
    assert_string_equal(error ? error->message : "", "");
    return db;
}

static int append_row(void *data, int count, char **values, G_GNUC_UNUSED char **names)
{
    GString *rows = data;
    if (rows->len)
        g_string_append_c(rows, ';');
    for (int i = 0; i < count; i++)
        g_string_append_printf(rows, "%s%s", i ? "|" : "", values[i] ? values[i] : "NULL");
    return 0;
}

char *query_file(const char *path, const char *sql)
{
    sqlite3 *connection = NULL;
    GString *rows = g_string_new(NULL);
    if (sqlite3_open(path, &connection) != SQLITE_OK ||
        sqlite3_exec(connection, sql, append_row, rows, NULL) != SQLITE_OK)
        g_string_append(rows, sqlite3_errmsg(connection));
    sqlite3_close(connection);
    return g_string_free(rows, FALSE);
}
