#include "tuner/screen.h"
#include "rules/trial_rules.h"

bool screen_open(Screen *screen, const Cluster *cluster, const GPtrArray *nodes, GError **error)
{
    screen->nodes = nodes;
    for (size_t end = 0; end < 2; end++) {
        size_t index = MIN(end, nodes->len - 1);
        const Node *node = nodes->pdata[index];
        screen->ends[end] = (EngineEnd){cluster_agent(cluster, index), node, node_best_rail(node)};
        if (!engine_check_rail(node, screen->ends[end].rail, error))
            return false;
    }
    if (nodes->len == 1)
        screen->ends[1].agent = screen->twin = agent_start(agent_host(screen->ends[0].agent), error);
    return screen->ends[1].agent != NULL;
}

void screen_clear(Screen *screen)
{
    g_clear_pointer(&screen->twin, agent_stop);
}

static bool store_point(const SweepPoint *point, G_GNUC_UNUSED double done, void *data, GError **error)
{
    const Screen *screen = data;
    return db_add_sweep_point(screen->db, screen->sweep, point, error);
}

static void show_progress(Dimension dimension, G_GNUC_UNUSED double done, void *data)
{
    const Screen *screen = data;
    screen->show_progress("Sweeping with the verbs engine", dimension_name(dimension),
                          MAX(screen->deadline - monotonic_seconds(), 0));
}

Sweep *screen_sweep(Screen *screen, const char *const *queue_specs, double seconds, GError **error)
{
    g_autoptr(Node) weakest = nodes_weakest(screen->nodes);
    Situation situation = {.knowledge = screen->knowledge, .node = weakest, .ranks = 2, .ppn = 1};
    g_auto(GStrv) usual_specs = trial_rules_swept_queues(&situation, error);
    g_autofree char *class = node_class(weakest);
    g_autofree char *hosts = g_strjoin(",", screen->ends[0].node->host, screen->ends[1].node->host, NULL);
    if (!usual_specs || !(screen->sweep = db_begin_sweep(screen->db, screen->run, class, hosts, error)))
        return NULL;
    SweepPlan plan = {
        .ends = {screen->ends[0], screen->ends[1]},
        .queue_specs = queue_specs ? queue_specs : (const char *const *)usual_specs,
        .dimensions = ALL_DIMENSIONS & ~screen->skipped,
        .seconds = seconds,
        .on_point = store_point,
        .on_progress = show_progress,
        .data = screen,
    };
    return engine_sweep(&plan, error);
}
