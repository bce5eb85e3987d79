#include "probe/probe.h"

#include "probe/sources.h"

#define PROBE_SECONDS 60.0

static GPtrArray *nodes_of(const Cluster *cluster, const json_t *replies)
{
    if (!replies)
        return NULL;
    GPtrArray *nodes = nodes_new();
    for (size_t i = 0; i < cluster_size(cluster); i++) {
        json_t *facts = json_array_get(replies, i);
        /* The name that reached it, which need not be the one that it calls itself. */
        json_object_set_new(facts, "host", json_from_text(agent_host(cluster_agent(cluster, i))));
        g_ptr_array_add(nodes, node_from_json(facts));
    }
    return nodes;
}

GPtrArray *probe_nodes(Cluster *cluster, GError **error)
{
    g_autoptr(json_t) replies = cluster_sift(cluster, "probe", NULL, PROBE_SECONDS, error);
    return nodes_of(cluster, replies);
}

GPtrArray *probe_link_errors(Cluster *cluster, GError **error)
{
    g_autoptr(json_t) replies = cluster_call(cluster, "link-errors", NULL, PROBE_SECONDS, error);
    return nodes_of(cluster, replies);
}

json_t *probe_counters(Cluster *cluster, GError **error)
{
    return cluster_call(cluster, "counters", NULL, PROBE_SECONDS, error);
}

static int compare_devices(const void *a, const void *b)
{
    return strverscmp((*(Device *const *)a)->name, (*(Device *const *)b)->name);
}

static json_t *handle_probe(const json_t *arguments G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    g_autoptr(Node) node = node_new(NULL);
    probe_machine(node, "/");
    probe_verbs(node);
    probe_umad(node);
    probe_device_files(node, "/");
    probe_switch_errors(node);
    g_auto(GStrv) environment = g_get_environ();
    node->launcher = g_strdup(probe_launcher(environment));
    g_ptr_array_sort(node->devices, compare_devices);
    return node_to_json(node);
}

static json_t *handle_counters(const json_t *arguments G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    return probe_port_counters("/");
}

/* libibumad lists the ports without opening the adapter. */
static json_t *handle_link_errors(const json_t *arguments G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    g_autoptr(Node) node = node_new(NULL);
    probe_umad(node);
    probe_adapter_errors(node, "/");
    probe_switch_errors(node);
    return node_to_json(node);
}

const AgentHandler probe_handlers[] = {
    {"link-errors", handle_link_errors},
    {"probe", handle_probe},
    {"counters", handle_counters},
    {0},
};
