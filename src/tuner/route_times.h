/* Estimates the time of each route from launches that ran while the machine's own speed wandered and jumped.
 *
 * The model, in logarithms: a cell's time = its route's + the drift during that launch + noise. A launch whose
 * reference loop is far from the usual ran on what is in effect another machine, where each protocol is slower or
 * faster by a factor of its own. */
#pragma once

#include "model/base.h"

typedef struct {
    size_t cell;
    GQuark protocol;
    /* The rest is filled in by route_times_fit(). */
    size_t samples;
    double time;
    double best_time; /* of its samples */
    double variance;  /* of `time` */
} RouteTime;

typedef struct {
    const size_t *routes; /* for each cell, its number among the RouteTimes */
    double *times;        /* for each cell */
    double reference;
} Observation;

void route_times_fit(RouteTime *routes, size_t route_count, const Observation *launches, size_t launch_count,
                     size_t cell_count);
