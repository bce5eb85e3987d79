/* The verbs engine: screens receive queues, the eager limit, the registration cache and the largest RDMA message
 * between two agents, without launching MPI. */
#pragma once

#include "launch/agent.h"
#include "model/node.h"
#include "model/sweep.h"

typedef struct {
    Agent *agent;
    const Node *node; /* the engine takes its best rail, and keeps within its limits and its memlock */
} EngineEnd;

typedef struct {
    EngineEnd ends[2];              /* two agents on one node give loopback */
    const char *const *queue_specs; /* the candidates for DIMENSION_QUEUES; ends with NULL */
    unsigned dimensions;            /* a bit for each Dimension to sweep */
    double seconds;                 /* for the whole sweep, which stops early once it has settled */
    /* Called as each point is final, with the part of the sweep that is done (0 to 1). False stops the sweep. */
    bool (*on_point)(const SweepPoint *point, double done, void *data, GError **error);
    void *data;
} SweepPlan;

/* A candidate that fails is a point with a failure. An error means that the sweep could not go on. */
Sweep *engine_sweep(const SweepPlan *plan, GError **error);

/* The engine's requests, for agent_serve(). */
extern const AgentHandler engine_handlers[];
