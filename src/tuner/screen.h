/* Runs the verbs engine between the first two nodes of a run, or in loopback on its only one. */
#pragma once

#include "db/db.h"
#include "launch/cluster.h"
#include "rules/knowledge.h"
#include "tuner/engine/engine.h"
#include "tuner/error_watch.h"

typedef struct {
    Knowledge *knowledge;
    Db *db;
    int64_t run;
    void (*show_progress)(const char *stage, const char *step, double seconds_left);
    double deadline;    /* of the whole run, for the progress line */
    unsigned skipped;   /* a bit for each Dimension to leave out */
    Findings *findings; /* for link errors that grow; may be NULL */
    /* The rest is filled in by screen_open(). */
    EngineEnd ends[2];
    Agent *twin;
    const GPtrArray *nodes;
    bool link_worked; /* when the sweep began */
} Screen;

/* `nodes` is of Node, in the order of the cluster's hosts. */
bool screen_open(Screen *screen, const Cluster *cluster, const GPtrArray *nodes, GError **error);
void screen_clear(Screen *screen);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Screen, screen_clear)

/* Begins to watch the error counters of both ends. */
void screen_watch(const Screen *screen, ErrorWatch *watch);

/* Sweeps the dimensions that are not skipped, and stores the points. Without `queue_specs`, the rules give them.
 * If the link is lost or its errors grow meanwhile, it stores nothing and fails, naming the place. */
Sweep *screen_sweep(Screen *screen, const char *const *queue_specs, double seconds, GError **error);
