#include "tuner/race.h"
#include "rules/candidates.h"
#include "tuner/confirm.h"
#include "tuner/program_race.h"

#define MOST_CONFIRMATIONS 3
#define LEAST_AGREEMENT 0.6  /* below this share of cells, the engine predicts the library badly */
#define GENEROUS_BUDGET 200  /* launches; from here on, a budget that was given buys a wider search */
#define GENEROUS_SHARE 0.125 /* of it */

/* Sets `*measured` to the number of the engine's own choice, which may be the baseline. */
static bool enter_candidates(Field *field, const Advice *start, bool wide, size_t *measured, GError **error)
{
    const Testbed *testbed = field->testbed;
    const GArray *cells = field->cells;
    g_autofree int64_t *sizes = g_new(int64_t, cells->len);
    g_autofree size_t *size_of_cell = g_new(size_t, cells->len);
    size_t size_count = 0;
    for (unsigned cell = 0; cell < cells->len; cell++) {
        sizes[size_count] = g_array_index(cells, Traffic, cell).bytes;
        for (size_of_cell[cell] = 0; sizes[size_of_cell[cell]] != sizes[size_count];)
            size_of_cell[cell]++;
        size_count += size_of_cell[cell] == size_count;
    }
    const TextMap *varied = testbed->tuner->program ? NULL : testbed->terms->varied;
    CandidateRequest request = {&testbed->situation, start->transport, start->choice, sizes, size_count, varied, wide};
    g_autoptr(GPtrArray) candidates = candidates_list(&request, error);
    if (!candidates)
        return false;
    g_autofree const char **routes = g_new(const char *, cells->len);
    FOR_EACH(const Candidate, candidate, candidates) {
        for (unsigned cell = 0; cell < cells->len; cell++)
            routes[cell] = candidate->routes[size_of_cell[cell]];
        size_t number = field_enter(field, candidate->advice, routes);
        if (candidate->measured)
            *measured = number;
    }
    return true;
}

/* Where the engine has no choice of its own, or a wrong one, its pruning is not to be trusted either. */
static bool test_engine(Field *field, size_t measured, PathResult *result, GError **error)
{
    if (!field->testbed->between_nodes || !field->testbed->situation.verdict)
        return true;
    if (search_next(field->search) == BASELINE && field_has_room(field) && !field_launch(field, BASELINE, NULL, error))
        return false;
    if (measured != BASELINE && field_has_room(field) && !field_launch(field, measured, NULL, error))
        return false;
    size_t changed = 0;
    result->agreeing_cells = (int64_t)search_faster_cells(field->search, measured, &changed);
    result->predicted_cells = (int64_t)changed;
    result->widened = changed == 0 || (double)result->agreeing_cells < LEAST_AGREEMENT * (double)changed;
    return true;
}

int64_t race_varied_values(const TextMap *varied)
{
    int64_t count = 0;
    FOR_EACH(const TextPair, parameter, varied) {
        g_auto(GStrv) values = split_words(parameter->value);
        count += g_strv_length(values);
    }
    return count;
}

int64_t race_generous_launches(const Tuner *tuner, double room)
{
    return tuner->request.own_budget && room >= GENEROUS_BUDGET ? (int64_t)MIN(room * GENEROUS_SHARE, 200) : 0;
}

static int64_t generous_launches(const Testbed *testbed)
{
    return race_generous_launches(testbed->tuner, testbed_launches_left(testbed));
}

static bool search_workload(Field *field, const Baseline *start, PathResult *result, GError **error)
{
    const Testbed *testbed = field->testbed;
    size_t measured = BASELINE;
    if (!enter_candidates(field, start->advice, false, &measured, error))
        return false;
    if (start->trial->ranks == testbed->pair.ranks)
        field_record(field, BASELINE, start->trial);
    if (!test_engine(field, measured, result, error))
        return false;
    int64_t more = MAX(generous_launches(testbed), result->widened ? WIDER_LAUNCHES : 0);
    if (more > 0 && !enter_candidates(field, start->advice, true, &measured, error))
        return false;
    int64_t varied = testbed->tuner->program ? 0 : race_varied_values(testbed->terms->varied);
    return field->entrants->len == 1 || field_explore(field, SEARCH_LAUNCHES + more + varied, error);
}

static void report_short_budget(const Testbed *testbed)
{
    g_autofree char *fix = g_strdup_printf("A search needs about %.0f s more than that; raise --budget.",
                                           (SEARCH_LAUNCHES + LEAST_CONFIRMING_LAUNCHES) * testbed->launch_seconds);
    testbed_report(testbed, "budget-short", SEVERITY_WARNING, fix,
                   "At %.1f s a launch, the budget had no room to find and confirm a gain, so the baseline stays.",
                   testbed->launch_seconds);
}

static bool confirm_best(Field *field, PathResult *result, GError **error)
{
    Testbed *testbed = field->testbed;
    for (int attempt = 0; attempt < MOST_CONFIRMATIONS; attempt++) {
        size_t best = search_best(field->search);
        const Advice *challenger = field->entrants->pdata[best];
        if (best == BASELINE && g_str_equal(challenger->transport, result->baseline->transport))
            return true;
        Confirmation confirmation = {.outcome = CONFIRM_UNFINISHED};
        if (testbed_launches_left(testbed) >= 2 * LEAST_PAIRS + 1 &&
            !confirm(testbed, result->baseline, challenger, result->losses, &confirmation, error))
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
            search_veto(field->search, best, confirmation.vetoing_cell);
        else
            search_rule_out(field->search, best);
    }
    return true;
}

bool race(Testbed *testbed, const Baseline *start, PathResult *result, GError **error)
{
    if (testbed_launches_left(testbed) < LEAST_CONFIRMING_LAUNCHES + 1) {
        report_short_budget(testbed);
        return true;
    }
    g_autoptr(Field) workload = field_new(testbed, testbed->cells, "search");
    g_autoptr(Field) program = testbed->tuner->program ? program_race_begin(testbed, start->advice, error) : NULL;
    if ((testbed->tuner->program && !program) || !search_workload(workload, start, result, error))
        return false;
    int64_t launches = MAX(generous_launches(testbed), SEARCH_LAUNCHES);
    if (program && !program_race(program, workload, launches, error))
        return false;
    if (program && program->round == 1 && !field_has_room(program))
        report_short_budget(testbed);
    result->search_launches = testbed->launches;
    return confirm_best(program ? program : workload, result, error);
}
