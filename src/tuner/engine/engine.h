/* The verbs engine: screens receive queues, the eager limit, the registration cache and the largest RDMA message
 * between two agents, without launching MPI. */
#pragma once

#include "launch/agent.h"
#include "model/node.h"
#include "model/sweep.h"

#define ALL_DIMENSIONS ((1U << DIMENSION_COUNT) - 1)

typedef struct {
    Agent *agent;
    const Node *node; /* the engine keeps within its limits and its memlock */
    Rail rail;
} EngineEnd;

typedef struct {
    EngineEnd ends[2];              /* two agents on one node give loopback */
    const char *const *queue_specs; /* the candidates for DIMENSION_QUEUES; ends with NULL */
    unsigned dimensions;            /* a bit for each Dimension to sweep */
    double seconds;                 /* for the whole sweep, which stops early once it has settled */
    /* Called between measurements, with the part of the sweep that is done (0 to 1). May be NULL. */
    void (*on_progress)(Dimension dimension, double done, void *data);
    void *data;
} SweepPlan;

/* Fails, with the cure, if the engine cannot run there: no adapter, no active port, or too little memlock. */
bool engine_check_rail(const Node *node, Rail rail, GError **error);

/* A candidate that fails is a point with a failure. An error means that the sweep could not go on. The first round
 * always runs, so a very short time may be exceeded. */
Sweep *engine_sweep(const SweepPlan *plan, GError **error);

/* The plain link, by the definitions of ib_send_lat and ib_write_bw. */
typedef struct {
    double send_latency_seconds;   /* the median half round trip of a send of 2 bytes */
    double write_bytes_per_second; /* of RDMA writes of 64 KiB, with 128 outstanding */
} LinkSpeed;

bool engine_link_speed(const EngineEnd ends[2], double seconds, LinkSpeed *speed, GError **error);

typedef struct {
    EngineEnd ends[2];
    LinkSpeed speed;
    GError *failure; /* the caller's to free */
} LinkTest;

/* Measures links that share no agent, all at once. One that fails does not stop the others. */
void engine_link_speeds(LinkTest *tests, size_t count, double seconds);

/* The engine's requests, for agent_serve(). */
extern const AgentHandler engine_handlers[];
