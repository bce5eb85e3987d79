/* The cluster as it is now, over many runs, and from a file of the first version. */
#include "db/hosts.h"
#include "db/schema.h"
#include "db_fixture.h"
#include "tuner/recall.h"

#include <sys/stat.h>

#define HOSTS "SELECT name, run, partitions FROM hosts LEFT JOIN node_groups ON id = node_group ORDER BY name"

static void store(const char *kind, const char *hosts, const char *state, const Roster *roster)
{
    g_autoptr(GPtrArray) nodes = nodes_new();
    g_auto(GStrv) names = split_words(hosts);
    for (char **name = names; *name; name++) {
        Node *node = node_new(*name);
        device_add_port(node_add_device(node, "mlx5_0"), 1)->state = g_strdup(state);
        g_ptr_array_add(nodes, node);
    }
    g_autoptr(Db) db = open_test_db();
    assert_true(db_add_nodes(db, db_begin_run(db, kind, "", NULL), nodes, roster, NULL));
}

static void slurm_tells_which_hosts_are_left(G_GNUC_UNUSED void **state)
{
    g_autoptr(GPtrArray) roster = roster_new();
    roster_add(roster, "a", "a")->partitions = g_strdup("old");
    roster_add(roster, "alias", "b.example.org")->partitions = g_strdup("new");
    roster_add(roster, "c", "c")->partitions = g_strdup("new");
    store("probe", "A.example.org", "active", roster);
    store("probe", "b", "active", roster);
    assert_rows(HOSTS, "a|1|old;b|2|new;c|NULL|new");
    g_ptr_array_remove_index(roster, 0);
    store("probe", "c", "active", roster);
    assert_rows(HOSTS, "b|2|new;c|3|new");
}

static void without_slurm_only_a_large_probe_replaces_hosts(G_GNUC_UNUSED void **state)
{
    store("probe", "a b c", "active", NULL);
    store("tune", "a b", "active", NULL);
    store("probe", "c", "active", NULL);
    store("probe", "a", "down", NULL);
    assert_rows("SELECT name, run FROM hosts JOIN node_groups ON id = node_group ORDER BY name", "a|2;b|2;c|3");
    store("probe", "x y z", "active", NULL);
    assert_rows("SELECT name FROM hosts", "x;y;z");
    assert_rows("UPDATE runs SET started_at = '2001-01-01T00:00:00Z'", "");
    store("tune", "x", "active", NULL);
    assert_rows("SELECT name FROM hosts", "x");
}

static void a_partition_that_was_never_probed_gets_no_result(G_GNUC_UNUSED void **state)
{
    g_autoptr(GPtrArray) roster = roster_new();
    roster_add(roster, "a", "a")->partitions = g_strdup("seen");
    roster_add(roster, "b", "b")->partitions = g_strdup("seen,unseen");
    store("probe", "a", "active", roster);
    g_autoptr(Db) db = db_open_read_only(DB_PATH, NULL);
    g_autoptr(Evidence) seen = recall(db, &(Wanted){.name = "openmpi-4.1.4", .partitions = "seen"}, NULL);
    g_autoptr(Evidence) unseen = recall(db, &(Wanted){.name = "openmpi-4.1.4", .partitions = "unseen"}, NULL);
    assert_false(seen->cautious);
    assert_true(unseen->cautious);
    assert_string_equal(((Finding *)seen->findings->pdata[0])->id, "unprobed-nodes");
}

#define FACTS "'{\"ram_bytes\": 4096, \"devices\": [{\"name\": \"d\", \"ports\": [{\"state\": \"active\"}]}]}'"

static void write_first_version(void)
{
    g_autoptr(GPtrArray) migrations = schema_migrations();
    g_ptr_array_set_size(migrations, 1);
    assert_true(g_file_set_contents(DB_PATH, "", 0, NULL));
    g_autoptr(Db) db = sql_connect(DB_PATH, NULL);
    assert_true(schema_migrate(db, migrations, NULL));
    assert_rows(
        "INSERT INTO runs (kind, command_line, status) VALUES ('tune', '', 'done');"
        "INSERT INTO nodes VALUES (1, 1, 'A.site', 'adapter, link', " FACTS
        "), (2, 1, '10.0.0.2', 'adapter, link', " FACTS ");"
        "INSERT INTO node_groups VALUES (1, 1, 'adapter, link', 1, 2, " FACTS ");"
        "INSERT INTO libraries (run, name, family, facts) VALUES (1, 'openmpi-4.1.4', 'openmpi', '{}');"
        "INSERT INTO advice (library, class, transport, between_nodes, choice, gain_pairs)"
        " VALUES (1, 'adapter, link', 'openib', 1, '{}', 7);"
        "INSERT INTO settings (advice, scope, name, value, basis) VALUES (1, 'ini', 'mtu', '2048', 'confirmed')",
        "");
}

static void assert_whole(Db *db)
{
    g_autoptr(Evidence) evidence = recall(db, &(Wanted){.name = "openmpi-4.1.4"}, NULL);
    assert_int_equal(evidence->fabric->gain.pairs, 7);
    assert_string_equal(advice_find(evidence->fabric, "mtu")->value, "2048");
    assert_int_equal(evidence->node->ram_bytes, 4096);
    g_autoptr(GPtrArray) cluster = db_load_cluster(db);
    assert_int_equal(((NodeGroup *)cluster->pdata[0])->size, 2);
}

static void a_file_of_the_first_version_opens_whole(G_GNUC_UNUSED void **state)
{
    write_first_version();
    assert_int_equal(chmod(DB_PATH, 0444), 0);
    g_autoptr(Db) reader = db_open_read_only(DB_PATH, NULL);
    assert_whole(reader);
    assert_rows("PRAGMA user_version", "1");
    assert_int_equal(chmod(DB_PATH, 0644), 0);
    g_autoptr(Db) writer = open_test_db();
    assert_whole(writer);
    assert_rows("SELECT name FROM hosts", "10.0.0.2;a");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DB_TEST(slurm_tells_which_hosts_are_left),
        DB_TEST(without_slurm_only_a_large_probe_replaces_hosts),
        DB_TEST(a_partition_that_was_never_probed_gets_no_result),
        DB_TEST(a_file_of_the_first_version_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
