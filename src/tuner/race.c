#include "tuner/race.h"
#include "rules/candidates.h"
#include "tuner/confirm.h"
#include "tuner/search.h"

#define SEARCH_LAUNCHES 9
#define MOST_CONFIRMATIONS 3

typedef struct {
    Testbed *testbed;
    GPtrArray *candidates; /* of Candidate */
    Search *search;
    int64_t round;
} Race;

static void race_clear(Race *state)
{
    g_clear_pointer(&state->candidates, g_ptr_array_unref);
    search_free(state->search);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Race, race_clear)

static const Advice *advice_of(const Race *state, size_t candidate)
{
    return ((const Candidate *)state->candidates->pdata[candidate])->advice;
}

static bool enter_candidates(Race *state, const Advice *start, GError **error)
{
    const GArray *cells = state->testbed->cells;
    g_autofree int64_t *sizes = g_new(int64_t, cells->len);
    g_autofree size_t *size_of_cell = g_new(size_t, cells->len);
    size_t size_count = 0;
    for (unsigned cell = 0; cell < cells->len; cell++) {
        sizes[size_count] = g_array_index(cells, Traffic, cell).bytes;
        for (size_of_cell[cell] = 0; sizes[size_of_cell[cell]] != sizes[size_count];)
            size_of_cell[cell]++;
        size_count += size_of_cell[cell] == size_count;
    }
    CandidateRequest request = {&state->testbed->situation, start->transport, start->choice, sizes, size_count, false};
    if (!(state->candidates = candidates_list(&request, error)))
        return false;
    state->search = search_new(cells->len, state->testbed->tuner->tolerance);
    g_autofree const char **routes = g_new(const char *, cells->len);
    FOR_EACH(const Candidate, candidate, state->candidates) {
        for (unsigned cell = 0; cell < cells->len; cell++)
            routes[cell] = candidate->routes[size_of_cell[cell]];
        search_add(state->search, routes, candidate->advice->choice->len);
    }
    return true;
}

static void record(Race *state, size_t candidate, const Trial *trial)
{
    g_autofree double *times = g_new(double, state->testbed->cells->len);
    LaunchTime launch = trial_times(trial, state->testbed->cells, times);
    search_record(state->search, candidate, times, launch.reference);
}

static bool try_candidate(Race *state, size_t candidate, GError **error)
{
    const Advice *advice = advice_of(state, candidate);
    TrialPlan plan = {.phase = "search",
                      .stage = "racing candidates",
                      .round = state->round++,
                      .transport = advice->transport,
                      .advice = advice,
                      .as_pair = true,
                      .features = true,
                      .cells = state->testbed->cells};
    g_autoptr(Trial) trial = testbed_launch(state->testbed, &plan, error);
    if (trial && trial->outcome == OUTCOME_OK)
        record(state, candidate, trial);
    else
        search_rule_out(state->search, candidate);
    return trial != NULL;
}

/* The engine's own choice goes first. */
static size_t next_candidate(Race *state)
{
    size_t next = search_next(state->search);
    for (size_t i = 1; state->round == 0 && next != BASELINE && i < state->candidates->len; i++)
        if (((const Candidate *)state->candidates->pdata[i])->measured)
            return i;
    return next;
}

static bool explore(Race *state, GError **error)
{
    Testbed *testbed = state->testbed;
    testbed->launches_ahead = SEARCH_LAUNCHES + LEAST_CONFIRMING_LAUNCHES;
    while (state->round < SEARCH_LAUNCHES && testbed_launches_left(testbed) >= LEAST_CONFIRMING_LAUNCHES + 1) {
        size_t candidate = next_candidate(state);
        if (candidate == NO_CANDIDATE)
            break;
        if (!try_candidate(state, candidate, error))
            return false;
    }
    return true;
}

static void report_short_budget(const Testbed *testbed)
{
    g_autofree char *fix = g_strdup_printf("A search needs about %.0f s more than that; raise --budget.",
                                           (SEARCH_LAUNCHES + LEAST_CONFIRMING_LAUNCHES) * testbed->full_seconds);
    testbed_report(testbed, "budget-short", SEVERITY_WARNING, fix,
                   "At %.1f s a launch, the budget had no room to find and confirm a gain, so the baseline stays.",
                   testbed->full_seconds);
}

static bool confirm_best(Race *state, PathResult *result, GError **error)
{
    Testbed *testbed = state->testbed;
    for (int attempt = 0; attempt < MOST_CONFIRMATIONS; attempt++) {
        size_t best = search_best(state->search);
        const Advice *challenger = advice_of(state, best);
        if (best == BASELINE && g_str_equal(challenger->transport, result->baseline->transport))
            return true;
        if (attempt > 0 && testbed_launches_left(testbed) < LEAST_CONFIRMING_LAUNCHES)
            return true;
        Confirmation confirmation;
        if (!confirm(testbed, result->baseline, challenger, result->losses, &confirmation, error))
            return false;
        if (confirmation.outcome == CONFIRMED)
            path_result_adopt(result, challenger);
        if (confirmation.outcome == CONFIRMED || confirmation.outcome == CONFIRM_TIE) {
            result->advice->gain = confirmation.gain;
            return true;
        }
        if (confirmation.outcome == CONFIRM_UNFINISHED && testbed_launches_left(testbed) < LEAST_CONFIRMING_LAUNCHES)
            report_short_budget(testbed);
        if (confirmation.outcome == CONFIRM_UNFINISHED || best == BASELINE)
            return true;
        if (confirmation.outcome == CONFIRM_VETOED)
            search_veto(state->search, best, confirmation.vetoing_cell);
        else
            search_rule_out(state->search, best);
    }
    return true;
}

bool race(Testbed *testbed, const Baseline *start, PathResult *result, GError **error)
{
    g_auto(Race) state = {.testbed = testbed};
    if (!enter_candidates(&state, start->advice, error))
        return false;
    if (state.candidates->len > 1 && testbed_launches_left(testbed) < LEAST_CONFIRMING_LAUNCHES + 1) {
        report_short_budget(testbed);
        return true;
    }
    if (start->trial->ranks == testbed->pair.ranks)
        record(&state, BASELINE, start->trial);
    if (state.candidates->len > 1 && !explore(&state, error))
        return false;
    result->search_launches = testbed->launches;
    return confirm_best(&state, result, error);
}
