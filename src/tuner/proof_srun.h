/* Jobs under Slurm are often started by srun, which bypasses the library's launcher. */
#pragma once

#include "tuner/testbed.h"

/* Inside a Slurm job, repeats the launch that proved the files, through srun. What that shows is a finding. */
bool prove_through_srun(Testbed *testbed, const TrialPlan *proved, GError **error);
