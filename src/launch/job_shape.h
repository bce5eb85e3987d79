/* The size of the batch job that we run in. */
#pragma once

#include "model/base.h"

/* Each may be UNKNOWN. */
typedef struct {
    int64_t ranks;
    int64_t ppn; /* on the fullest node */
    int64_t nodes;
} JobShape;

/* From the variables and host files of Slurm, PBS or Grid Engine. Outside a job, nothing is known. */
bool job_shape_read(char *const *environment, JobShape *shape, GError **error);
