/* What is stored comes back whole, and the views find it at once. */
#include "db/hosts.h"
#include "db_fixture.h"

#define CLASS "ConnectX-3"

static int64_t begin_run(Db *db)
{
    return db_begin_run(db, "tune", "ibtune tune", NULL);
}

static void end_run(Db *db, int64_t run, const char *status)
{
    g_autoptr(Findings) findings = findings_new();
    assert_true(db_end_run(db, run, status, findings, NULL));
}

static int64_t add_library(Db *db, int64_t run, const char *build)
{
    g_autoptr(Library) library = library_new("openmpi", "4.1.4");
    library->build = g_strdup(build);
    return db_add_library(db, run, library, NULL);
}

static void add_nodes(Db *db, int count)
{
    g_autoptr(GPtrArray) nodes = nodes_new();
    for (int i = 1; i <= count; i++) {
        g_autofree char *host = g_strdup_printf("n%d", i);
        Node *node = node_new(host);
        node->memlock_bytes = UNLIMITED;
        Device *device = node_add_device(node, "mlx4_0");
        device->part_id = 4099;
        device->max_qp = 131000;
        device_add_port(device, 1)->state = g_strdup("active");
        device_add_port(device, 2)->active_mtu = 4096;
        g_ptr_array_add(nodes, node);
    }
    assert_true(db_add_nodes(db, begin_run(db), nodes, NULL, NULL));
}

static void add_tuning(Db *db, const char *build, const char *class, bool between_nodes, const char *status)
{
    int64_t run = begin_run(db);
    g_autoptr(Advice) advice = advice_new("openib");
    advice->between_nodes = between_nodes;
    assert_int_not_equal(db_add_advice(db, add_library(db, run, build), class, advice, NULL, NULL), 0);
    end_run(db, run, status);
}

static void a_run_keeps_its_status_and_findings(G_GNUC_UNUSED void **state)
{
    g_autoptr(Db) db = open_test_db();
    int64_t run = db_begin_run(db, "tune", "ibtune tune --out 'it''s; ?'", NULL);
    assert_rows("SELECT kind, command_line, status, ended_at FROM runs",
                "tune|ibtune tune --out 'it''s; ?'|running|NULL");

    g_autoptr(Findings) findings = findings_new();
    Finding *finding = findings_add(findings, "no-srq", SEVERITY_WARNING, "n1", "no \xff SRQ", "use P queues");
    text_map_set(finding->settings, "queues", "P,128");
    assert_true(db_end_run(db, run, "failed", findings, NULL));
    assert_rows("SELECT status, ended_at >= started_at FROM runs", "failed|1");
    assert_rows("SELECT run, name, severity, subject, message, fix, settings FROM findings",
                "1|no-srq|warning|n1|no \xff SRQ|use P queues|{\"queues\":\"P,128\"}");
}

static void nodes_show_through_the_views(G_GNUC_UNUSED void **state)
{
    g_autoptr(Db) db = open_test_db();
    add_nodes(db, 3);
    add_nodes(db, 1);
    begin_run(db);
    assert_rows("SELECT run, host, json_extract(facts, '$.memlock_bytes') FROM latest_nodes", "2|n1|unlimited");
    assert_rows("SELECT host, name, part_id, firmware, json_extract(facts, '$.max_qp') FROM devices WHERE run = 2",
                "n1|mlx4_0|4099|NULL|131000");
    assert_rows("SELECT device, number, state, active_mtu FROM ports WHERE host = 'n3'",
                "mlx4_0|1|active|NULL;mlx4_0|2|NULL|4096");
}

static void a_library_keeps_its_components_and_parameters(G_GNUC_UNUSED void **state)
{
    g_autoptr(Db) db = open_test_db();
    g_autoptr(Library) library = library_new("openmpi", "4.1.4");
    library->prefix = g_strdup("/opt/mpi");
    text_map_set(library->facts, "sysconfdir", "/etc");
    g_ptr_array_add(library->components, g_strdup("btl:openib"));
    g_ptr_array_add(library->components, g_strdup("btl:openib"));
    library_set_parameter(library, "btl_openib_eager_limit", "012288", "default");
    assert_int_equal(db_add_library(db, begin_run(db), library, NULL), 1);
    assert_rows("SELECT * FROM libraries", "1|1|openmpi-4.1.4|openmpi|4.1.4|/opt/mpi|NULL|{\"sysconfdir\":\"/etc\"}");
    assert_rows("SELECT * FROM components", "1|btl:openib");
    assert_rows("SELECT * FROM parameters", "1|btl_openib_eager_limit|012288|default");
}

static void a_failed_point_has_no_time(G_GNUC_UNUSED void **state)
{
    g_autoptr(Db) db = open_test_db();
    int64_t sweep = db_begin_sweep(db, begin_run(db), CLASS, "a,b", NULL);
    SweepPoint good = {DIMENSION_EAGER, "copy", "reused", 4096, 0.5, 8192, 0, NULL};
    SweepPoint bad = {DIMENSION_RDMA, "65536", "read", 8, 9, UNKNOWN, 2, "retries exceeded"};
    assert_true(db_add_sweep_point(db, sweep, &good, NULL));
    assert_true(db_add_sweep_point(db, sweep, &bad, NULL));
    assert_rows("SELECT * FROM sweeps", "1|1|" CLASS "|a,b");
    assert_rows("SELECT * FROM sweep_points",
                "1|1|eager|copy|reused|4096|0.5|8192|0|NULL;2|1|rdma|65536|read|8|NULL|NULL|2|retries exceeded");
}

static void a_failed_trial_keeps_its_cells(G_GNUC_UNUSED void **state)
{
    g_autoptr(Db) db = open_test_db();
    g_autoptr(Trial) trial = trial_new("openib", "search");
    text_map_set(trial->choice, "eager", "64");
    text_map_set(trial->settings, "limit", "65536");
    trial->round = 3;
    trial->ranks = 8;
    trial->ppn = 4;
    trial->outcome = OUTCOME_HANG;
    trial->detail = g_strdup("silent");
    trial->output = g_strdup("last words");
    trial->wall_seconds = 1.5;
    trial->pinned_bytes = 5 * GIB;
    trial->rdma_bytes = 7;
    trial->tcp_bytes = 0;
    trial_add_cell(trial, "ping-pong", 8, 0.25, 0.125);
    assert_true(db_add_trial(db, add_library(db, begin_run(db), "b"), CLASS, trial, NULL));
    assert_rows("SELECT library, class, transport, phase, round, choice, settings, ranks, ppn FROM trials",
                "1|" CLASS "|openib|search|3|{\"eager\":\"64\"}|{\"limit\":\"65536\"}|8|4");
    assert_rows("SELECT outcome, detail, output, wall_seconds, pinned_bytes, buffered_bytes, rdma_bytes, tcp_bytes"
                " FROM trials",
                "hang|silent|last words|1.5|5368709120|NULL|7|0");
    assert_rows("SELECT * FROM cells", "1|1|ping-pong|8|0.25|0.125");
}

static void advice_keeps_its_settings_and_gain(G_GNUC_UNUSED void **state)
{
    g_autoptr(Db) db = open_test_db();
    int64_t library = add_library(db, begin_run(db), "b");
    g_autoptr(Advice) advice = advice_new("openib");
    assert_int_equal(db_add_advice(db, library, CLASS, advice, NULL, NULL), 1);

    advice->between_nodes = true;
    text_map_set(advice->choice, "eager", "64");
    advice->ranks = 512;
    advice->ppn = 32;
    advice->confirmed_ranks = 2;
    advice->confirmed_ppn = 1;
    advice->pinned_bytes_per_node = 1000;
    advice->queue_pairs_per_node = 99;
    advice->gain = (Gain){1.5, 1.25, 1.75, 6};
    Setting *setting = advice_set(advice, "mca", "limit", "65536", "copying is faster");
    setting->basis = BASIS_CONFIRMED;
    setting->group = g_strdup("sizes");
    assert_int_equal(db_add_advice(db, library, CLASS, advice, "out/generation-1", NULL), 2);
    assert_rows("SELECT * FROM advice",
                "1|1|" CLASS "|openib|0|{}|NULL|NULL|NULL|NULL|NULL|NULL|NULL|NULL|NULL|0|NULL;"
                "2|1|" CLASS "|openib|1|{\"eager\":\"64\"}|512|32|2|1|1000|99|1.5|1.25|1.75|6|out/generation-1");
    assert_rows("SELECT * FROM settings", "1|2|mca|limit|65536|copying is faster|confirmed|sizes");
}

static void only_a_finished_run_of_the_same_kind_replaces_advice(G_GNUC_UNUSED void **state)
{
    g_autoptr(Db) db = open_test_db();
    add_tuning(db, "b", CLASS, true, "done");
    add_tuning(db, "b", CLASS, true, "done");
    add_tuning(db, "b", CLASS, true, "failed");
    add_tuning(db, "b", CLASS, false, "done");
    add_tuning(db, "b", "other class", true, "done");
    add_tuning(db, "other build", CLASS, true, "done");
    assert_rows("SELECT advice, run FROM latest_advice WHERE build = 'b' AND class = '" CLASS "' AND between_nodes",
                "2|2");
}

static void a_refused_row_undoes_its_whole_call(G_GNUC_UNUSED void **state)
{
    g_autoptr(Db) db = open_test_db();
    g_autoptr(Trial) trial = trial_new("openib", "search");
    g_autoptr(GError) error = NULL;
    assert_false(db_add_trial(db, 42, CLASS, trial, &error));
    assert_non_null(strstr(error->message, "FOREIGN KEY"));

    int64_t library = add_library(db, begin_run(db), "b");
    trial_add_cell(trial, NULL, 8, 1, 1);
    assert_false(db_add_trial(db, library, CLASS, trial, NULL));
    assert_rows("SELECT (SELECT count(*) FROM libraries), (SELECT count(*) FROM trials)", "1|0");
}

/* SQLite's count of its own instructions, which unlike time is the same on every machine. */
static int steps_of(Db *db, const char *sql, int64_t expected)
{
    assert_int_equal(sql_number(db, sql), expected);
    return sqlite3_stmt_status(g_hash_table_lookup(db->statements, sql), SQLITE_STMTSTATUS_VM_STEP, true);
}

static void the_latest_rows_are_found_without_a_scan(G_GNUC_UNUSED void **state)
{
    g_autoptr(Db) db = open_test_db();
    sql_script(db, "PRAGMA synchronous = OFF");
    add_tuning(db, "b", CLASS, true, "done");
    for (int i = 0; i < 200; i++)
        add_tuning(db, "other build", CLASS, true, "done");
    add_nodes(db, 10000);
    assert_in_range(steps_of(db, "SELECT run FROM latest_nodes WHERE host = 'n9999'", 202), 1, 100);
    add_nodes(db, 2);
    assert_in_range(steps_of(db, "SELECT count(*) FROM latest_nodes", 2), 1, 100);
    assert_in_range(steps_of(db, "SELECT advice FROM latest_advice WHERE build = 'b' AND class = '" CLASS "'", 1), 1,
                    200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DB_TEST(a_run_keeps_its_status_and_findings),
        DB_TEST(nodes_show_through_the_views),
        DB_TEST(a_library_keeps_its_components_and_parameters),
        DB_TEST(a_failed_point_has_no_time),
        DB_TEST(a_failed_trial_keeps_its_cells),
        DB_TEST(advice_keeps_its_settings_and_gain),
        DB_TEST(only_a_finished_run_of_the_same_kind_replaces_advice),
        DB_TEST(a_refused_row_undoes_its_whole_call),
        DB_TEST(the_latest_rows_are_found_without_a_scan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
