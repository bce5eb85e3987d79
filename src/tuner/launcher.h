/* Runs one trial on the real library. */
#pragma once

#include "tuner/testbed.h"

/* A Launcher: writes the trial's files, launches it under a watch, judges it and stores it. */
bool launch_for_real(const Testbed *testbed, const TrialPlan *plan, Trial *trial, GError **error);
