#include "tuner/proof_srun.h"

#define USE_MPIRUN "Start this library's jobs with mpirun."

/* Only a launch without our settings tells whether they are to blame. */
static bool report_failure(Testbed *testbed, const TrialPlan *plan, const Trial *failed, GError **error)
{
    TrialPlan bare = {.phase = plan->phase,
                      .stage = "launching through srun without settings",
                      .round = plan->round + 1,
                      .transport = plan->transport,
                      .unforced = true,
                      .any_transport = true,
                      .cells = plan->cells,
                      .features = plan->features,
                      .through_srun = true};
    g_autoptr(Trial) untouched = testbed_launch(testbed, &bare, error);
    if (!untouched)
        return false;
    if (!trial_ran_to_its_end(untouched))
        testbed_report(testbed, "srun-unsupported", SEVERITY_NOTE, USE_MPIRUN,
                       "The files are confirmed through mpirun alone. srun cannot launch this library even without "
                       "them: %s.",
                       untouched->detail);
    else
        testbed_report(testbed, "srun-fails", SEVERITY_ERROR, USE_MPIRUN,
                       "The files work through mpirun, and srun works without them; but with both, %s.",
                       failed->detail);
    return true;
}

bool prove_through_srun(Testbed *testbed, const TrialPlan *proved, GError **error)
{
    const Cluster *cluster = testbed->tuner->cluster;
    if (!cluster || !cluster_is_in_allocation(cluster))
        return true;
    TrialPlan plan = *proved;
    plan.phase = "srun";
    plan.stage = "launching the written files through srun";
    plan.round = 0;
    plan.measure_buffering = false;
    plan.through_srun = true;
    g_autoptr(Trial) trial = testbed_launch(testbed, &plan, error);
    if (!trial)
        return false;
    if (!trial_ran_to_its_end(trial))
        return report_failure(testbed, &plan, trial, error);
    if (trial->outcome != OUTCOME_OK)
        testbed_report(testbed, "srun-differs", SEVERITY_WARNING, USE_MPIRUN,
                       "The files do not have their full effect through srun: %s.", trial->detail);
    return true;
}
