/* A running Slurm job of the user's, seen from outside. */
#pragma once

#include "model/base.h"

/* Makes this process act as if it ran in that job, so that agents start in a step beside the job's own. `id` is as
 * squeue shows it; the result is the number that the job's processes know it by. */
char *slurm_job_join(const char *id, GError **error);
