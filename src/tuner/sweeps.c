/* The engine's part in a tuning: one sweep for each set of nodes that is measured. */
#include "db/load.h"
#include "launch/turns.h"
#include "tuner/link_check.h"
#include "tuner/screen.h"
#include "tuner/tuner.h"

#define ENGINE_SHARE 0.08 /* of the budget */
#define MOST_ENGINE_SECONDS 40

double tuner_engine_seconds(const Tuner *tuner)
{
    Rail rail = node_best_rail(tuner->weakest);
    if (!rail.port || rail.device->verbs_failure)
        return 0;
    return CLAMP((tuner->deadline - monotonic_seconds()) * ENGINE_SHARE, 0.1, MOST_ENGINE_SECONDS);
}

/* A lost node or link is no failure of the engine, and MPI would meet it too. */
static bool is_engines_own(const Tuner *tuner, const Screen *screen, const GError *cause)
{
    return g_error_matches(cause, IBTUNE_ERROR, ERROR_FAILED) && cluster_reap(tuner->cluster, NULL) &&
           (!screen->link_worked || link_check_ends(screen->ends, NULL));
}

/* MPI may work where the engine does not, as on iWARP; then the rules alone give the candidates. */
static bool sweep(void *item, GError **error)
{
    Tuner *tuner = item;
    double seconds = tuner_engine_seconds(tuner);
    if (seconds == 0)
        return true;
    g_autoptr(GError) cause = NULL;
    g_auto(Screen) screen = {
        tuner->knowledge,           tuner->db, tuner->run, tuner->hooks->show_progress, .deadline = tuner->deadline,
        .findings = tuner->findings};
    g_autoptr(Sweep) points = db_load_whole_sweep(tuner->db, tuner->run, tuner->node_class);
    if (!points && screen_open(&screen, tuner->cluster, tuner->nodes, &cause))
        points = screen_sweep(&screen, NULL, seconds, &cause);
    tuner->verdict = points ? verdict_from_sweep(points) : NULL;
    const Node *first = tuner->nodes->pdata[0];
    if (cause && is_engines_own(tuner, &screen, cause))
        findings_add(tuner->findings, "engine-fails", SEVERITY_WARNING, first->host, cause->message, NULL);
    else if (cause)
        g_propagate_error(error, g_steal_pointer(&cause));
    return !*error;
}

bool tuner_sweep(Tuner *tuner, GPtrArray *verdicts, GError **error)
{
    g_autoptr(GPtrArray) alone = g_ptr_array_new();
    g_ptr_array_add(alone, tuner);
    const GPtrArray *measuring = tuner->teams ? tuner->teams : alone;
    bool ok = turns_run(measuring, sweep, error);
    FOR_EACH(const Tuner, each, measuring)
        if (each->verdict)
            g_ptr_array_add(verdicts, (Verdict *)each->verdict);
    tuner->verdict = ((const Tuner *)measuring->pdata[0])->verdict;
    return ok;
}
