/* Trials on a faulty link. Agents are copies of this program, whose error counter is the size of a file. */
#include "rules_fixture.h"
#include "tuner/launcher.h"

#include <glib/gstdio.h>

#define ERRORS_VARIABLE "TEST_ERRORS_FILE"

static int64_t size_of(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 ? status.st_size : 0;
}

static json_t *handle_link_errors(const json_t *arguments G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    g_autoptr(Node) node = node_new(NULL);
    Port *port = device_add_port(node_add_device(node, "hca0"), 1);
    port->state = g_strdup("active");
    port_add_error(port, "port_rcv_errors", "adapter", size_of(g_getenv(ERRORS_VARIABLE)));
    return node_to_json(node);
}

static json_t *handle_counters(const json_t *arguments G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    return json_object();
}

/* It adds a byte to "launches" each time, and to the errors in the first `faulty` of them. */
static void write_mpirun(const char *folder, int faulty)
{
    g_autofree char *script = g_strdup_printf("#!/bin/sh\n"
                                              "echo >>launches\n"
                                              "[ $(wc -c <launches) -gt %d ] || echo >>\"$" ERRORS_VARIABLE "\"\n"
                                              "printf '@ibtune started 2\\n@ibtune done\\n'\n",
                                              faulty);
    g_autofree char *bin = g_build_filename(folder, "bin", NULL);
    g_autofree char *path = g_build_filename(bin, "mpirun", NULL);
    assert_int_equal(g_mkdir(bin, 0700), 0);
    assert_true(g_file_set_contents(path, script, -1, NULL));
    assert_int_equal(g_chmod(path, 0700), 0);
}

static Findings *launch_on_faulty_link(int faulty)
{
    g_autofree char *folder = g_get_current_dir();
    g_autofree char *errors = g_build_filename(folder, "errors", NULL);
    g_setenv(ERRORS_VARIABLE, errors, TRUE);
    write_mpirun(folder, faulty);
    g_autoptr(Site) site = site_new();
    site->library->prefix = g_strdup(folder);
    site->library->environment = g_get_environ();
    g_autoptr(Cluster) cluster = cluster_open((const char *const[]){"localhost", g_get_host_name(), NULL}, NULL, NULL);
    assert_non_null(cluster);
    g_autoptr(Db) db = open_test_db();
    Tuner tuner = {.knowledge = site->situation.knowledge,
                   .db = db,
                   .cluster = cluster,
                   .node_class = "class",
                   .scratch = folder,
                   .findings = findings_new()};
    g_autoptr(Tuning) tuning = tuning_new(site->library);
    tuning->library_id = db_add_library(db, db_begin_run(db, "tune", "tune", NULL), site->library, NULL);
    Testbed testbed = {
        .tuner = &tuner, .tuning = tuning, .situation = site->situation, .workload = "workload", .between_nodes = true};
    g_autoptr(Trial) trial = trial_new("openib", "search");
    trial->ranks = 2;
    trial->ppn = 1;
    g_autoptr(GError) error = NULL;
    launch_for_real(&testbed, &(TrialPlan){.transport = "openib", .any_transport = true}, trial, &error);
    assert_no_error(error);
    return tuner.findings;
}

static void a_clean_launch_is_not_repeated(void **state G_GNUC_UNUSED)
{
    findings_free(launch_on_faulty_link(0));
    assert_int_equal(size_of("launches"), 1);
    assert_rows("SELECT outcome FROM trials", "ok");
}

static void errors_once_cost_a_launch(void **state G_GNUC_UNUSED)
{
    g_autoptr(Findings) findings = launch_on_faulty_link(1);
    assert_int_equal(size_of("launches"), 2);
    assert_rows("SELECT outcome FROM trials", "ok");
    assert_int_equal(findings->len, 0);
}

static void errors_twice_void_the_trial(void **state G_GNUC_UNUSED)
{
    g_autoptr(Findings) findings = launch_on_faulty_link(9);
    assert_int_equal(size_of("launches"), 2);
    assert_rows("SELECT outcome FROM trials", "link-errors");
    assert_true(has_finding(findings, "link-errors-grew"));
}

int main(int argc, char **argv)
{
    static const AgentHandler handlers[] = {{"link-errors", handle_link_errors}, {"counters", handle_counters}, {0}};
    if (argc > 1 && g_str_equal(argv[1], "agent"))
        return !agent_serve((const AgentHandler *const[]){cluster_handlers, handlers, NULL}, NULL);
    const struct CMUnitTest tests[] = {
        DB_TEST(a_clean_launch_is_not_repeated),
        DB_TEST(errors_once_cost_a_launch),
        DB_TEST(errors_twice_void_the_trial),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
