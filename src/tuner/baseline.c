#include "tuner/baseline.h"
#include "rules/trial_rules.h"

#include <math.h>

#define CLEARLY_FASTER 1.25

static void baseline_free(void *data)
{
    Baseline *baseline = data;
    advice_free(baseline->advice);
    trial_free(baseline->trial);
    g_free(baseline);
}

static bool came_through(const Trial *trial)
{
    return trial_ran_to_its_end(trial) && trial->outcome != OUTCOME_LINK_ERRORS;
}

static bool failed_in_features(const Trial *trial)
{
    return !came_through(trial) &&
           g_regex_match_simple("^[a-z ]* in (allreduce|alltoall|one-sided)", trial->detail, 0, 0);
}

static Trial *launch_untouched(Testbed *testbed, TrialPlan plan, GError **error)
{
    plan.phase = "untouched";
    plan.stage = "as it is";
    plan.advice = NULL;
    plan.generation = NULL;
    plan.unforced = true;
    return testbed_launch(testbed, &plan, error);
}

bool baseline_ran_untouched(Testbed *testbed, TrialPlan plan, const Trial *failed, bool *ran, GError **error)
{
    plan.any_transport = true;
    g_autoptr(Trial) trial = launch_untouched(testbed, plan, error);
    *ran = trial && (came_through(trial) || (failed_in_features(trial) && !failed_in_features(failed)));
    return trial != NULL;
}

typedef struct {
    Testbed *testbed;
    Trial *untouched;    /* NULL without an adapter */
    bool features_ran;   /* with the library as it is */
    Findings *obstacles; /* why transports did not work */
} Hunt;

/* What never ran with the library as it is need not run with our settings. */
static bool excuse_features(Hunt *hunt, const TrialPlan *plan, const Trial *failed, GError **error)
{
    Testbed *testbed = hunt->testbed;
    if (!failed_in_features(failed) || hunt->features_ran || !testbed->features)
        return true;
    TrialPlan features_only = {.transport = plan->transport, .features = true};
    if (!baseline_ran_untouched(testbed, features_only, failed, &hunt->features_ran, error))
        return false;
    testbed->features = hunt->features_ran;
    if (!testbed->features)
        testbed_report(
            testbed, "features-fail", SEVERITY_WARNING, "Check how the library was built.",
            "Collectives or one-sided calls fail even without ibtune's settings, so they are not tested: %s.",
            failed->detail);
    return true;
}

static void add_obstacle(Hunt *hunt, const Trial *trial)
{
    g_autofree char *message = g_strdup_printf("No settings made %s work: %s.", trial->transport, trial->detail);
    findings_add(
        hunt->obstacles, "transport-fails", SEVERITY_ERROR, hunt->testbed->situation.library->name, message,
        "Check the nodes with 'ibtune probe' and 'ibtune bench'. The database's trials table has each launch's "
        "output.");
}

/* A warning that no remedy cures is the library's own, and must not rule out every candidate. */
static void tolerate_warnings(Testbed *testbed, const Trial *trial)
{
    for (char *complaint;
         (complaint = trial_rules_complaint(testbed->tuner->knowledge, trial->output, testbed->tolerated));) {
        testbed_report(testbed, "library-warns", SEVERITY_WARNING, "The database's trials table has the full text.",
                       "Every launch on %s warns: %s", trial->transport, complaint);
        g_ptr_array_add(testbed->tolerated, complaint);
    }
}

/* Leaves `baseline` empty if the transport cannot be made to work. */
static bool climb(Hunt *hunt, const char *transport, Baseline *baseline, GError **error)
{
    Testbed *testbed = hunt->testbed;
    g_autoptr(TextMap) choice = text_map_copy(testbed->terms->preset);
    TrialPlan plan = {.phase = "baseline",
                      .stage = "finding a baseline that works",
                      .transport = transport,
                      .cells = testbed->cells,
                      .features = true,
                      .measure_buffering = true};
    for (;; plan.round++) {
        g_autoptr(Advice) advice = advisor_advise(&testbed->situation, transport, choice, error);
        if (!advice)
            return false;
        if (findings_first_error(advice->findings)) {
            findings_add_all(hunt->obstacles, advice->findings);
            return true;
        }
        plan.advice = advice;
        g_autoptr(Trial) trial = testbed_check_time(testbed, 0, error) ? testbed_launch(testbed, &plan, error) : NULL;
        bool had_features = testbed->features;
        if (!trial || !excuse_features(hunt, &plan, trial, error))
            return false;
        g_autoptr(GError) mistake = NULL;
        bool again =
            trial->outcome != OUTCOME_OK && (had_features != testbed->features ||
                                             trial_rules_remedy(&testbed->situation, trial, true, choice, &mistake));
        if (mistake) {
            g_propagate_error(error, g_steal_pointer(&mistake));
            return false;
        }
        if (again)
            continue;
        if (trial->outcome == OUTCOME_WARNING)
            tolerate_warnings(testbed, trial);
        if (trial_worked(trial))
            *baseline = (Baseline){g_steal_pointer(&advice), g_steal_pointer(&trial)};
        else
            add_obstacle(hunt, trial);
        return true;
    }
}

static bool went_over_tcp(const Trial *trial)
{
    return trial && trial->outcome == OUTCOME_FALLBACK && strstr(trial->detail, "TCP");
}

static void report_untouched(const Hunt *hunt, const Baseline *baseline)
{
    const Testbed *testbed = hunt->testbed;
    const Trial *untouched = hunt->untouched;
    if (untouched && !trial_ran_to_its_end(untouched))
        testbed_report(testbed, "defaults-fail", SEVERITY_NOTE, NULL, "Left alone, %s. The settings below cure that.",
                       untouched->detail);
    if (!went_over_tcp(untouched))
        return;
    testbed_report(testbed, "tcp-fallback", SEVERITY_NOTE, NULL,
                   "Left alone, it runs over TCP. The settings below put it on RDMA.");
    double ratio = exp(trial_times(baseline->trial, testbed->cells, NULL).score -
                       trial_times(untouched, testbed->cells, NULL).score);
    if (ratio > CLEARLY_FASTER)
        testbed_report(testbed, "tcp-faster", SEVERITY_WARNING,
                       "On a real adapter that points to a fault in the fabric; check it with 'ibtune bench'.",
                       "In one launch of each, TCP was %.1f times as fast as untuned RDMA.", ratio);
}

static bool works_untouched(const Hunt *hunt)
{
    return hunt->untouched && came_through(hunt->untouched) && !went_over_tcp(hunt->untouched);
}

static bool is_own_choice(const Hunt *hunt, const char *transport)
{
    return works_untouched(hunt) &&
           trial_rules_prove(hunt->testbed->tuner->knowledge, transport, hunt->untouched->output);
}

/* Moving every job off a layer that works, such as PSM, needs better evidence than we can get. Takes over the trial. */
static void keep_foreign_transport(Testbed *testbed, Trial *untouched, GPtrArray *baselines)
{
    Baseline *baseline = g_new(Baseline, 1);
    *baseline = (Baseline){advice_new(OTHER_TRANSPORT), untouched};
    baseline->advice->between_nodes = testbed->between_nodes;
    baseline->advice->ranks = testbed->situation.ranks;
    baseline->advice->ppn = testbed->situation.ppn;
    g_ptr_array_insert(baselines, 0, baseline);
    testbed->foreign = true;
    testbed_report(testbed, "other-transport", SEVERITY_NOTE, NULL,
                   "Left alone, it works on a transport that ibtune does not tune here, so nothing is changed.");
}

GPtrArray *baselines_find(Testbed *testbed, const char *const *transports, GError **error)
{
    g_autoptr(Findings) obstacles = findings_new();
    g_autoptr(Trial) untouched = NULL;
    /* With an adapter, even one node's traffic may go through another layer. */
    if (node_best_rail(testbed->tuner->weakest).port && testbed->tuning->paths->len == 0) {
        TrialPlan plan = {
            .transport = transports[0], .cells = testbed->cells, .features = true, .measure_buffering = true};
        if (!testbed_check_time(testbed, 0, error) || !(untouched = launch_untouched(testbed, plan, error)))
            return NULL;
        testbed->untouched_buffered_bytes = untouched->buffered_bytes;
    }
    Hunt hunt = {testbed, untouched, untouched && came_through(untouched), obstacles};
    g_autoptr(GPtrArray) baselines = g_ptr_array_new_with_free_func(baseline_free);
    for (const char *const *transport = transports; *transport; transport++) {
        Baseline baseline = {0};
        if (!climb(&hunt, *transport, &baseline, error))
            return NULL;
        if (baseline.advice)
            g_ptr_array_insert(baselines, is_own_choice(&hunt, *transport) ? 0 : -1,
                               g_memdup(&baseline, sizeof baseline));
    }
    const Baseline *first = baselines->len > 0 ? baselines->pdata[0] : NULL;
    if (works_untouched(&hunt) && testbed->tuner->request.set->len == 0 &&
        !(first && is_own_choice(&hunt, first->advice->transport)))
        keep_foreign_transport(testbed, g_steal_pointer(&untouched), baselines);
    FOR_EACH(Finding, obstacle, obstacles)
        if (baselines->len > 0)
            obstacle->severity = SEVERITY_NOTE;
    findings_add_all(testbed->tuner->findings, obstacles);
    if (baselines->len > 0)
        report_untouched(&hunt, baselines->pdata[0]);
    return g_steal_pointer(&baselines);
}
