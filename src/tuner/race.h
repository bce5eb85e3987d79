/* Races one transport's candidates on the real library, and confirms the winner. */
#pragma once

#include "tuner/baseline.h"

/* `start` is the baseline of the transport to search, which need not be the one in `result`. If a challenger is
 * confirmed, it becomes the result's advice. */
bool race(Testbed *testbed, const Baseline *start, PathResult *result, GError **error);
