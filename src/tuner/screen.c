/* The verbs engine's part of a run. */
#include "rules/trial_rules.h"
#include "tuner/engine/engine.h"
#include "tuner/tuner.h"

#define SHARE_OF_BUDGET 0.08
#define MOST_SECONDS 60

typedef struct {
    const Tuner *tuner;
    int64_t sweep;
} Screening;

static bool store_point(const SweepPoint *point, G_GNUC_UNUSED double done, void *data, GError **error)
{
    const Screening *screening = data;
    return db_add_sweep_point(screening->tuner->db, screening->sweep, point, error);
}

static void show_progress(Dimension dimension, G_GNUC_UNUSED double done, void *data)
{
    const Tuner *tuner = ((const Screening *)data)->tuner;
    tuner->hooks->show_progress("Sweeping with the verbs engine", dimension_name(dimension),
                                tuner->deadline - monotonic_seconds());
}

Verdict *tuner_screen(const Tuner *tuner, GError **error)
{
    Situation situation = {.knowledge = tuner->knowledge, .node = tuner->weakest, .ranks = 2, .ppn = 1};
    g_auto(GStrv) specs = trial_rules_swept_queues(&situation, error);
    if (!specs)
        return NULL;
    const Node *first = tuner->nodes->pdata[0];
    const Node *second = tuner->nodes->pdata[tuner->between_nodes];
    Agent *first_agent = cluster_agent(tuner->cluster, 0);
    g_autoptr(Agent) loopback = tuner->between_nodes ? NULL : agent_start(agent_host(first_agent), error);
    if (!tuner->between_nodes && !loopback)
        return NULL;
    g_autofree char *hosts = g_strconcat(first->host, ",", second->host, NULL);
    Screening screening = {tuner, db_begin_sweep(tuner->db, tuner->run, tuner->node_class, hosts, error)};
    if (!screening.sweep)
        return NULL;
    SweepPlan plan = {
        .ends = {{first_agent, first}, {loopback ? loopback : cluster_agent(tuner->cluster, 1), second}},
        .queue_specs = (const char *const *)specs,
        .dimensions = (1U << DIMENSION_COUNT) - 1,
        .seconds = MIN((tuner->deadline - monotonic_seconds()) * SHARE_OF_BUDGET, MOST_SECONDS),
        .on_point = store_point,
        .on_progress = show_progress,
        .data = &screening,
    };
    g_autoptr(Sweep) sweep = engine_sweep(&plan, error);
    return sweep ? verdict_from_sweep(sweep) : NULL;
}
