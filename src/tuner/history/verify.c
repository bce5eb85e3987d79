#include "tuner/history/verify.h"
#include "rules/trial_rules.h"
#include "tuner/history/noise.h"
#include "tuner/history/series.h"

#define LAUNCHES 4
#define PHASE_INSTALLED "verify-installed"
#define LAUNCH_OUTPUT "The database's trials table has the launch's output; 'ibtune diagnose' reads it."

/* Once tolerated, a warning is not reported again. */
static void tolerate(Testbed *testbed, const Trial *trial)
{
    for (char *complaint; trial->output && (complaint = trial_rules_complaint(testbed->tuner->knowledge, trial->output,
                                                                              testbed->tolerated));)
        g_ptr_array_add(testbed->tolerated, complaint);
}

static void report_outcome(Testbed *testbed, const Trial *trial)
{
    const char *where = testbed->between_nodes ? "Between nodes" : "Within a node";
    const char *how =
        g_str_equal(trial->phase, PHASE_INSTALLED) ? "with the library's site file alone" : "with the files in force";
    if (trial->outcome == OUTCOME_WARNING) {
        testbed_report(testbed, "library-warns", SEVERITY_WARNING, LAUNCH_OUTPUT,
                       "It warns, and did not when tuned: %s", trial->detail);
        tolerate(testbed, trial);
    } else if (trial->outcome == OUTCOME_FALLBACK) {
        testbed_report(testbed, "fell-back", SEVERITY_ERROR,
                       "Check the nodes with 'ibtune probe', and the settings in force with 'ibtune check'.",
                       "%s, %s, %s.", where, how, trial->detail);
    } else if (trial->outcome != OUTCOME_OK) {
        testbed_report(testbed, "launch-fails", SEVERITY_ERROR, LAUNCH_OUTPUT, "%s, %s, %s.", where, how,
                       trial->detail);
    }
}

/* Stops at a launch that does not work. `last` is the last launch in any case. */
static bool measure(Testbed *testbed, TrialPlan plan, int64_t launches, GArray *times, Trial **last, GError **error)
{
    testbed->launches_ahead = (double)launches;
    bool with_features = plan.features;
    for (; plan.round < launches; plan.round++) {
        /* Last, since a fall-back may crash them, and would then go unnamed. */
        plan.features = with_features && plan.round == launches - 1;
        g_clear_pointer(last, trial_free);
        if (!(*last = testbed_launch(testbed, &plan, error)))
            return false;
        report_outcome(testbed, *last);
        if (!trial_is_timed(*last))
            break;
        LaunchTime time = trial_launch_time(*last);
        g_array_append_val(times, time);
    }
    return true;
}

static void report_speed(const Testbed *testbed, const Verification *verification, const Trial *trial,
                         Difference difference)
{
    g_autofree char *subject = g_strdup_printf("%s, %" PRId64 " ranks, %" PRId64 " to a node",
                                               verification->library->name, trial->ranks, trial->ppn);
    comparison_add_speed(verification->comparison, "mpi", subject, testbed->tuner->node_class, difference);
    int64_t run = verification->run->summary->id;
    if (difference.verdict == SPEED_SLOWER)
        testbed_report(testbed, "regression", SEVERITY_ERROR,
                       "See what changed with 'ibtune compare', and look for slow nodes with 'ibtune bench --all'.",
                       "%s it takes %.2f times as long as in run %" PRId64
                       ", where noise may give %.2f. It was too slow in two sets of launches.",
                       testbed->between_nodes ? "Between nodes" : "Within a node", difference.time_ratio, run,
                       difference.noise);
    else if (difference.verdict == SPEED_MACHINE_CHANGED && difference.time_ratio > 1)
        testbed_report(testbed, "machine-slower", SEVERITY_WARNING,
                       "Check for other work on the nodes and for their clock speed, and verify again.",
                       "It takes %.2f times as long as in run %" PRId64
                       ", but a loop that uses no MPI has slowed down too.",
                       difference.time_ratio, run);
    else if (difference.verdict == SPEED_TOO_LITTLE_DATA)
        testbed_report(testbed, "speed-unverified", SEVERITY_WARNING,
                       "Verify on nodes like those that were tuned, and as many; or tune again.",
                       "It works, but run %" PRId64 " has no launch of %" PRId64 " ranks, %" PRId64
                       " to a node, on this hardware to compare its speed with.",
                       run, trial->ranks, trial->ppn);
}

/* It may take far longer than those before it, without having hung. */
static bool launch_once(Testbed *testbed, TrialPlan plan, GError **error)
{
    testbed->launch_seconds = 0;
    g_autoptr(GArray) times = launch_times_new();
    g_autoptr(Trial) trial = NULL;
    return measure(testbed, plan, 1, times, &trial, error);
}

static bool launch_as_installed(Testbed *testbed, TrialPlan plan, GError **error)
{
    plan.phase = PHASE_INSTALLED;
    plan.stage = "launching with the library's site file alone";
    plan.advice = NULL;
    plan.generation = NULL;
    return launch_once(testbed, plan, error);
}

/* A fall-back may be one node's alone, so those beyond the tuned shape get a launch too. */
static bool reach_all_nodes(Testbed *testbed, TrialPlan plan, GError **error)
{
    int64_t nodes = testbed->tuner->nodes->len;
    if (!testbed->between_nodes || nodes <= testbed->full.ranks / testbed->full.ppn)
        return true;
    testbed->full = (Shape){nodes, 1};
    plan.phase = "verify-all";
    plan.stage = "launching on all nodes";
    return launch_once(testbed, plan, error);
}

static bool verify_path(Testbed *testbed, const Verification *verification, const Advice *advice, GError **error)
{
    g_autoptr(GPtrArray) tuned = series_of(verification->tuned);
    FOR_EACH(const ClassRecord, class, verification->tuned->classes)
        FOR_EACH(const Trial, trial, class->trials)
            if (g_str_equal(trial->phase, "files") && trial->outcome == OUTCOME_OK)
                tolerate(testbed, trial);
    /* The files may no longer hold the stored settings, so the trials record none. */
    g_autoptr(Advice) from_files = advice_new(advice->transport);
    TrialPlan plan = {.phase = PHASE_VERIFY,
                      .stage = "launching from the files in force",
                      .transport = advice->transport ? advice->transport : OTHER_TRANSPORT,
                      .advice = from_files,
                      .generation = verification->folder,
                      .unforced = true,
                      .cells = testbed->cells,
                      .features = !run_has_finding(verification->run, "features-fail", verification->library->name)};
    plan.any_transport = advice->between_nodes != testbed->between_nodes;
    /* A layer without rules need not move the ports' counters, so it only has to run. */
    plan.any_transport |= g_str_equal(plan.transport, OTHER_TRANSPORT);
    g_autoptr(GArray) times = launch_times_new();
    g_autoptr(Trial) last = NULL;
    if (!measure(testbed, plan, LAUNCHES, times, &last, error))
        return false;
    if (!trial_is_timed(last))
        return true;
    g_autofree char *class = run_earlier_class(verification->run, testbed->tuner->nodes, testbed->tuner->node_class);
    if (!g_str_equal(class, testbed->tuner->node_class))
        testbed_report(testbed, "hardware-changed", SEVERITY_WARNING, "Tune again.",
                       "It was tuned on '%s', and the same host is now '%s'.", class, testbed->tuner->node_class);
    const Series *reference = series_find(tuned, class, last);
    Difference difference =
        reference ? difference_of_launches(reference->launches, times) : (Difference){.after = LAUNCHES};
    plan.features = false;
    if (reference && difference.verdict == SPEED_SLOWER) {
        plan.phase = PHASE_VERIFY_AGAIN;
        plan.stage = "measuring afresh, as it seems slower";
        if (!measure(testbed, plan, LAUNCHES, g_array_set_size(times, 0), &last, error))
            return false;
        if (!trial_is_timed(last))
            return true;
        double first_ratio = difference.time_ratio;
        difference = difference_of_launches(reference->launches, times);
        if (difference.verdict != SPEED_SLOWER)
            testbed_report(testbed, "slow-once", SEVERITY_NOTE, NULL,
                           "It took %.2f times as long at first, which did not show again.", first_ratio);
    }
    report_speed(testbed, verification, last, difference);
    return (!verification->installed || launch_as_installed(testbed, plan, error)) &&
           reach_all_nodes(testbed, plan, error);
}

static const Advice *advice_for(const LibraryRecord *library, bool between_nodes)
{
    FOR_EACH(const ClassRecord, class, library->classes)
        FOR_EACH(const AdviceRecord, stored, class->advice)
            if (stored->advice->between_nodes == between_nodes)
                return stored->advice;
    return NULL;
}

static bool verify_paths(Tuner tuner, Tuning *tuning, const Verification *verification, const char *workload,
                         GError **error)
{
    const Advice *fabric = advice_for(verification->tuned, true);
    const Advice *local = advice_for(verification->tuned, false);
    const Advice *main_path = fabric ? fabric : local;
    g_assert(main_path);
    tuner.ranks = MAX(main_path->confirmed_ranks, 2);
    tuner.ppn = MAX(main_path->confirmed_ppn, 1);
    g_autoptr(Terms) terms = terms_new(&tuner, verification->library);
    g_autoptr(Testbed) between = testbed_new(&tuner, tuning, terms, workload, true);
    g_autoptr(Testbed) within = testbed_new(&tuner, tuning, terms, workload, false);
    between->deadline = within->deadline = tuner.deadline;
    bool on_fabric = fabric && tuner.nodes->len > 1;
    if (fabric && !on_fabric)
        testbed_report(between, "fabric-unverified", SEVERITY_WARNING, "Name two or more of its nodes with --hosts.",
                       "It was tuned between nodes, and one node cannot show that it still uses RDMA.");
    else if (!fabric && tuner.nodes->len > 1)
        testbed_report(between, "fabric-unverified", SEVERITY_WARNING, "Tune it on these nodes.",
                       "It was tuned on shared memory only, so only that is verified, on the first node.");
    if (on_fabric && !verify_path(between, verification, fabric, error))
        return false;
    if (!on_fabric && tuner.weakest->cores < 2)
        return fail(error, ERROR_INPUT, "%s has one core, too few to verify on; name two nodes with --hosts",
                    tuner.weakest->host);
    return (on_fabric && (!local || tuner.weakest->cores < 2)) ||
           verify_path(within, verification, local ? local : main_path, error);
}

bool verify_library(const Tuner *tuner, const Verification *verification, GError **error)
{
    const Library *library = verification->library;
    g_autoptr(Tuning) tuning = tuning_new(library);
    if (!(tuning->library_id = db_add_library(tuner->db, tuner->run, library, error)))
        return false;
    g_autofree char *workload = NULL;
    return tuner_compile(tuner, library, -1, &workload, error) &&
           (!workload || verify_paths(*tuner, tuning, verification, workload, error));
}
