/* A job may span hardware classes, and all its ranks must have the same settings. This finds the ones for all. */
#pragma once

#include "tuner/paths.h"

/* `searches` is of Paths, one for each class, the largest first. Gives the tuning of `whole` the paths that they agree
 * on, and its testbeds what the classes have learnt. If they cannot agree there are no paths, and a finding says why.
 */
bool agreement_reach(Paths *whole, const GPtrArray *searches, GError **error);
