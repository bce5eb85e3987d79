/* Runs the verbs engine between the first two nodes of a run, or in loopback on its only one. */
#pragma once

#include "db/db.h"
#include "launch/cluster.h"
#include "rules/knowledge.h"
#include "tuner/engine/engine.h"

typedef struct {
    Knowledge *knowledge;
    Db *db;
    int64_t run;
    void (*show_progress)(const char *stage, const char *step, double seconds_left);
    double deadline;  /* of the whole run, for the progress line */
    unsigned skipped; /* a bit for each Dimension to leave out */
    /* The rest is filled in by screen_open(). */
    EngineEnd ends[2];
    Agent *twin;
    const GPtrArray *nodes;
    int64_t sweep;
} Screen;

/* `nodes` is of Node, in the order of the cluster's hosts. */
bool screen_open(Screen *screen, const Cluster *cluster, const GPtrArray *nodes, GError **error);
void screen_clear(Screen *screen);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Screen, screen_clear)

/* Sweeps the dimensions that are not skipped, and stores each point. Without `queue_specs`, the rules give them. */
Sweep *screen_sweep(Screen *screen, const char *const *queue_specs, double seconds, GError **error);
