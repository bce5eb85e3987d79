#include "tuner/engine/timing.h"

#include <stdlib.h>

static int ascending(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

double median_seconds(double *times, size_t count)
{
    g_assert(count > 0);
    qsort(times, count, sizeof *times, ascending);
    return times[(count - 1) / 2];
}
