/* The judgement of a running job, on made-up looks at many nodes. */
#include "reports/ranks.h"
#include "reports/terminal.h"
#include "rules/running.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define NODES 1000
#define SECONDS 5
#define SILENT "{'after': {'port_xmit_data': 10}}"

static json_t *looks;
static Findings *findings;

/* Merges JSON, written with single quotes, into the looks at nodes `first` to `last`. */
static void change(int first, int last, const char *text)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    for (int node = first; node <= last; node++) {
        g_autoptr(json_t) changes = json_loads(quoted, 0, NULL);
        assert_int_equal(json_object_update(json_array_get(looks, (size_t)node - 1), changes), 0);
    }
}

static int make_healthy_job(void **state G_GNUC_UNUSED)
{
    looks = json_array();
    findings = findings_new();
    for (int node = 1; node <= NODES; node++)
        json_array_append_new(looks, json_pack("{s:o}", "host", json_sprintf("n%04d", node)));
    change(1, NODES,
           "{'ranks': 4, 'busy': 4, 'asleep': 0, 'blocked': 0, 'stopped': 0, 'ended': 0, 'with_device': 4,"
           " 'tcp_connections': 0, 'tcp_segments': 9, 'ports': 1, 'active_ports': 1, 'world_size': 4000,"
           " 'memlock_bytes': 'unlimited', 'memlock_exempt': 0, 'pinned_bytes': 8000000, 'least_cpu_percent': 99,"
           " 'most_cpu_percent': 100, 'program': 'solver', 'library': '/opt/a/libmpi.so.40', 'launcher': 'pbs',"
           " 'settings': {'UCX_TLS': 'rc'}, 'launches': {'a': true},"
           " 'before': {'port_xmit_data': 0, 'symbol_error': 7, 'local_ack_timeout_err': 0, 'rnr_nak_retry_err': 0},"
           " 'after': {'port_xmit_data': 900000000, 'symbol_error': 7}}");
    return 0;
}

static int forget_job(void **state G_GNUC_UNUSED)
{
    json_decref(looks);
    findings_free(findings);
    return 0;
}

/* `expected` is each finding's severity, id and subject. */
static void assert_judged(const char *expected)
{
    g_autoptr(Knowledge) knowledge = knowledge_load_topics(RUNNING_TOPIC, NULL);
    assert_true(running_judge(knowledge, looks, SECONDS, findings, NULL));
    findings_sort(findings);
    g_autoptr(GString) told = g_string_new(NULL);
    FOR_EACH(const Finding, finding, findings)
        g_string_append_printf(told, "%s%s %s %s", told->len ? "; " : "", severity_name(finding->severity), finding->id,
                               finding->subject);
    assert_string_equal(told->str, expected);
}

static void assert_says(const char *part)
{
    FOR_EACH(const Finding, finding, findings)
        if (strstr(finding->message, part) || strstr(finding->fix, part))
            return;
    fail_msg("no finding says '%s'", part);
}

static void healthy_job_is_told_so(void **state G_GNUC_UNUSED)
{
    assert_judged("note job-healthy n[0001-1000]");
}

static void computing_job_draws_only_a_note(void **state G_GNUC_UNUSED)
{
    change(1, NODES, SILENT);
    assert_judged("note ranks-quiet n[0001-1000]");
}

static void low_memlock_on_a_few_nodes_is_the_likely_cause(void **state G_GNUC_UNUSED)
{
    change(1, NODES, SILENT);
    change(17, 19, "{'memlock_bytes': 8388608}");
    assert_judged("error memlock-low n[0017-0019]; note ranks-quiet n[0001-1000]; note nodes-differ n[0017-0019]");
    assert_says("likely cause");
    assert_says("pbs_mom");
    assert_says("unlimited on n[0001-0016,0020-1000] and 8 MiB on n[0017-0019]");
}

static void low_memlock_is_a_warning_while_data_moves(void **state G_GNUC_UNUSED)
{
    change(1, NODES, "{'memlock_bytes': 8388608}");
    change(1, 1, "{'memlock_exempt': 1}");
    assert_judged("warning memlock-low n[0002-1000]");
}

static void low_memlock_that_is_far_off_is_not_blamed(void **state G_GNUC_UNUSED)
{
    change(1, NODES, SILENT);
    change(1, NODES, "{'memlock_bytes': 67108864}");
    assert_judged("warning memlock-low n[0001-1000]; note ranks-quiet n[0001-1000]");
    assert_says("only if one large request was refused");
}

static void differences_are_named(void **state G_GNUC_UNUSED)
{
    change(1, NODES, SILENT);
    change(5, 5, "{'settings': {}}");
    change(7, 7, "{'settings': {'UCX_TLS': 'rc', 'OMPI_MCA_btl_openib_receive_queues': 'P,128,16'}}");
    change(9, 9, "{'library': '/opt/b/libmpi.so.40'}");
    assert_judged("error receive-queues-mismatch n0007; warning library-differs n0009; warning settings-differ n0005; "
                  "note ranks-quiet n[0001-1000]");
    assert_says("UCX_TLS is 'rc' on n[0001-0004,0006-1000] and unset on n0005");
}

static void launches_are_not_compared(void **state G_GNUC_UNUSED)
{
    change(1, 10, "{'settings': {}, 'launches': {'b': true}}");
    assert_judged("note several-launches ");
}

static void tcp_over_infiniband_is_not_rdma(void **state G_GNUC_UNUSED)
{
    change(1, NODES, "{'tcp_connections': 8, 'tcp_segments': 1800000}");
    assert_judged("warning tcp-fallback n[0001-1000]");
    assert_says("likely runs over TCP");
}

static void ranks_without_a_device_run_over_tcp(void **state G_GNUC_UNUSED)
{
    change(1, NODES, "{'with_device': 0, 'tcp_connections': 8, 'tcp_segments': 1800000}");
    assert_judged("warning tcp-fallback n[0001-1000]");
    assert_says("The job runs over TCP");
}

static void file_traffic_is_not_a_fall_back(void **state G_GNUC_UNUSED)
{
    change(1, NODES, "{'tcp_segments': 1800000}");
    assert_judged("note job-healthy n[0001-1000]");
}

static void ports_without_counters_prove_neither_silence_nor_tcp(void **state G_GNUC_UNUSED)
{
    change(1, NODES, "{'before': {}, 'after': {}, 'memlock_bytes': 8388608}");
    change(1, 2, "{'tcp_connections': 1, 'tcp_segments': 9000}");
    assert_judged("warning memlock-low n[0001-1000]; note ranks-quiet n[0003-1000]");
}

static void faults_of_the_fabric_name_their_nodes(void **state G_GNUC_UNUSED)
{
    change(1, NODES, SILENT);
    change(2, 2, "{'active_ports': 0, 'after': {}}");
    change(3, 3, "{'after': {'port_xmit_data': 10, 'symbol_error': 70}}");
    change(4, 4, "{'after': {'port_xmit_data': 10, 'local_ack_timeout_err': 3}}");
    change(5, 5, "{'after': {'port_xmit_data': 10, 'rnr_nak_retry_err': 3}}");
    change(6, 6, "{'busy': 3, 'blocked': 1}");
    assert_judged("error port-down n0002; warning link-errors n0003; warning retry-exceeded n0004; "
                  "warning rnr-retry-exceeded n0005; warning rank-blocked n0006; note nodes-differ n0002");
}

static void a_node_without_its_ranks_is_named(void **state G_GNUC_UNUSED)
{
    change(8, 8, "{'ranks': 0, 'busy': 0, 'settings': {}, 'launches': {}}");
    assert_judged("warning ranks-missing ; note no-ranks n0008");
}

static void text_stays_short_when_every_node_differs(void **state G_GNUC_UNUSED)
{
    for (int node = 1; node <= NODES; node++) {
        g_autofree char *own = g_strdup_printf("{'program': 'p%d', 'settings': {'UCX_TLS': 't%d'}}", node, node);
        change(node, node, own);
    }
    assert_judged("note settings-differ n[0002-1000]; note job-healthy n[0001-1000]");
    g_autofree char *told = terminal_findings(findings);
    g_autoptr(GString) text = g_string_new(told);
    report_ranks(text, looks, SECONDS);
    assert_in_range(text->len, 1000, 4000);
    assert_non_null(strstr(text->str, "990 more kinds"));
}

#define JOB_TEST(test) cmocka_unit_test_setup_teardown(test, make_healthy_job, forget_job)

int main(void)
{
    const struct CMUnitTest tests[] = {
        JOB_TEST(healthy_job_is_told_so),
        JOB_TEST(computing_job_draws_only_a_note),
        JOB_TEST(low_memlock_on_a_few_nodes_is_the_likely_cause),
        JOB_TEST(low_memlock_is_a_warning_while_data_moves),
        JOB_TEST(low_memlock_that_is_far_off_is_not_blamed),
        JOB_TEST(differences_are_named),
        JOB_TEST(launches_are_not_compared),
        JOB_TEST(tcp_over_infiniband_is_not_rdma),
        JOB_TEST(ranks_without_a_device_run_over_tcp),
        JOB_TEST(file_traffic_is_not_a_fall_back),
        JOB_TEST(ports_without_counters_prove_neither_silence_nor_tcp),
        JOB_TEST(faults_of_the_fabric_name_their_nodes),
        JOB_TEST(a_node_without_its_ranks_is_named),
        JOB_TEST(text_stays_short_when_every_node_differs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
