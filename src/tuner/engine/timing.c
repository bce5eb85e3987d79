#include "tuner/engine/timing.h"

#include <stdlib.h>

double median_seconds(double *times, size_t count)
{
    g_assert(count > 0);
    qsort(times, count, sizeof *times, compare_doubles);
    return times[(count - 1) / 2];
}
