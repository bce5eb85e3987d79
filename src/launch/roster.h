/* Which partitions hold which nodes, as Slurm tells. */
#pragma once

#include "model/finding.h"
#include "model/partitions.h"

/* Asks sinfo once, and gives each of `nodes` (of Node) its partitions. NULL if there is no sinfo, or it belongs to no
 * cluster; if it fails, or lists none of the nodes, there is a finding too. */
Roster *roster_ask(const GPtrArray *nodes, Findings *findings);
