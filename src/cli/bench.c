/* ibtune bench: the verbs engine alone, between two nodes or in loopback on one. */
#include "cli/command.h"
#include "db/db.h"
#include "launch/interrupt.h"
#include "model/queue_spec.h"
#include "probe/probe.h"
#include "reports/progress.h"
#include "reports/sweep.h"
#include "reports/terminal.h"
#include "tuner/engine/engine.h"

#define DEFAULT_SECONDS 30.0
#define LINK_SPEED_PART 0.08
#define MOST_LINK_SPEED_SECONDS 4.0

static const char *const default_specs[] = {
    "P,128,256,192,128:S,2048,1024,1008,64:S,12288,1024,1008,64:S,65536,1024,1008,64",
    "P,128,256,192,128:S,2048,256,128,32:S,12288,256,128,32:S,65536,256,128,32",
    "P,128,256,192,128:P,12288,64,48,32:P,65536,32,24,16",
    "P,65536,256,192,128",
    "P,4096,16,12,6:P,32768,16,12,6",
    NULL,
};

typedef struct {
    Invocation *invocation;
    Db *db;
    int64_t run;
    int64_t sweep;
    double deadline;
} Bench;

static bool check_specs(char **specs, GError **error)
{
    QueueSpec parsed;
    for (char **spec = specs; spec && *spec; spec++)
        if (!queue_spec_parse(*spec, &parsed, error))
            return false;
    return true;
}

static bool store_point(const SweepPoint *point, double done G_GNUC_UNUSED, void *data, GError **error)
{
    const Bench *bench = data;
    return db_add_sweep_point(bench->db, bench->sweep, point, error);
}

static void show_progress(Dimension dimension, double done G_GNUC_UNUSED, void *data)
{
    const Bench *bench = data;
    progress_show(dimension_title(dimension), NULL, MAX(bench->deadline - monotonic_seconds(), 0));
}

static char *describe_end(const EngineEnd *end)
{
    Rail rail = node_best_rail(end->node);
    return g_strdup_printf("%s (%s port %" PRId64 ")", end->node->host, rail.device->name, rail.port->number);
}

static void report(Invocation *invocation, const EngineEnd ends[2], const LinkSpeed *speed, const Sweep *sweep)
{
    bool loopback = ends[0].node == ends[1].node;
    g_autofree char *first = describe_end(&ends[0]);
    g_autofree char *second = describe_end(&ends[1]);
    g_autofree char *path = loopback ? g_strdup_printf("In loopback on %s, which says nothing of the fabric", first)
                                     : g_strdup_printf("From %s to %s", first, second);
    terminal_wrap(invocation->text, "", 0, path);
    g_string_append_printf(invocation->text,
                           "  Send latency     %.2f microseconds (2 bytes, median)\n"
                           "  Write bandwidth  %.1f MiB/s (64 KiB messages)\n\n",
                           speed->send_latency_seconds * G_USEC_PER_SEC, speed->write_bytes_per_second / (double)MIB);
    g_autoptr(Verdict) verdict = verdict_from_sweep(sweep);
    report_sweep(invocation->text, sweep);
    report_verdict(invocation->text, verdict);

    g_autoptr(json_t) answer =
        json_pack("{s:[o, o], s:b, s:f, s:f, s:o, s:o}", "hosts", json_from_text(ends[0].node->host),
                  json_from_text(ends[1].node->host), "loopback", loopback, "send_latency_seconds",
                  speed->send_latency_seconds, "write_bytes_per_second", speed->write_bytes_per_second, "points",
                  sweep_to_json(sweep), "verdict", verdict_to_json(verdict));
    json_object_update(invocation->answer, answer);
}

static bool measure(Bench *bench, EngineEnd first, EngineEnd second, GError **error)
{
    char **specs = bench->invocation->options.queues;
    SweepPlan plan = {
        .ends = {first, second},
        .queue_specs = specs ? (const char *const *)specs : default_specs,
        .dimensions = (1U << DIMENSION_COUNT) - 1,
        .on_point = store_point,
        .on_progress = show_progress,
        .data = bench,
    };
    double seconds_left = MAX(bench->deadline - monotonic_seconds(), 0);
    progress_show("Latency and bandwidth", NULL, seconds_left);
    LinkSpeed speed;
    if (!engine_link_speed(plan.ends, MIN(seconds_left * LINK_SPEED_PART, MOST_LINK_SPEED_SECONDS), &speed, error))
        return false;

    g_autofree char *class = node_class(first.node);
    g_autofree char *pair = g_strjoin(",", first.node->host, second.node->host, NULL);
    bench->sweep = db_begin_sweep(bench->db, bench->run, class, pair, error);
    plan.seconds = bench->deadline - monotonic_seconds();
    g_autoptr(Sweep) sweep = bench->sweep ? engine_sweep(&plan, error) : NULL;
    if (sweep)
        report(bench->invocation, plan.ends, &speed, sweep);
    return sweep != NULL;
}

static bool probe_and_measure(Bench *bench, const char *const *hosts, GError **error)
{
    g_autoptr(Cluster) cluster = cluster_open(hosts, error);
    g_autoptr(GPtrArray) nodes = cluster ? probe_nodes(cluster, error) : NULL;
    if (!nodes || !db_add_nodes(bench->db, bench->run, nodes, error))
        return false;
    FOR_EACH(const Node, node, nodes)
        if (!engine_check_node(node, error))
            return false;

    EngineEnd first = {cluster_agent(cluster, 0), nodes->pdata[0]};
    if (nodes->len > 1)
        return measure(bench, first, (EngineEnd){cluster_agent(cluster, 1), nodes->pdata[1]}, error);
    g_autoptr(Agent) twin = agent_start(agent_host(first.agent), error);
    return twin && measure(bench, first, (EngineEnd){twin, first.node}, error);
}

static bool run(Invocation *invocation, GError **error)
{
    const Options *options = &invocation->options;
    double deadline = monotonic_seconds() + (options->budget > 0 ? options->budget : DEFAULT_SECONDS);
    g_auto(GStrv) hosts = options->hosts ? hosts_parse(options->hosts, error) : NULL;
    if ((options->hosts && !hosts) || !check_specs(options->queues, error))
        return false;
    if (hosts && g_strv_length(hosts) > 2)
        return fail(error, ERROR_INPUT, "bench takes two hosts, or one for loopback, but '%s' names %u", options->hosts,
                    g_strv_length(hosts));

    g_autofree char *path = db_choose_path(options->db);
    g_autoptr(Db) db = db_open(path, error);
    Bench bench = {.invocation = invocation, .db = db, .deadline = deadline};
    bench.run = db ? db_begin_run(db, "bench", invocation->command_line, error) : 0;
    if (!bench.run)
        return false;
    bool ok = probe_and_measure(&bench, (const char *const *)hosts, error);
    progress_end();
    const char *failure = interrupt_signal() ? "interrupted" : "failed";
    return db_end_run(db, bench.run, ok ? "done" : failure, invocation->findings, ok ? error : NULL) && ok;
}

const CommandInfo bench_command = {
    .name = "bench",
    .summary = "Measure a link with the verbs engine alone, without MPI",
    .options = "hosts budget queues",
    .lists = "hosts points",
    .run = run,
};
