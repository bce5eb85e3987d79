/* Two looks at the user's running ranks on every node, which change nothing there. */
#pragma once

#include "launch/cluster.h"

typedef struct {
    const char *slurm_job; /* NULL: the ranks of any job */
    const char *settings;  /* a pattern for the names of the only variables that may leave a node */
    double seconds;        /* between the looks */
} RankWatch;

/* An array with an object for each node that answered. docs/hangs.md lists its keys; in place of `rdma_bytes` and
 * `grew` it has the port counters `before` and `after`. */
json_t *probe_ranks(Cluster *cluster, const RankWatch *watch, GError **error);

/* The request above, for agent_serve(). */
extern const AgentHandler rank_handlers[];
