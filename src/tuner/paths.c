#include "tuner/paths.h"
#include "rules/trial_rules.h"
#include "tuner/confirm.h"
#include "tuner/race.h"

#include <math.h>

#define FABRIC_SHARE 0.75    /* of the time, where shared memory is tuned too */
#define WORTH_SWITCHING 1.10 /* from the transport that the library takes by itself */

static const Baseline *fastest(const Testbed *testbed, const GPtrArray *baselines)
{
    const Baseline *best = baselines->pdata[0];
    double best_score = trial_times(best->trial, testbed->cells, NULL).score - log(WORTH_SWITCHING);
    FOR_EACH(const Baseline, baseline, baselines) {
        double score = trial_times(baseline->trial, testbed->cells, NULL).score;
        if (score < best_score && baseline->trial->buffered_bytes >= testbed->buffered_bytes) {
            best = baseline;
            best_score = score;
        }
    }
    return best;
}

/* Adds a path to the tuning, unless none of the transports can be made to work. */
static bool tune_path(Testbed *testbed, const char *const *transports, GError **error)
{
    g_autoptr(GPtrArray) baselines = baselines_find(testbed, transports, error);
    if (!baselines || baselines->len == 0)
        return baselines != NULL;
    const Baseline *own = baselines->pdata[0];
    testbed->situation.buffered_bytes = own->trial->buffered_bytes;
    testbed->buffered_bytes = own->trial->buffered_bytes > 0 ? own->trial->buffered_bytes : UNKNOWN;
    PathResult *result = tuning_add_path(testbed->tuning, own->advice);
    if (!testbed_check_time(testbed, 1, error))
        return false;
    if (testbed->foreign)
        return true;
    if (!race(testbed, fastest(testbed, baselines), result, error))
        return false;
    bool harmless = true;
    if (!gain_is_confirmed(result->advice->gain) && result->advice->settings->len > 0 &&
        !confirm_threads(testbed, result->advice, &harmless, error))
        return false;
    if (!harmless) {
        report_unsafe(testbed, result->advice);
        g_ptr_array_remove(testbed->tuning->paths, result);
    }
    return true;
}

static bool tune_fabric(Testbed *testbed, GError **error)
{
    g_auto(GStrv) transports = terms_transports(testbed->terms, testbed->between_nodes, error);
    if (transports && !*transports)
        testbed_report(testbed, "no-rdma-transport", SEVERITY_ERROR, "Install a build with UCX or verbs support.",
                       "This build has no transport for RDMA that ibtune can tune.");
    return transports && (!*transports || tune_path(testbed, (const char *const *)transports, error));
}

static bool tune_shared_memory(Testbed *testbed, GError **error)
{
    g_auto(GStrv) transports = terms_transports(testbed->terms, testbed->between_nodes, error);
    if (!transports)
        return false;
    const GPtrArray *paths = testbed->tuning->paths;
    const PathResult *fabric = paths->len > 0 ? paths->pdata[0] : NULL;
    if (fabric &&
        (!*transports || !trial_rules_runs_beside(testbed->tuner->knowledge, fabric->advice->transport, transports[0])))
        return true;
    if (!*transports)
        testbed_report(testbed, "no-local-transport", SEVERITY_ERROR, "Tune it between nodes, with --hosts.",
                       "This build has no shared-memory transport that ibtune can tune.");
    return !*transports || tune_path(testbed, (const char *const *)transports, error);
}

Paths *paths_new(const Tuner *tuner, Tuning *tuning, const Terms *terms, const char *workload, double deadline)
{
    Paths *paths = g_new(Paths, 1);
    *paths = (Paths){tuning, testbed_new(tuner, tuning, terms, workload, true),
                     testbed_new(tuner, tuning, terms, workload, false), deadline};
    paths->fabric->deadline = paths->local->deadline = deadline;
    paths->fabric->seconds_after = paths->local->seconds_after = tuner->deadline - deadline;
    return paths;
}

void paths_free(Paths *paths)
{
    if (!paths)
        return;
    testbed_free(paths->fabric);
    testbed_free(paths->local);
    g_free(paths);
}

/* Where classes are measured as one, shared memory is still measured on the first node alone. */
static void credit_first_node(const Tuner *tuner, Tuning *tuning)
{
    const Node *first = tuner->nodes->pdata[0];
    FOR_EACH(PathResult, path, tuning->paths)
        if (tuner->kinds && !tuner->team_hosts && !path->advice->between_nodes)
            path_result_add_class(path, tuner->node_class, first->host, path->advice->gain);
}

bool paths_search(Paths *paths, GError **error)
{
    Testbed *fabric = paths->fabric;
    bool between_nodes = fabric->tuner->between_nodes;
    bool shares_nodes = tunes_within_nodes(fabric);
    double now = monotonic_seconds();
    if (shares_nodes)
        fabric->deadline = now + (paths->deadline - now) * FABRIC_SHARE;
    if (between_nodes && !tune_fabric(fabric, error))
        return false;
    if (between_nodes && paths->tuning->paths->len == 0)
        return true;
    paths->local->deadline = paths->deadline - (1 + fabric->srun_launches) * fabric->launch_seconds;
    bool has_time = !between_nodes || testbed_check_time(fabric, LEAST_CONFIRMING_LAUNCHES, NULL);
    bool ok = !shares_nodes || !has_time || tune_shared_memory(paths->local, error);
    credit_first_node(fabric->tuner, paths->tuning);
    return ok;
}

Testbed *paths_main_testbed(const Paths *paths)
{
    return paths->fabric->tuner->between_nodes ? paths->fabric : paths->local;
}
