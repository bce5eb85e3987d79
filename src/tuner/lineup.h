/* Which nodes a tuning runs on, in what order, and which of them are measured together. */
#pragma once

#include "tuner/tuner.h"

typedef struct {
    GPtrArray *nodes; /* of Node, borrowed; one of each class comes first, the largest class leading */
    Node *weakest;
    char *node_class;
    GPtrArray *kinds; /* of Node: the weakest of each class */
    GPtrArray *teams; /* of Team: each class of two or more nodes, unless it is the only class */
    Cluster *cluster; /* NULL unless the nodes or their order differ from those that were probed */
} Lineup;

/* Leaves out, with a finding, the nodes on another kind of link than most have. */
void lineup_choose(Lineup *lineup, const GPtrArray *probed, Findings *findings);
void lineup_clear(Lineup *lineup);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lineup, lineup_clear)

/* Gives the tuner its nodes and teams, and the shape of its largest job unless `ranks` and `ppn` are given. */
void lineup_describe(const Lineup *lineup, Tuner *tuner, int64_t ranks, int64_t ppn);
/* Makes the teams of a complete tuner ready to launch, each with agents of its own. */
bool lineup_deploy(Lineup *lineup, Tuner *tuner, GError **error);
