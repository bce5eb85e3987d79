/* Agents are copies of this test program, with a stand-in for the engine whose link can be cut. */
#include "rules_fixture.h"
#include "tuner/link_check.h"

enum { NODES = 5 };

static bool is_cut;

static json_t *handle_cut(const json_t *arguments, GError **error G_GNUC_UNUSED)
{
    is_cut = json_is_true(json_object_get(arguments, "cut"));
    return json_true();
}

static json_t *handle_setup(const json_t *arguments G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    return json_pack("{s:[]}", "queue_pairs");
}

static json_t *handle_run(const json_t *arguments, GError **error G_GNUC_UNUSED)
{
    json_t *readings = json_array();
    for (size_t i = 0; i < (is_cut ? 1 : json_array_size(json_object_get(arguments, "exercises"))); i++)
        json_array_append_new(readings, json_pack("{s:f}", "seconds", 1e-6));
    return json_pack("{s:o, s:s*}", "readings", readings, "failure", is_cut ? "retries exceeded" : NULL);
}

static int serve(void)
{
    static const AgentHandler handlers[] = {
        {"cut", handle_cut},
        {"engine-open", handle_setup},
        {"engine-build", handle_setup},
        {"engine-join", handle_setup},
        {"engine-close", handle_setup},
        {"engine-run", handle_run},
        {0},
    };
    return !agent_serve((const AgentHandler *const[]){cluster_handlers, handlers, NULL}, NULL);
}

static void cut(const Cluster *cluster, size_t node, bool off)
{
    g_autoptr(json_t) reply =
        agent_call(cluster_agent(cluster, node), "cut", json_pack("{s:b}", "cut", off), CLUSTER_ANSWER_SECONDS, NULL);
    assert_non_null(reply);
}

static Cluster *open_cluster(GPtrArray *nodes)
{
    g_autoptr(Site) site = site_new();
    g_autoptr(json_t) facts = node_to_json(site->node);
    const char *hosts[NODES + 1] = {0};
    for (size_t i = 0; i < NODES; i++) {
        Node *node = node_from_json(facts);
        g_free(node->host);
        node->host = g_strdup_printf("n%zu", i);
        g_ptr_array_add(nodes, node);
        hosts[i] = "localhost";
    }
    Cluster *cluster = cluster_open(hosts, NULL, NULL);
    assert_non_null(cluster);
    return cluster;
}

static void a_node_that_is_too_small_for_the_engine_has_lost_no_link(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) nodes = nodes_new();
    g_autoptr(Cluster) cluster = open_cluster(nodes);
    ((Node *)nodes->pdata[1])->memlock_bytes = 64 * KIB;
    for (size_t count = 2; count <= NODES; count++)
        assert_true(link_check_nodes(cluster, nodes, count, NULL));
    cut(cluster, 0, true);
    assert_false(link_check_nodes(cluster, nodes, NODES, NULL));
}

static void each_node_of_a_launch_is_checked_and_no_other(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) nodes = nodes_new();
    g_autoptr(Cluster) cluster = open_cluster(nodes);
    for (size_t lost = 0; lost < NODES; lost++) {
        g_autofree char *words = g_strdup_printf("n%zu: retries exceeded", lost);
        cut(cluster, lost, true);
        for (size_t count = 2; count <= NODES; count++) {
            g_autoptr(GError) error = NULL;
            assert_int_equal(link_check_nodes(cluster, nodes, count, &error), lost >= count);
            assert_true(!error || strstr(error->message, words));
        }
        cut(cluster, lost, false);
    }
}

int main(int argc, char **argv)
{
    if (argc > 1 && g_str_equal(argv[1], "agent"))
        return serve();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_node_of_a_launch_is_checked_and_no_other),
        cmocka_unit_test(a_node_that_is_too_small_for_the_engine_has_lost_no_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
