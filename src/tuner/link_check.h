/* Tells a fault of the fabric from one of the settings under test. */
#pragma once

#include "launch/cluster.h"
#include "tuner/engine/engine.h"

/* Whether plain traffic passes between them. */
bool link_check_ends(const EngineEnd ends[2], GError **error);

/* The same between the first `count` nodes, so that each takes part. One on which the engine cannot run is left out,
 * since MPI may well run there. `nodes` is of Node, in the order of the cluster's hosts. The error names the first
 * pair that fails. */
bool link_check_nodes(const Cluster *cluster, const GPtrArray *nodes, size_t count, GError **error);
