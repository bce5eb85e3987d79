#include "model/files.h"
#include "reports/generation.h"
#include "rules_fixture.h"

#define FOLDER "out/openmpi-4.1.4/"

static void assert_file(const char *path, const char *expected)
{
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    assert_string_equal(text, expected);
}

static char *create(const char *script)
{
    g_autoptr(Library) library = library_new("openmpi", "4.1.4");
    char *generation = generation_create("out", library, NULL);
    assert_non_null(generation);
    assert_true(file_write(generation, "env.sh", script, NULL));
    return generation;
}

static bool publish(const char *generation, bool between_nodes)
{
    g_autoptr(Library) library = library_new("openmpi", "4.1.4");
    g_autoptr(Advice) advice = advice_new(between_nodes ? "openib" : "vader");
    advice->between_nodes = between_nodes;
    bool in_force = false;
    g_autoptr(GError) error = NULL;
    generation_publish(generation, library, advice, &in_force, &error);
    assert_no_error(error);
    return in_force;
}

static void all_files_switch_through_one_link(void **state G_GNUC_UNUSED)
{
    g_autofree char *first = create("first");
    assert_true(file_write(first, "old.ini", "", NULL));
    assert_true(publish(first, true));
    g_autofree char *second = create("second");
    assert_file(FOLDER "env.sh", "first");

    assert_true(publish(second, true));
    assert_file(FOLDER "env.sh", "second");
    g_autofree char *script_target = g_file_read_link(FOLDER "env.sh", NULL);
    g_autofree char *current_target = g_file_read_link(FOLDER "current", NULL);
    assert_string_equal(script_target, "current/env.sh");
    assert_string_equal(current_target, "generation-2");
    assert_false(g_file_test(FOLDER "old.ini", G_FILE_TEST_IS_SYMLINK));
    assert_file(FOLDER "generation-1/env.sh", "first");
}

static void a_one_node_result_replaces_only_its_like(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *script;
        bool between_nodes;
        const char *in_force;
    } runs[] = {
        {"node", false, "node"},
        {"node again", false, "node again"},
        {"cluster", true, "cluster"},
        {"node at last", false, "cluster"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(runs); i++) {
        g_autofree char *generation = create(runs[i].script);
        assert_int_equal(publish(generation, runs[i].between_nodes), g_str_equal(runs[i].script, runs[i].in_force));
        assert_file(FOLDER "env.sh", runs[i].in_force);
    }
    assert_file(FOLDER "generation-4/env.sh", "node at last");
}

static void a_switch_that_fails_leaves_the_old_files_in_force(void **state G_GNUC_UNUSED)
{
    g_autofree char *first = create("first");
    assert_true(publish(first, true));
    g_autofree char *second = create("second");
    assert_true(file_write(second, "new.ini", "", NULL));
    assert_true(folder_create(FOLDER "new.ini", NULL));

    g_autoptr(Library) library = library_new("openmpi", "4.1.4");
    g_autoptr(Advice) advice = advice_new("openib");
    advice->between_nodes = true;
    bool in_force = false;
    g_autoptr(GError) error = NULL;
    assert_false(generation_publish(second, library, advice, &in_force, &error));
    assert_contains(error->message, "new.ini");
    assert_file(FOLDER "env.sh", "first");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DB_TEST(all_files_switch_through_one_link),
        DB_TEST(a_one_node_result_replaces_only_its_like),
        DB_TEST(a_switch_that_fails_leaves_the_old_files_in_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
