#include "db/schema.h"
#include "db/sql.h"
#include "model/embedded.h"

#define APPLICATION_ID 0x69627475 /* "ibtu" */

GPtrArray *schema_migrations(void)
{
    GPtrArray *migrations = g_ptr_array_new();
    for (const EmbeddedFile *file = embedded_files; file->path; file++)
        if (g_str_has_prefix(file->path, "db/migrations/"))
            g_ptr_array_add(migrations, (char *)file->text);
    return migrations;
}

int64_t schema_version(Db *db, int64_t newest)
{
    int64_t owner = sql_number(db, "PRAGMA application_id");
    int64_t version = sql_number(db, "PRAGMA user_version");
    bool empty = sql_number(db, "SELECT count(*) FROM sqlite_master") == 0 && owner == 0 && version == 0;
    if (db->failure || empty)
        return 0;
    if (owner != APPLICATION_ID || version < 0)
        fail(&db->failure, ERROR_INPUT, "%s is another program's database; name another file with --db", db->path);
    else if (version > newest)
        fail(&db->failure, ERROR_INPUT,
             "the database %s has schema version %" PRId64 ", and this ibtune knows only up to %" PRId64
             "; use a newer ibtune, or name another file with --db",
             db->path, version, newest);
    return version;
}

bool schema_migrate(Db *db, const GPtrArray *migrations, GError **error)
{
    sql_begin(db);
    for (int64_t version = schema_version(db, migrations->len); !db->failure && version < migrations->len; version++)
        sql_script(db, migrations->pdata[version]);
    /* Pragmas take no bound values. Writing even when nothing is new shows an unwritable folder before any work. */
    g_autofree char *stamp =
        g_strdup_printf("PRAGMA application_id = %d; PRAGMA user_version = %u", APPLICATION_ID, migrations->len);
    sql_script(db, stamp);
    return sql_commit(db, error);
}
