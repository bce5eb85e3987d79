/* Races one transport's candidates on the real library, and confirms the winner. */
#pragma once

#include "tuner/baseline.h"

/* Launches of the search, beyond the baseline's, unless it is widened. */
#define SEARCH_LAUNCHES 9
/* Further launches for what the engine had pruned, where it predicts the library badly. */
#define WIDER_LAUNCHES 6

/* `start` is the baseline of the transport to search, which need not be the one in `result`. If a challenger is
 * confirmed, it becomes the result's advice. */
bool race(Testbed *testbed, const Baseline *start, PathResult *result, GError **error);

/* Further launches of the search: one for each value of --vary, and some for a budget with `room` for many. */
int64_t race_varied_values(const TextMap *varied);
int64_t race_generous_launches(const Tuner *tuner, double room);
