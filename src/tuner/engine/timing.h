/* A clock fine enough for one message, and the median of what it timed. */
#pragma once

#include "model/base.h"
#include <time.h>

static inline double precise_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* Sorts the times. Of two in the middle it takes the lower, since disturbances only ever add time. */
double median_seconds(double *times, size_t count);
