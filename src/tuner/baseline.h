/* Finds the baseline: the library's defaults, plus the least that makes them work. */
#pragma once

#include "tuner/testbed.h"

typedef struct {
    Advice *advice;
    Trial *trial; /* the launch that worked */
} Baseline;

/* Of Baseline: one for each transport that can be made to work, and first the one that the library takes by itself.
 * If there is none, a finding says why. */
GPtrArray *baselines_find(Testbed *testbed, const char *const *transports, GError **error);

/* Repeats a launch that failed, with the library as it is. Sets `*ran` if that gets past the point of failure. */
bool baseline_ran_untouched(Testbed *testbed, TrialPlan plan, const Trial *failed, bool *ran, GError **error);
