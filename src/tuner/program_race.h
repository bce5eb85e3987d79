/* The search for a site's own program. Its one score says nothing about sizes, so this moves one knob at a time,
 * starting from what won on the workload. */
#pragma once

#include "tuner/field.h"

/* Launches the program once with the baseline. It is an error if that does not work. */
Field *program_race_begin(Testbed *testbed, const Advice *baseline, GError **error);

/* Tries every value that was given with --vary, and then the rules' knobs for up to `launches` launches. */
bool program_race(Field *field, const Field *workload, int64_t launches, GError **error);
