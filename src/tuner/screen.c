#include "tuner/screen.h"
#include "launch/interrupt.h"
#include "rules/trial_rules.h"
#include "tuner/link_check.h"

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

static void show_progress(Dimension dimension, G_GNUC_UNUSED double done, void *data)
{
    Screen *screen = data;
    screen->link_worked = true;
    screen->show_progress("Sweeping with the verbs engine", dimension_name(dimension),
                          MAX(screen->deadline - monotonic_seconds(), 0));
}

void screen_watch(const Screen *screen, ErrorWatch *watch)
{
    GPtrArray *agents = g_ptr_array_new();
    g_ptr_array_add(agents, screen->ends[0].agent);
    if (!screen->twin)
        g_ptr_array_add(agents, screen->ends[1].agent);
    error_watch_begin(watch, agents);
}

static bool check_trust(const Screen *screen, ErrorWatch *watch, GError **error)
{
    g_autoptr(Findings) growth = findings_new();
    error_watch_end(watch, screen->knowledge, "the sweep", growth);
    for (size_t i = 0; i < watch->agents->len; i++)
        if (error_watch_failure(watch, i)) {
            g_propagate_error(error, g_error_copy(error_watch_failure(watch, i)));
            return false;
        }
    if (growth->len == 0)
        return true;
    if (screen->findings)
        findings_add_all(screen->findings, growth);
    const Finding *first = growth->pdata[0];
    return fail(error, ERROR_FAILED, "the sweep is discarded, because link errors grew. %s %s", first->message,
                first->fix);
}

static bool store(const Screen *screen, const Node *weakest, const Sweep *sweep, GError **error)
{
    g_autofree char *class = node_class(weakest);
    g_autofree char *hosts = g_strjoin(",", screen->ends[0].node->host, screen->ends[1].node->host, NULL);
    /* All or nothing, since a resumed run takes a stored sweep for a whole one. */
    db_begin(screen->db);
    int64_t id = db_begin_sweep(screen->db, screen->run, class, hosts, error);
    if (!id)
        return false;
    FOR_EACH(const SweepPoint, point, sweep)
        if (!db_add_sweep_point(screen->db, id, point, error))
            return false;
    return db_commit(screen->db, error);
}

/* Candidates that met a dead link would be stored as ones that this hardware cannot run. */
static bool check_link(const Screen *screen, const Sweep *sweep, GError **error)
{
    bool any_failed = false;
    FOR_EACH(const SweepPoint, point, sweep)
        any_failed = any_failed || point->failure;
    if (!any_failed || link_check_ends(screen->ends, error))
        return true;
    if (interrupt_check(NULL))
        g_prefix_error(error, "the sweep is discarded, because its link was lost: ");
    return false;
}

Sweep *screen_sweep(Screen *screen, const char *const *queue_specs, double seconds, GError **error)
{
    g_autoptr(Node) weakest = nodes_weakest(screen->nodes);
    Situation situation = {.knowledge = screen->knowledge, .node = weakest, .ranks = 2, .ppn = 1};
    g_auto(GStrv) usual_specs = trial_rules_swept_queues(&situation, error);
    if (!usual_specs)
        return NULL;
    SweepPlan plan = {
        .ends = {screen->ends[0], screen->ends[1]},
        .queue_specs = queue_specs ? queue_specs : (const char *const *)usual_specs,
        .dimensions = ALL_DIMENSIONS & ~screen->skipped,
        .seconds = seconds,
        .on_progress = show_progress,
        .data = screen,
    };
    g_auto(ErrorWatch) watch = {0};
    screen_watch(screen, &watch);
    g_autoptr(Sweep) sweep = engine_sweep(&plan, error);
    return sweep && check_link(screen, sweep, error) && check_trust(screen, &watch, error) &&
                   store(screen, weakest, sweep, error)
               ? g_steal_pointer(&sweep)
               : NULL;
}
