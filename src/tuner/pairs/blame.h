/* Tells a slow node from its partners. A pair is as slow as its slower end, so one good pair clears both of its ends.
 */
#pragma once

#include "model/rail_group.h"

/* How good a pair is: more is better, and 0 if it failed. */
typedef double (*Speed)(const Pair *pair);
double speed_by_bandwidth(const Pair *pair);
double speed_by_latency(const Pair *pair);

typedef enum {
    STANDING_CLEARED,
    STANDING_SLOW,    /* in every pair, also with a partner that is cleared */
    STANDING_UNCLEAR, /* slow in every pair, but so is each of its partners */
    STANDING_FAILING, /* failed in every pair, also with a partner that works */
    STANDING_UNTESTED /* failed in every pair, but so did each of its partners */
} Standing;

/* For each member, the speed of its best pair. */
double *blame_best_speeds(const RailGroup *group, Speed speed);
/* Of the members that worked; the better of the middle two, so that half may be slow. 0 if none worked. */
double blame_median(const RailGroup *group, const double *best);
/* For each member. A speed below `least` is slow. */
Standing *blame_members(const RailGroup *group, const double *best, double least);

/* A node is slow below this part of the median. Latency has more room, since it grows with each switch on the path. */
#define LEAST_BANDWIDTH_PART 0.8
#define LEAST_LATENCY_PART 0.5
