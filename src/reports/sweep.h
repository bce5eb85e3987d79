/* What the verbs engine measured and what follows from it, for a terminal and as JSON. */
#pragma once

#include "model/json.h"
#include "model/verdict.h"

/* A table for each dimension, with the failures below it. */
void report_sweep(GString *out, const Sweep *sweep);
/* Only for the dimensions that the sweep has. */
void report_verdict(GString *out, const Sweep *sweep, const Verdict *verdict);

/* An array of points. */
json_t *sweep_to_json(const Sweep *sweep);
json_t *verdict_to_json(const Verdict *verdict);
