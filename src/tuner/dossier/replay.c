#include "tuner/dossier/replay.h"
#include "tuner/confirm.h"
#include "tuner/traffic.h"

#include <math.h>

typedef struct {
    const Trial *sides[2];
} Round;

static bool has_cells(const Trial *trial, const GArray *cells)
{
    for (unsigned i = 0; i < cells->len; i++) {
        const Cell *cell =
            trial_find_cell(trial, g_array_index(cells, Traffic, i).pattern, g_array_index(cells, Traffic, i).bytes);
        if (!cell || !(cell->seconds > 0))
            return false;
    }
    return cells->len > 0;
}

/* The interval of the sign test. Sorts the values. */
static Spread spread_of(double *values, size_t count)
{
    double median = median_of(values, count);
    size_t outside = 0;
    for (size_t ways = count, below = 1 + ways; (double)below <= TAIL * exp2((double)count); below += ways) {
        outside++;
        ways = ways * (count - outside) / (outside + 1);
    }
    return (Spread){median, values[outside], values[count - 1 - outside]};
}

static MatchCell compare_cell(const Round *rounds, size_t count, size_t baseline, Traffic traffic)
{
    MatchCell cell = {.pattern = traffic.pattern, .bytes = traffic.bytes};
    LaunchTime times[2][MOST_PAIRS];
    double values[MOST_PAIRS];
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; i < count; i++) {
            values[i] = trial_find_cell(rounds[i].sides[side ^ baseline], traffic.pattern, traffic.bytes)->seconds;
            times[side][i] = (LaunchTime){.score = log(values[i])};
        }
        cell.seconds[side] = spread_of(values, count);
    }
    for (size_t i = 0; i < count; i++)
        values[i] = times[1][i].score - times[0][i].score;
    cell.gain = gain_from_pairs(times[0], times[1], count);
    cell.slowdown = exp(median_of(values, count));
    cell.is_loss = cell.slowdown > VISIBLE_LOSS;
    return cell;
}

/* The database does not say which side was the baseline, or which pairs were played again. The gain shows both. */
static void try_rounds(const GArray *played, MatchRecord *match)
{
    size_t wanted = (size_t)match->gain.pairs;
    if (match->challenger || wanted < LEAST_PAIRS || wanted > MOST_PAIRS || played->len < wanted)
        return;
    const Trial *first = g_array_index(played, Round, 0).sides[0];
    g_autoptr(GArray) cells = traffic_of_trial(first);
    Round rounds[MOST_PAIRS];
    LaunchTime times[2][MOST_PAIRS];
    size_t count = 0;
    for (size_t i = 0; i < played->len && count < wanted; i++) {
        Round round = g_array_index(played, Round, i);
        bool turned = !trials_share_settings(round.sides[0], first);
        for (size_t side = 0; side < 2; side++) {
            rounds[count].sides[side] = round.sides[side ^ turned];
            if (!has_cells(rounds[count].sides[side], cells))
                return;
            times[side][count] = trial_times(rounds[count].sides[side], cells, NULL);
        }
        bool may_be_spoilt = i - count < played->len - wanted;
        count += !may_be_spoilt || !machine_changed(times[0][count].reference, times[1][count].reference);
    }
    for (size_t baseline = 0; baseline < 2 && count == wanted && !match->challenger; baseline++) {
        if (fabs(gain_from_pairs(times[baseline], times[!baseline], count).median / match->gain.median - 1) > 1e-9)
            continue;
        match->challenger = rounds[0].sides[!baseline];
        match->adopted = match->adopted || g_str_equal(first->phase, "agree");
        for (unsigned i = 0; i < cells->len; i++) {
            MatchCell cell = compare_cell(rounds, count, baseline, g_array_index(cells, Traffic, i));
            g_array_append_val(match->cells, cell);
        }
    }
}

static void search_class(const ClassRecord *class, MatchRecord *match)
{
    g_autoptr(GArray) played = g_array_new(FALSE, FALSE, sizeof(Round));
    const Trial *waiting = NULL;
    FOR_EACH(const Trial, trial, class->trials) {
        if (trial->outcome == OUTCOME_LINK_ERRORS)
            continue;
        if (trial->outcome != OUTCOME_OK || !has_word("confirm agree", trial->phase)) {
            waiting = NULL;
        } else if (!waiting || waiting->round != trial->round) {
            waiting = trial;
        } else {
            if (trial->round == 0) {
                try_rounds(played, match);
                g_array_set_size(played, 0);
            }
            g_array_append_vals(played, &(Round){{waiting, trial}}, 1);
            waiting = NULL;
        }
    }
    try_rounds(played, match);
}

void replay_match(const LibraryRecord *library, MatchRecord *match)
{
    FOR_EACH(const ClassRecord, class, library->classes)
        search_class(class, match);
}
