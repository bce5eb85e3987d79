/* One library, from its baseline to its proved files. */
#include "db/resume.h"
#include "model/files.h"
#include "rules/trial_rules.h"
#include "tuner/confirm.h"
#include "tuner/proof.h"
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

static bool tune_paths(const Tuner *tuner, Tuning *tuning, const char *workload, double deadline, GError **error)
{
    g_autoptr(Terms) terms = terms_new(tuner, tuning->library);
    g_autoptr(Testbed) fabric = testbed_new(tuner, tuning, terms, workload, true);
    g_autoptr(Testbed) local = testbed_new(tuner, tuning, terms, workload, false);
    bool shares_nodes = tunes_within_nodes(fabric);
    double now = monotonic_seconds();
    fabric->deadline = shares_nodes ? now + (deadline - now) * FABRIC_SHARE : deadline;
    fabric->seconds_after = local->seconds_after = tuner->deadline - deadline;
    if (tuner->between_nodes && !tune_fabric(fabric, error))
        return false;
    if (tuner->between_nodes && tuning->paths->len == 0)
        return true;
    local->deadline = deadline - fabric->launch_seconds;
    bool has_time = !tuner->between_nodes || testbed_check_time(fabric, LEAST_CONFIRMING_LAUNCHES, NULL);
    if (shares_nodes && has_time && !tune_shared_memory(local, error))
        return false;
    return tuning->paths->len == 0 || prove_files(tuner->between_nodes ? fabric : local, error);
}

Tuning *tuner_tune(const Tuner *tuner, const Library *library, double deadline, GError **error)
{
    g_autoptr(Tuning) tuning = tuning_new(library);
    tuning->library_id = db_resume_library(tuner->db, tuner->run, library, tuning->finished);
    if (!tuning->library_id && !(tuning->library_id = db_add_library(tuner->db, tuner->run, library, error)))
        return NULL;
    g_autofree char *stage = g_strdup_printf("%s, compiling the workload", library->name);
    tuner->hooks->show_progress(stage, NULL, tuner->between_nodes ? tuner->deadline - monotonic_seconds() : -1);
    g_autofree char *directory = g_build_filename(tuner->scratch, library->name, NULL);
    g_autoptr(GError) cause = NULL;
    g_autofree char *workload = folder_create(directory, &cause) ? traffic_compile(library, directory, &cause) : NULL;
    if (g_error_matches(cause, IBTUNE_ERROR, ERROR_FAILED)) {
        findings_add(tuner->findings, "library-fails", SEVERITY_ERROR, library->name, cause->message,
                     "Load the compiler that this library was built with, or give --module.");
    } else if (workload && tune_paths(tuner, tuning, workload, deadline, &cause)) {
        return g_steal_pointer(&tuning);
    } else if (g_error_matches(cause, IBTUNE_ERROR, ERROR_OUT_OF_TIME)) {
        findings_add(tuner->findings, "budget-spent", SEVERITY_ERROR, library->name, cause->message,
                     "Run the command again with a larger --budget.");
    } else if (g_error_matches(cause, IBTUNE_ERROR, ERROR_LIBRARY)) {
        findings_add(tuner->findings, "library-fails", SEVERITY_ERROR, library->name, cause->message, NULL);
    } else {
        g_propagate_error(error, g_steal_pointer(&cause));
        return NULL;
    }
    return g_steal_pointer(&tuning);
}
