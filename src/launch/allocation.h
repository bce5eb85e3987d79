/* The Slurm job that we run in. */
#pragma once

#include "model/base.h"

/* Its nodes in Slurm's bracket form; NULL outside a job. */
const char *allocation_list(void);
/* Whether there is a job, and each of `hosts` is one of its nodes. */
bool allocation_holds(const char *const *hosts);
/* Adds, as char *, what must come before an MPI launcher so that it takes these hosts; nothing outside a job. */
void allocation_add_launcher_words(GPtrArray *words, const char *const *hosts, int64_t tasks_on_each);
/* Adds, as char *, srun and its options for a step on `hosts` that runs beside the job's other steps. */
void allocation_add_srun_words(GPtrArray *words, const char *const *hosts, int64_t tasks_on_each);
