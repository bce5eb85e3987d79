/* Decides from a launch's output and counters whether it worked. */
#pragma once

#include "launch/process.h"
#include "model/trial.h"
#include "rules/knowledge.h"
#include "tuner/request.h"

typedef struct {
    const Knowledge *knowledge;
    const char *transport; /* that it must have used; NULL for any */
    bool over_rdma;
    size_t cell_count;
    int64_t buffered_bytes; /* a blocking send that must complete before its receive is posted; may be UNKNOWN */
    bool warnings_matter;
    GPtrArray *tolerated; /* of char *; may be NULL */
} Expectation;

/* Fills in the trial's outcome, detail, output and measurements. Its rdma_bytes must be set already. */
void judge_launch(const Expectation *expectation, const Completed *completed, Trial *trial);
/* The same for a site's own program, whose one cell is its wall time, its figure, or the inverse of that. */
void judge_own_program(const Expectation *expectation, const OwnProgram *program, const Completed *completed,
                       Trial *trial);
