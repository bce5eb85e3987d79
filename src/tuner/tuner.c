/* One library, from its baseline to its proved files. */
#include "db/resume.h"
#include "launch/turns.h"
#include "model/files.h"
#include "tuner/agreement.h"
#include "tuner/proof.h"

#define SEARCH_SHARE 0.65 /* of the time, where several classes must come to an agreement afterwards */

/* The files are for all classes, so the others need not go on without this one. */
static bool search_errand(void *item, GError **error)
{
    Paths *paths = item;
    return paths_search(paths, error) &&
           (paths->tuning->paths->len > 0 ||
            fail(error, ERROR_LIBRARY, "No settings work on %s, so there are none for a job on all nodes.",
                 paths->fabric->tuner->team_hosts));
}

static bool search_in_teams(Paths *whole, const Terms *terms, const char *workload, GError **error)
{
    const Tuner *tuner = whole->fabric->tuner;
    double now = monotonic_seconds();
    double deadline = tuner->teams->len > 1 ? now + (whole->deadline - now) * SEARCH_SHARE : whole->deadline;
    g_autoptr(GPtrArray) tunings = g_ptr_array_new_with_free_func((GDestroyNotify)tuning_free);
    g_autoptr(GPtrArray) searches = g_ptr_array_new_with_free_func((GDestroyNotify)paths_free);
    FOR_EACH(const Tuner, team, tuner->teams) {
        Tuning *tuning = tuning_new(whole->tuning->library);
        tuning->library_id = whole->tuning->library_id;
        db_resume_trials(tuner->db, tuning->library_id, team->node_class, tuning->finished);
        g_ptr_array_add(tunings, tuning);
        g_ptr_array_add(searches, paths_new(team, tuning, terms, workload, deadline));
    }
    bool ok = turns_run(searches, search_errand, error) && agreement_reach(whole, searches, error);
    FOR_EACH(const Tuning, tuning, tunings) {
        whole->tuning->launches += tuning->launches;
        whole->tuning->resumed += tuning->resumed;
    }
    return ok;
}

static bool tune_paths(const Tuner *tuner, Tuning *tuning, const char *workload, double deadline, GError **error)
{
    g_autoptr(Terms) terms = terms_new(tuner, tuning->library);
    g_autoptr(Paths) paths = paths_new(tuner, tuning, terms, workload, deadline);
    if (!tuner->teams)
        db_resume_trials(tuner->db, tuning->library_id, tuner->node_class, tuning->finished);
    if (!(tuner->teams ? search_in_teams(paths, terms, workload, error) : paths_search(paths, error)))
        return false;
    return tuning->paths->len == 0 || prove_files(paths_main_testbed(paths), error);
}

bool tuner_compile(const Tuner *tuner, const Library *library, double seconds_left, char **workload, GError **error)
{
    g_autofree char *stage = g_strdup_printf("%s, compiling the workload", library->name);
    tuner->hooks->show_progress(stage, NULL, seconds_left);
    g_autofree char *directory = g_build_filename(tuner->scratch, library->name, NULL);
    g_autoptr(GError) cause = NULL;
    *workload = folder_create(directory, &cause) ? traffic_compile(library, directory, &cause) : NULL;
    if (*workload)
        return true;
    if (folder_is_full(tuner->scratch))
        return fail(error, ERROR_FAILED, "the disk that holds %s is full; free some space on it", tuner->out);
    if (!g_error_matches(cause, IBTUNE_ERROR, ERROR_FAILED)) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return false;
    }
    findings_add(tuner->findings, "library-fails", SEVERITY_ERROR, library->name, cause->message,
                 "Load the compiler that this library was built with, or give --module.");
    return true;
}

Tuning *tuner_tune(const Tuner *tuner, const Library *library, double deadline, GError **error)
{
    g_autoptr(Tuning) tuning = tuning_new(library);
    tuning->library_id = db_resume_library(tuner->db, tuner->run, library);
    if (!tuning->library_id && !(tuning->library_id = db_add_library(tuner->db, tuner->run, library, error)))
        return NULL;
    g_autofree char *workload = NULL;
    double seconds_left = tuner->between_nodes ? tuner->deadline - monotonic_seconds() : -1;
    if (!tuner_compile(tuner, library, seconds_left, &workload, error))
        return NULL;
    g_autoptr(GError) cause = NULL;
    if (!workload || tune_paths(tuner, tuning, workload, deadline, &cause))
        return g_steal_pointer(&tuning);
    if (g_error_matches(cause, IBTUNE_ERROR, ERROR_OUT_OF_TIME)) {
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
