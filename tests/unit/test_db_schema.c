/* The migration mechanism. */
#include "db/schema.h"
#include "db_fixture.h"

static const char *const history[] = {
    "CREATE TABLE t (a); INSERT INTO t VALUES (1)",
    "ALTER TABLE t ADD COLUMN b DEFAULT 2",
    "UPDATE t SET b = b * 10",
    "UPDATE t SET a = 0; UPDATE no_such_table SET a = 0",
};

static bool migrate_to(size_t version, GError **error)
{
    if (!g_file_test(DB_PATH, G_FILE_TEST_EXISTS))
        assert_true(g_file_set_contents(DB_PATH, "", 0, NULL));
    g_autoptr(GPtrArray) migrations = g_ptr_array_new();
    for (size_t i = 0; i < version; i++)
        g_ptr_array_add(migrations, (char *)history[i]);
    g_autoptr(Db) db = sql_connect(DB_PATH, NULL);
    return schema_migrate(db, migrations, error);
}

static void missing_migrations_run_in_order_and_once(G_GNUC_UNUSED void **state)
{
    assert_true(migrate_to(1, NULL));
    assert_rows("PRAGMA user_version; SELECT * FROM t", "1;1");
    assert_true(migrate_to(3, NULL));
    assert_true(migrate_to(3, NULL));
    assert_rows("PRAGMA user_version; SELECT * FROM t", "3;1|20");
}

static void a_failed_migration_undoes_the_others(G_GNUC_UNUSED void **state)
{
    g_autoptr(GError) error = NULL;
    assert_true(migrate_to(1, NULL));
    assert_false(migrate_to(4, &error));
    assert_non_null(strstr(error->message, "no_such_table"));
    assert_rows("PRAGMA user_version; SELECT * FROM t", "1;1");
}

static void a_new_file_is_marked_as_ours_and_uses_no_wal(G_GNUC_UNUSED void **state)
{
    db_close(open_test_db());
    g_autoptr(GPtrArray) migrations = schema_migrations();
    g_autofree char *expected = g_strdup_printf("1768060021;%u;delete", migrations->len);
    assert_rows("PRAGMA application_id; PRAGMA user_version; PRAGMA journal_mode", expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DB_TEST(missing_migrations_run_in_order_and_once),
        DB_TEST(a_failed_migration_undoes_the_others),
        DB_TEST(a_new_file_is_marked_as_ours_and_uses_no_wal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
