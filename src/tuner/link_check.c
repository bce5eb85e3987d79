#include "tuner/link_check.h"

#define TRAFFIC_SECONDS 0.02

bool link_check_ends(const EngineEnd ends[2], GError **error)
{
    LinkSpeed speed;
    return engine_link_speed(ends, TRAFFIC_SECONDS, &speed, error);
}

/* Ends 0 and 1, 2 and 3, and so on. */
static bool check_pairs(const EngineEnd *ends, size_t pairs, GError **error)
{
    g_autofree LinkTest *tests = g_new0(LinkTest, pairs);
    for (size_t i = 0; i < 2 * pairs; i++)
        tests[i / 2].ends[i % 2] = ends[i];
    engine_link_speeds(tests, pairs, TRAFFIC_SECONDS);
    bool sound = true;
    for (size_t i = 0; i < pairs; i++) {
        if (tests[i].failure)
            g_propagate_error(sound ? error : NULL, tests[i].failure);
        sound = sound && !tests[i].failure;
    }
    return sound;
}

bool link_check_nodes(const Cluster *cluster, const GPtrArray *nodes, size_t count, GError **error)
{
    g_autofree EngineEnd *ends = g_new(EngineEnd, count);
    size_t usable = 0;
    for (size_t i = 0; i < count; i++) {
        const Node *node = nodes->pdata[i];
        Rail rail = node_best_rail(node);
        if (engine_check_rail(node, rail, NULL))
            ends[usable++] = (EngineEnd){cluster_agent(cluster, i), node, rail};
    }
    return usable < 2 ||
           (check_pairs(ends, usable / 2, error) && (usable % 2 == 0 || check_pairs(&ends[usable - 2], 1, error)));
}
