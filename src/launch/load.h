/* Other work on the nodes, which would disturb what is measured there. */
#pragma once

#include "launch/cluster.h"
#include "model/finding.h"

/* Warns of the nodes whose CPUs are in use while our agents are idle. */
bool load_check(Cluster *cluster, Findings *findings, GError **error);

extern const AgentHandler load_handlers[];
