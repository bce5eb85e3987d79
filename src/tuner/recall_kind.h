/* Which stored result speaks for a hardware class, and what has changed since it was measured. */
#pragma once

#include "tuner/kind.h"

#define TUNE_AGAIN "Run 'ibtune tune' again."

/* All is borrowed. */
typedef struct {
    Db *db;
    const GPtrArray *cluster; /* of NodeGroup */
    const GPtrArray *target;  /* likewise */
    const char *partitions;   /* may be NULL */
    Findings *findings;
} Memory;

/* The first of `results` (of StoredResult) for this class, or else for what the class was before its firmware or link
 * changed on all of its nodes. May be NULL. */
const StoredResult *kind_find_result(const Memory *memory, const Kind *kind, const GPtrArray *results);
/* Gives the kind its results, from `results` of one build, and the facts of the nodes that they were measured on. */
const StoredResult *kind_recall(const Memory *memory, Kind *kind, const GPtrArray *results);
/* Adds a finding for each firmware and kernel of the target that is newer than the result; for one class, or all. */
void report_changes(const Memory *memory, const char *class, const StoredResult *result);

/* The weakest node of each class that was tuned along with `result`, in the order of that run; those in `kinds` also
 * within their present limits. NULL if one of `kinds` was not among them. */
GPtrArray *kinds_tuned_with(const Memory *memory, const GPtrArray *kinds, const StoredResult *result,
                            const GPtrArray *results);
