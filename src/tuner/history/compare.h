/* Compares two stored runs. docs/history.md says what counts as a difference. */
#pragma once

#include "model/comparison.h"
#include "model/run_record.h"

Comparison *compare_runs(const RunRecord *before, const RunRecord *after);

/* For its parts. */
void compare_nodes(Comparison *comparison, const RunRecord *before, const RunRecord *after);
void compare_speeds(Comparison *comparison, const RunRecord *before, const RunRecord *after);
/* The library of `run` that has this one's name, or else took its place under the same prefix. NULL if none. */
const LibraryRecord *counterpart_in(const RunRecord *run, const Library *library);
