/* Measures each rail in rounds of pairs that run at once, and stores each round as it ends. */
#pragma once

#include "db/db.h"
#include "launch/cluster.h"
#include "rules/knowledge.h"

typedef struct {
    const Cluster *cluster;
    Db *db;
    int64_t run;
    void (*show_progress)(const char *stage, const char *step, double seconds_left);
    double deadline; /* every round runs, so a very early one is missed */
    const Knowledge *knowledge;
    Findings *findings; /* for link errors that grow, and nodes that are lost */
} Rounds;

/* Gives each RailGroup its pairs. A pair that fails is a result; an error is an interrupt, the database's, or the
 * loss of every node. The hosts that are lost on the way are added to `lost`, which borrows them. */
bool rounds_measure(const Rounds *rounds, const GPtrArray *groups, GPtrArray *lost, GError **error);
