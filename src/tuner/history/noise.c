#include "tuner/history/noise.h"

#include <math.h>

#define LAUNCH_DRIFT 1.10
#define UNREFERENCED_DRIFT 1.25 /* where no reference loop shows what the machine did */
#define LEAST_LAUNCHES 4        /* of both runs together */
#define LEAST_RATIOS 5
#define LEAST_SINGLE_CHANGE 1.5
#define SINGLE_DEVIATIONS 6 /* so many that thousands of pairs raise no alarm by chance */
#define DEVIATIONS_PER_MAD 1.4826

/* Student's t for a two-sided 95%. */
static double critical_t(unsigned freedom)
{
    static const double first[] = {12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23};
    return freedom <= G_N_ELEMENTS(first) ? first[freedom - 1] : 1.96 + 2.7 / freedom;
}

static LaunchTime mean_launch(const GArray *launches)
{
    LaunchTime mean = {0};
    for (unsigned i = 0; i < launches->len; i++) {
        mean.score += g_array_index(launches, LaunchTime, i).score / launches->len;
        mean.reference += g_array_index(launches, LaunchTime, i).reference / launches->len;
    }
    return mean;
}

static double sum_of_squares(const GArray *launches, double mean)
{
    double sum = 0;
    for (unsigned i = 0; i < launches->len; i++)
        sum += pow(g_array_index(launches, LaunchTime, i).score - mean, 2);
    return sum;
}

static Difference judged(double change, double noise, unsigned before, unsigned after)
{
    SpeedVerdict beyond = change > 0 ? SPEED_SLOWER : SPEED_FASTER;
    return (Difference){fabs(change) > noise ? beyond : SPEED_WITHIN_NOISE, exp(change), exp(noise), before, after};
}

Difference difference_of_launches(const GArray *before, const GArray *after)
{
    if (before->len == 0 || after->len == 0)
        return (Difference){.before = before->len, .after = after->len};
    LaunchTime first = mean_launch(before);
    LaunchTime second = mean_launch(after);
    double change = second.score - first.score;
    if (before->len + after->len < LEAST_LAUNCHES)
        return (Difference){.time_ratio = exp(change), .before = before->len, .after = after->len};
    unsigned freedom = before->len + after->len - 2;
    double variance = (sum_of_squares(before, first.score) + sum_of_squares(after, second.score)) / freedom;
    double noise = critical_t(freedom) * sqrt(variance * (1.0 / before->len + 1.0 / after->len)) + log(LAUNCH_DRIFT);
    Difference difference = judged(change, noise, before->len, after->len);
    double machine = (second.reference - first.reference) * (change > 0 ? 1 : -1);
    if (fabs(change) > noise && fabs(change) <= noise + machine)
        difference.verdict = SPEED_MACHINE_CHANGED;
    return difference;
}

Difference difference_of_ratios(const GArray *ratios)
{
    unsigned count = ratios->len;
    double mean = 0;
    for (unsigned i = 0; i < count; i++)
        mean += g_array_index(ratios, double, i) / count;
    if (count < LEAST_RATIOS)
        return (Difference){.time_ratio = count > 0 ? exp(mean) : 0, .before = count, .after = count};
    double variance = 0;
    for (unsigned i = 0; i < count; i++)
        variance += pow(g_array_index(ratios, double, i) - mean, 2) / (count - 1);
    return judged(mean, critical_t(count - 1) * sqrt(variance / count) + log(UNREFERENCED_DRIFT), count, count);
}

double noise_of_one_ratio(const GArray *ratios)
{
    if (ratios->len < LEAST_RATIOS)
        return 0;
    g_autofree double *values = g_memdup(ratios->data, ratios->len * sizeof(double));
    double middle = median_of(values, ratios->len);
    for (unsigned i = 0; i < ratios->len; i++)
        values[i] = fabs(values[i] - middle);
    double scatter = SINGLE_DEVIATIONS * DEVIATIONS_PER_MAD * median_of(values, ratios->len);
    return exp(fabs(middle) + scatter) * LEAST_SINGLE_CHANGE;
}
