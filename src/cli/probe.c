/* ibtune probe: the facts of each node, stored and shown. */
#include "probe/probe.h"
#include "cli/command.h"
#include "db/db.h"
#include "reports/nodes.h"

static GPtrArray *gather(const char *const *hosts, GError **error)
{
    g_autoptr(Cluster) cluster = cluster_open(hosts, error);
    return cluster ? probe_nodes(cluster, error) : NULL;
}

static bool store(Db *db, const Invocation *invocation, const GPtrArray *nodes, GError **error)
{
    int64_t run = db_begin_run(db, "probe", invocation->command_line, error);
    return run && db_add_nodes(db, run, nodes, error) && db_end_run(db, run, "done", invocation->findings, error);
}

static bool run(Invocation *invocation, GError **error)
{
    const Options *options = &invocation->options;
    g_auto(GStrv) hosts = options->hosts ? hosts_parse(options->hosts, error) : NULL;
    if (options->hosts && !hosts)
        return false;
    g_autofree char *path = db_choose_path(options->db);
    g_autoptr(Db) db = db_open(path, error);
    g_autoptr(GPtrArray) nodes = db ? gather((const char *const *)hosts, error) : NULL;
    if (!nodes)
        return false;

    FOR_EACH(const Node, node, nodes)
        json_array_append_new(json_object_get(invocation->answer, "nodes"), node_to_json(node));
    report_nodes(invocation->text, nodes);
    return store(db, invocation, nodes, error);
}

const CommandInfo probe_command = {
    .name = "probe",
    .summary = "Show and store the adapters, ports and limits of each node",
    .options = "hosts",
    .lists = "nodes",
    .run = run,
};
