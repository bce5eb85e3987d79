/* The plan of a dry run, as text and as JSON. */
#pragma once

#include "model/tuning.h"

/* `paths` is of PlannedPath. */
void report_plan(GString *out, json_t *answer, const GPtrArray *paths, double engine_seconds, double budget_seconds);
