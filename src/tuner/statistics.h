/* Statistics for timings, which are skewed and have heavy tails. */
#pragma once

#include "model/advice.h"

/* The probability on each side of a 95% interval. */
#define TAIL 0.025
/* The fewest pairs that give a 95% interval from ranks. */
#define LEAST_PAIRS 6
#define MOST_PAIRS 30

/* Reorders the values. 0 if there are none. */
double median_of(double *values, size_t count);

/* The logarithms of one launch's score and of its reference loop's time. */
typedef struct {
    double score;
    double reference;
} LaunchTime;

/* Whether two launches' reference loops differ so much that their times cannot be compared. */
bool machine_changed(double reference, double other_reference);

/* How many times as fast the challenger is, from interleaved pairs of launches: the Hodges-Lehmann estimate, with the
 * interval of Wilcoxon's signed-rank test. `pairs` is between LEAST_PAIRS and MOST_PAIRS. */
Gain gain_from_pairs(const LaunchTime *baseline, const LaunchTime *challenger, size_t pairs);
