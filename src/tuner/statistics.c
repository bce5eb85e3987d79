#include "tuner/statistics.h"

#include <math.h>

#define MOST_AVERAGES (MOST_PAIRS * (MOST_PAIRS + 1) / 2)
#define JUMP 1.5

double median_of(double *values, size_t count)
{
    if (count == 0)
        return 0;
    qsort(values, count, sizeof *values, compare_doubles);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

bool machine_changed(double reference, double other_reference)
{
    return fabs(reference - other_reference) > log(JUMP);
}

/* The largest sum of ranks that chance reaches with a probability of at most TAIL. */
static size_t critical_rank_sum(size_t pairs)
{
    double ways[MOST_AVERAGES + 1] = {1};
    for (size_t rank = 1; rank <= pairs; rank++)
        for (size_t sum = MOST_AVERAGES; sum >= rank; sum--)
            ways[sum] += ways[sum - rank];
    size_t critical = 0;
    double below = ways[0] + ways[1];
    while (below <= TAIL * exp2((double)pairs))
        below += ways[++critical + 1];
    return critical;
}

Gain gain_from_pairs(const LaunchTime *baseline, const LaunchTime *challenger, size_t pairs)
{
    g_assert(pairs >= LEAST_PAIRS && pairs <= MOST_PAIRS);
    double differences[MOST_PAIRS];
    for (size_t i = 0; i < pairs; i++)
        differences[i] = baseline[i].score - challenger[i].score;
    double averages[MOST_AVERAGES];
    size_t count = 0;
    for (size_t i = 0; i < pairs; i++)
        for (size_t j = i; j < pairs; j++)
            averages[count++] = (differences[i] + differences[j]) / 2;
    double middle = median_of(averages, count);
    size_t critical = critical_rank_sum(pairs);
    return (Gain){exp(middle), exp(averages[critical]), exp(averages[count - 1 - critical]), (int64_t)pairs};
}
