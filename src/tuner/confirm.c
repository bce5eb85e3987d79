#include "tuner/confirm.h"
#include "tuner/baseline.h"

#include <math.h>

#define MOST_SPOILT_PAIRS 4

typedef struct {
    Testbed *testbed;
    const Advice *sides[2]; /* the baseline, then the challenger */
    const GArray *cells;
    LaunchTime launches[2][MOST_PAIRS];
    double *slowdowns; /* logarithms, MOST_PAIRS for each cell */
    size_t pairs;
    size_t spoilt; /* further pairs, across which the machine changed speed */
    ConfirmOutcome outcome;
} Match;

static void note_failure(Match *match, size_t side, const Trial *trial)
{
    match->outcome = side ? CONFIRM_FAILED : CONFIRM_UNFINISHED;
    if (side)
        testbed_report(match->testbed, "candidate-failed", SEVERITY_NOTE, NULL,
                       "The fastest candidate is ruled out: %s.", trial->detail);
    else
        testbed_report(match->testbed, "unreliable", SEVERITY_WARNING,
                       "Check the fabric with 'ibtune bench', and tune again.",
                       "The baseline worked at first, and later %s. No gain is claimed.", trial->detail);
}

/* Who goes first is drawn by lot, which is what makes the test exact whatever the machine does. */
static bool play_pair(Match *match, const char *phase, GRand *lots, GError **error)
{
    size_t cell_count = match->cells->len;
    g_autofree double *times = g_new(double, 2 * cell_count);
    size_t first = g_rand_boolean(lots);
    for (size_t turn = 0; turn < 2; turn++) {
        size_t side = first ^ turn;
        TrialPlan plan = {.phase = phase,
                          .stage = "confirming against the baseline",
                          .round = (int64_t)(match->pairs + match->spoilt),
                          .transport = match->sides[side]->transport,
                          .advice = match->sides[side],
                          .cells = match->cells,
                          .features = side == 1 && match->pairs == 0};
        g_autoptr(Trial) trial = testbed_launch(match->testbed, &plan, error);
        if (!trial)
            return false;
        if (trial->outcome != OUTCOME_OK) {
            note_failure(match, side, trial);
            return true;
        }
        match->launches[side][match->pairs] = trial_times(trial, match->cells, times + side * cell_count);
    }
    /* The reference loop alone decides this, so it favours neither side. */
    double needed = 2 * (LEAST_PAIRS - (double)MIN(match->pairs, LEAST_PAIRS)) + 2 + LAUNCHES_AFTER_CONFIRMING;
    if (machine_changed(match->launches[0][match->pairs].reference, match->launches[1][match->pairs].reference) &&
        match->spoilt < MOST_SPOILT_PAIRS && testbed_launches_left(match->testbed) >= needed) {
        match->spoilt++;
        return true;
    }
    for (size_t cell = 0; cell < cell_count; cell++)
        match->slowdowns[cell * MOST_PAIRS + match->pairs] = times[cell_count + cell] - times[cell];
    match->pairs++;
    return true;
}

static bool play(Match *match, const char *phase, size_t least_pairs, size_t pairs, GError **error)
{
    g_autoptr(GRand) lots = g_rand_new_with_seed((guint32)match->testbed->tuner->run);
    match->slowdowns = g_new0(double, (size_t)match->cells->len *MOST_PAIRS);
    match->testbed->launches_ahead = (double)(2 * pairs + LAUNCHES_AFTER_CONFIRMING);
    /* Only the clock may end it early. Stopping on the results so far would inflate the errors. The pair that
     * completes the least may overrun a little, since the others are worthless without it. */
    while (match->pairs < pairs && match->outcome == CONFIRMED && !testbed_had_left(match->testbed, phase) &&
           testbed_launches_left(match->testbed) >= LAUNCHES_AFTER_CONFIRMING + (match->pairs + 1 != least_pairs))
        if (!play_pair(match, phase, lots, error))
            return false;
    return true;
}

static void match_clear(Match *match)
{
    g_free(match->slowdowns);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Match, match_clear)

static double slowdown_of(const Match *match, size_t cell)
{
    return exp(median_of(match->slowdowns + cell * MOST_PAIRS, match->pairs));
}

/* Cells beyond the tolerance are measured afresh, by themselves and so for longer. */
static bool recheck(const Match *match, Confirmation *result, GError **error)
{
    Testbed *testbed = match->testbed;
    g_autoptr(GArray) suspects = g_array_new(FALSE, FALSE, sizeof(Traffic));
    g_autofree size_t *numbers = g_new(size_t, match->cells->len);
    for (size_t cell = 0; cell < match->cells->len; cell++)
        if (slowdown_of(match, cell) > testbed->tuner->tolerance) {
            numbers[suspects->len] = cell;
            g_array_append_val(suspects, g_array_index(match->cells, Traffic, cell));
        }
    if (suspects->len == 0)
        return true;
    g_auto(Match) afresh = {testbed, {match->sides[0], match->sides[1]}, suspects, .outcome = CONFIRMED};
    if (!play(&afresh, "recheck", 1, RECHECK_PAIRS, error))
        return false;
    result->outcome = afresh.outcome;
    /* With no time to clear it, a suspect stands convicted. */
    for (size_t i = 0; i < suspects->len && result->outcome == CONFIRMED; i++)
        if (afresh.pairs == 0 || slowdown_of(&afresh, i) > testbed->tuner->tolerance) {
            g_autofree char *cell = traffic_describe(g_array_index(suspects, Traffic, i));
            testbed_report(testbed, "candidate-vetoed", SEVERITY_NOTE, "A larger --tolerance would accept it.",
                           "A candidate that was %.2f times as fast overall is ruled out: %s took %.2f times as long.",
                           result->gain.median, cell, slowdown_of(match, numbers[i]));
            result->outcome = CONFIRM_VETOED;
            result->vetoing_cell = numbers[i];
        }
    return true;
}

static int compare_slowdowns(const void *a, const void *b, void *data)
{
    return compare_numbers(slowdown_of(data, *(const size_t *)b), slowdown_of(data, *(const size_t *)a));
}

static void list_losses(Match *match, GPtrArray *losses)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (size_t cell = 0; cell < match->cells->len; cell++)
        if (slowdown_of(match, cell) > VISIBLE_LOSS)
            g_array_append_val(cells, cell);
    g_array_sort_with_data(cells, compare_slowdowns, match);
    for (unsigned i = 0; i < cells->len; i++) {
        size_t cell = g_array_index(cells, size_t, i);
        g_autofree char *name = traffic_describe(g_array_index(match->cells, Traffic, cell));
        g_ptr_array_add(losses, g_strdup_printf("%s (%.2f times as long)", name, slowdown_of(match, cell)));
    }
}

bool confirm_threads(Testbed *testbed, const Advice *advice, bool *harmless, GError **error)
{
    TrialPlan plan = {.phase = "threads",
                      .stage = "checking that threads still run",
                      .transport = advice->transport,
                      .advice = advice,
                      .unforced = true,
                      .any_transport = true,
                      .as_pair = true,
                      .features = true,
                      .threads = true};
    g_autoptr(Trial) trial = testbed_launch(testbed, &plan, error);
    bool ran_before = false;
    if (!trial || (trial->outcome != OUTCOME_OK && !baseline_ran_untouched(testbed, plan, trial, &ran_before, error)))
        return false;
    *harmless = !ran_before;
    if (ran_before)
        testbed_report(testbed, "breaks-threads", SEVERITY_NOTE, NULL,
                       "Settings for %s are ruled out: with MPI_THREAD_MULTIPLE %s.", advice->transport, trial->detail);
    return true;
}

void report_unsafe(const Testbed *testbed, const Advice *advice)
{
    testbed_report(testbed, "no-safe-settings", SEVERITY_ERROR, "Use a newer library, or one built with UCX.",
                   "The least settings that make %s work break programs that run today, so none are written.",
                   advice->transport);
}

static bool is_no_loss(Gain gain)
{
    return gain.high >= 1 && gain.median >= 1 / VISIBLE_LOSS;
}

static bool meet(Testbed *testbed, const Advice *baseline, const Advice *challenger, const char *phase,
                 bool (*is_enough)(Gain gain), GPtrArray *losses, Confirmation *result, GError **error)
{
    double affordable = (testbed_launches_left(testbed) - LAUNCHES_AFTER_CONFIRMING - 2 * RECHECK_PAIRS) / 2;
    g_auto(Match) match = {testbed, {baseline, challenger}, testbed->scored, .outcome = CONFIRMED};
    if (!play(&match, phase, LEAST_PAIRS, (size_t)CLAMP(affordable, LEAST_PAIRS, PLANNED_PAIRS), error))
        return false;
    *result = (Confirmation){.outcome = match.outcome};
    if (match.outcome == CONFIRMED && match.pairs < LEAST_PAIRS)
        result->outcome = CONFIRM_UNFINISHED;
    if (result->outcome != CONFIRMED)
        return true;
    result->gain = gain_from_pairs(match.launches[0], match.launches[1], match.pairs);
    if (!is_enough(result->gain))
        result->outcome = CONFIRM_TIE;
    else if (!recheck(&match, result, error))
        return false;
    bool harmless = true;
    if (result->outcome == CONFIRMED && !confirm_threads(testbed, challenger, &harmless, error))
        return false;
    if (!harmless)
        result->outcome = CONFIRM_FAILED;
    if (result->outcome == CONFIRMED)
        list_losses(&match, losses);
    return true;
}

bool confirm(Testbed *testbed, const Advice *baseline, const Advice *challenger, GPtrArray *losses,
             Confirmation *result, GError **error)
{
    return meet(testbed, baseline, challenger, "confirm", gain_is_confirmed, losses, result, error);
}

bool confirm_no_loss(Testbed *testbed, const Advice *baseline, const Advice *challenger, GPtrArray *losses,
                     Confirmation *result, GError **error)
{
    return meet(testbed, baseline, challenger, "agree", is_no_loss, losses, result, error);
}
