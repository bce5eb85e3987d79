/* Turns the pairs of a rail into findings that name nodes. */
#pragma once

#include "model/finding.h"
#include "model/rail_group.h"

/* `least_bandwidth` is in bytes per second, or UNKNOWN. Falling short of it is an error; of one's peers, a warning.
 * The hosts that reached it with no partner are added to `to_drain`, which borrows them. Pairs that failed
 * with a lost member count against neither end. */
void culprits_report(const RailGroup *group, int64_t least_bandwidth, Findings *findings, GPtrArray *to_drain);
