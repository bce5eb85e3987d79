/* Whether two runs differ in speed. They were not interleaved, so the noise is the scatter within them, plus an
 * allowance for drift between them, which no number of launches averages out. */
#pragma once

#include "model/comparison.h"
#include "tuner/statistics.h"

/* Both are of LaunchTime. */
Difference difference_of_launches(const GArray *before, const GArray *after);

/* For things that each run measured once. `ratios` is of double: the logarithm of each one's later time over its
 * earlier. */
Difference difference_of_ratios(const GArray *ratios);
/* The factor by which a single one of them must have changed to stand out; 0 with too few. */
double noise_of_one_ratio(const GArray *ratios);
