/* The list of runs and the comparison of two, for a terminal and as JSON. */
#pragma once

#include "model/comparison.h"
#include "model/json.h"
#include "model/run_record.h"

json_t *run_summary_to_json(const RunSummary *run);

/* `runs` is of RunSummary. */
void report_runs(GString *text, json_t *answer, const GPtrArray *runs);
void report_comparison(GString *text, json_t *answer, const RunSummary *before, const RunSummary *after,
                       const Comparison *comparison);
/* `speeds` is of SpeedChange. */
void report_speeds(GString *text, json_t *answer, const GPtrArray *speeds);
