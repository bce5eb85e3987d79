/* Measures each rail in rounds of pairs that run at once, and stores each round as it ends. */
#pragma once

#include "db/db.h"
#include "launch/cluster.h"

typedef struct {
    const Cluster *cluster;
    Db *db;
    int64_t run;
    void (*show_progress)(const char *stage, const char *step, double seconds_left);
    double deadline; /* every round runs, so a very early one is missed */
} Rounds;

/* Gives each RailGroup its pairs. A pair that fails is a result; an error is an interrupt or the database's. */
bool rounds_measure(const Rounds *rounds, const GPtrArray *groups, GError **error);
