/* The nodes that advice is for: those of some partitions, or else all. */
#pragma once

#include "model/finding.h"
#include "model/node_group.h"

typedef struct {
    char *partitions;     /* NULL if the target is unclear, and so is the whole cluster */
    char *covered;        /* the partitions that settings for it suit as well, with its own */
    bool leaves_some_out; /* the cluster has other hardware, or smaller nodes */
    bool has_strangers;   /* one of its partitions has no node that was ever probed */
} Reach;

void reach_clear(Reach *reach);

/* Picks from `cluster`, and borrows. Both are of NodeGroup. Nodes off the fabric, such as a login node, count only if
 * there are no others. `partitions` may be NULL. */
GPtrArray *target_choose(const GPtrArray *cluster, const char *partitions, Reach *reach, Findings *findings);
