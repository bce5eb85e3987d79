/* What a run would do, without doing it. */
#include "rules/candidates.h"
#include "tuner/confirm.h"
#include "tuner/race.h"

/* No launch has been made, so these are typical, and are shown as assumptions. */
#define LOCAL_LAUNCH_SECONDS 0.4
#define FABRIC_LAUNCH_SECONDS 5

static bool plan_path(const Testbed *testbed, GPtrArray *paths, GError **error)
{
    g_auto(GStrv) transports = terms_transports(testbed->terms, testbed->between_nodes, error);
    if (!transports || !*transports)
        return transports != NULL;
    double launch_seconds = testbed->between_nodes ? FABRIC_LAUNCH_SECONDS : LOCAL_LAUNCH_SECONDS;
    int64_t more =
        MAX(race_generous_launches(testbed->tuner, (testbed->tuner->deadline - monotonic_seconds()) / launch_seconds),
            testbed->between_nodes ? WIDER_LAUNCHES : 0);
    CandidateRequest request = {&testbed->situation, transports[0], testbed->terms->preset,
                                .varied = testbed->terms->varied, .wide = more > 0};
    g_autoptr(GPtrArray) candidates = candidates_list(&request, error);
    if (!candidates)
        return false;
    int64_t baselines = g_strv_length(transports) + testbed->between_nodes;
    int64_t search =
        SEARCH_LAUNCHES * (testbed->tuner->program ? 2 : 1) + more + race_varied_values(testbed->terms->varied);
    int64_t classes = testbed->tuner->teams ? testbed->tuner->teams->len : 0;
    int64_t most_confirming = (int64_t)2 * (PLANNED_PAIRS + RECHECK_PAIRS);
    /* Each class's winner may be put to the others, in a round of its own. */
    int64_t rounds = classes > 1 ? classes : 0;
    PlannedPath *path = g_new(PlannedPath, 1);
    *path = (PlannedPath){
        .library = testbed->situation.library,
        .between_nodes = testbed->between_nodes,
        .transports = g_strjoinv(" ", transports),
        .ranks = testbed->full.ranks,
        .classes = classes,
        .candidates = candidates->len,
        .least_launches = baselines + 1 + LEAST_CONFIRMING_LAUNCHES + (rounds > 0 ? 2 * LEAST_PAIRS + 1 : 0),
        .most_launches =
            baselines + search + most_confirming + rounds * (most_confirming + 1) + LAUNCHES_AFTER_CONFIRMING,
        .launch_seconds = launch_seconds,
        .own_program = testbed->tuner->program != NULL,
    };
    g_ptr_array_add(paths, path);
    return true;
}

bool tuner_plan(const Tuner *tuner, const Library *library, GPtrArray *paths, GError **error)
{
    g_autoptr(Terms) terms = terms_new(tuner, library);
    g_autoptr(Testbed) fabric = testbed_new(tuner, NULL, terms, NULL, true);
    g_autoptr(Testbed) local = testbed_new(tuner, NULL, terms, NULL, false);
    return (!tuner->between_nodes || plan_path(fabric, paths, error)) &&
           (!tunes_within_nodes(fabric) || plan_path(local, paths, error));
}
