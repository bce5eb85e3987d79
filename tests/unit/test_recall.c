/* Reading results back, without write access and from the site's database. */
#include "db/hosts.h"
#include "db_fixture.h"
#include "tuner/recall.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define NOBODY 65534

static const Wanted wanted = {.name = "openmpi-4.1.4"};

static void store(const char *path, const char *transport, bool between_nodes)
{
    g_autoptr(GPtrArray) nodes = nodes_new();
    for (int i = 0; i < 3; i++) {
        Node *node = node_new("node");
        node->kernel = g_strdup(i == 2 ? "new" : "old");
        node->ram_bytes = (8 - i) * GIB;
        device_add_port(node_add_device(node, "mlx4_0"), 1)->state = g_strdup("active");
        g_ptr_array_add(nodes, node);
    }
    g_autofree char *class = node_class(nodes->pdata[0]);
    g_autoptr(Library) library = library_new("openmpi", "4.1.4");
    text_map_set(library->facts, "sysconfdir", "/etc/openmpi");
    g_ptr_array_add(library->components, g_strdup("btl:openib"));
    library_set_parameter(library, "btl", "^tcp", "file");
    g_autoptr(Advice) advice = advice_new(transport);
    advice->between_nodes = between_nodes;
    advice->gain = (Gain){1.5, 1.25, 1.75, 9};
    text_map_set(advice->choice, "eager", "65600");
    advice_set(advice, "mca", "btl", "^uct", "Because.")->basis = BASIS_CONFIRMED;

    g_autoptr(Db) db = db_open(path, NULL);
    int64_t run = db_begin_run(db, "tune", "", NULL);
    assert_true(db_add_nodes(db, run, nodes, NULL, NULL));
    assert_true(db_add_advice(db, db_add_library(db, run, library, NULL), class, advice, NULL, NULL));
    assert_true(db_end_run(db, run, "done", advice->findings, NULL));
}

static Evidence *recall_own_or_site(void)
{
    return recall_within(60, DB_PATH, "site.db", &wanted, NULL);
}

static void what_was_stored_comes_back(G_GNUC_UNUSED void **state)
{
    store(DB_PATH, "openib", true);
    g_autoptr(Evidence) evidence = recall_own_or_site();
    assert_string_equal(text_map_get(evidence->library->facts, "sysconfdir"), "/etc/openmpi");
    assert_true(library_has_component(evidence->library, "btl:openib"));
    const Parameter *parameter = g_hash_table_lookup(evidence->library->parameters, "btl");
    assert_string_equal(parameter->value, "^tcp");
    assert_string_equal(text_map_get(evidence->fabric->choice, "eager"), "65600");
    assert_int_equal(advice_find(evidence->fabric, "btl")->basis, BASIS_CONFIRMED);
    assert_true(evidence->fabric->gain.low == 1.25);
    assert_int_equal(evidence->node->ram_bytes, 6 * GIB);
    assert_int_equal(evidence->node_count, 3);
    assert_rows("SELECT size FROM node_groups", "2;1");
}

static void a_missing_database_is_empty_and_stays_missing(G_GNUC_UNUSED void **state)
{
    g_autoptr(Evidence) evidence = recall_within(60, "no/such.db", "site.db", &wanted, NULL);
    assert_null(evidence->node);
    assert_false(g_file_test("no", G_FILE_TEST_EXISTS));
}

static void the_site_speaks_unless_the_user_has_as_good_a_result(G_GNUC_UNUSED void **state)
{
    store("site.db", "openib", true);
    g_autoptr(Evidence) without_own = recall_own_or_site();
    assert_string_equal(without_own->fabric->transport, "openib");
    store(DB_PATH, "vader", false);
    g_autoptr(Evidence) with_shared_memory = recall_own_or_site();
    assert_string_equal(with_shared_memory->fabric->transport, "openib");
    store(DB_PATH, "ucx", true);
    g_autoptr(Evidence) with_own = recall_own_or_site();
    assert_string_equal(with_own->fabric->transport, "ucx");
    assert_string_equal(with_own->local->transport, "vader");
}

static bool an_ordinary_user_can_recall(void)
{
    if (geteuid() == 0 && setuid(NOBODY) != 0)
        return false;
    g_autoptr(Evidence) evidence = recall_own_or_site();
    return evidence && evidence->fabric;
}

static void reading_needs_no_write_access(G_GNUC_UNUSED void **state)
{
    store(DB_PATH, "openib", true);
    assert_int_equal(chmod(DB_PATH, 0444) | chmod(".", 0555), 0);
    pid_t child = fork();
    if (child == 0)
        _exit(!an_ordinary_user_can_recall());
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(chmod(".", 0700) | status, 0);
}

static void a_newer_schema_is_refused(G_GNUC_UNUSED void **state)
{
    store(DB_PATH, "openib", true);
    assert_rows("PRAGMA user_version = 999", "");
    g_autoptr(GError) error = NULL;
    assert_null(recall_within(60, DB_PATH, "site.db", &wanted, &error));
    assert_non_null(strstr(error->message, "newer ibtune"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DB_TEST(what_was_stored_comes_back),
        DB_TEST(a_missing_database_is_empty_and_stays_missing),
        DB_TEST(the_site_speaks_unless_the_user_has_as_good_a_result),
        DB_TEST(reading_needs_no_write_access),
        DB_TEST(a_newer_schema_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
