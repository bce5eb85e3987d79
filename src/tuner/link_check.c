#include "tuner/link_check.h"

#define TRAFFIC_SECONDS 0.02

bool link_check_ends(const EngineEnd ends[2], GError **error)
{
    LinkSpeed speed;
    return engine_link_speed(ends, TRAFFIC_SECONDS, &speed, error);
}

/* Nodes `first` and `first` + 1, and so on. */
static bool check_pairs(const Cluster *cluster, const GPtrArray *nodes, size_t first, size_t pairs, GError **error)
{
    g_autofree LinkTest *tests = g_new0(LinkTest, pairs);
    for (size_t i = 0; i < 2 * pairs; i++) {
        const Node *node = nodes->pdata[first + i];
        tests[i / 2].ends[i % 2] = (EngineEnd){cluster_agent(cluster, first + i), node, node_best_rail(node)};
    }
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
    return check_pairs(cluster, nodes, 0, count / 2, error) &&
           (count % 2 == 0 || check_pairs(cluster, nodes, count - 2, 1, error));
}
