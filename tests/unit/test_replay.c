/* The report's comparison must come from the very launches that gave the stored gain. */
#include "tuner/dossier/replay.h"
#include "tuner/statistics.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define PAIRS 9

/* The challenger is four times as fast in one cell, and slower in the other. */
static void add_launch(ClassRecord *class, const char *phase, int64_t round, bool challenger, double seconds,
                       double reference)
{
    Trial *trial = trial_new("vader", phase);
    trial->round = round;
    if (challenger)
        text_map_set(trial->settings, "limit", "1");
    trial_add_cell(trial, "ping-pong", 8, challenger ? seconds / 4 : seconds, reference);
    trial_add_cell(trial, "stream", 64, challenger ? seconds * 1.21 : seconds, reference);
    g_ptr_array_add(class->trials, trial);
}

/* The baseline takes 1 to 9 s. The challenger goes first, and one pair is spoilt by a jump of the machine. */
static void add_match(ClassRecord *class, const char *phase)
{
    for (int64_t round = 0, pair = 1; pair <= PAIRS; round++) {
        bool spoilt = round == 3;
        add_launch(class, phase, round, round % 2 == 0, spoilt ? 500 : (double)pair, spoilt ? 2 : 1);
        add_launch(class, phase, round, round % 2 == 1, (double)pair, 1);
        pair += !spoilt;
    }
}

static MatchRecord *replay(Dossier *dossier, const char *phase, Gain gain)
{
    RunRecord *run = run_record_new(g_new0(RunSummary, 1));
    g_ptr_array_add(dossier->runs, run);
    LibraryRecord *library = run_record_add_library(run, library_new("openmpi", "4.1.4"));
    ClassRecord *class = library_record_add_class(library, "class");
    for (int64_t round = 0; round < PAIRS; round++) {
        add_launch(class, "confirm", round, true, 7, 1);
        add_launch(class, "confirm", round, false, 100, 1);
    }
    add_match(class, phase);
    const Advice *advice = class_record_add_advice(class, advice_new("vader"), NULL)->advice;
    PathDossier *path = library_dossier_add_path(dossier_add_library(dossier, library), advice);
    MatchRecord *match = path_dossier_add_match(path, "class", gain);
    replay_match(library, match);
    return match;
}

static void finds_the_launches_and_their_sides(G_GNUC_UNUSED void **state)
{
    g_autoptr(Dossier) dossier = dossier_new();
    const MatchRecord *match = replay(dossier, "confirm", (Gain){2 / 1.1, 1.5, 2, PAIRS});
    assert_true(match->adopted);
    assert_string_equal(text_map_get(match->challenger->settings, "limit"), "1");
    assert_int_equal(match->cells->len, 2);
    MatchCell faster = g_array_index(match->cells, MatchCell, 0);
    assert_true(faster.seconds[0].median == 5 && faster.seconds[0].low == 2 && faster.seconds[0].high == 8);
    assert_true(faster.seconds[1].median == 1.25 && fabs(faster.gain.median - 4) < 1e-9 && !faster.is_loss);
    MatchCell slower = g_array_index(match->cells, MatchCell, 1);
    assert_true(slower.is_loss && fabs(slower.slowdown - 1.21) < 1e-9);
}

static void a_tie_is_adopted_only_by_agreement(G_GNUC_UNUSED void **state)
{
    g_autoptr(Dossier) dossier = dossier_new();
    assert_false(replay(dossier, "confirm", (Gain){2 / 1.1, 0.9, 2, PAIRS})->adopted);
    assert_true(replay(dossier, "agree", (Gain){2 / 1.1, 0.9, 2, PAIRS})->adopted);
}

static void shows_neither_the_race_nor_launches_of_another_gain(G_GNUC_UNUSED void **state)
{
    g_autoptr(Dossier) dossier = dossier_new();
    assert_null(replay(dossier, "search", (Gain){2 / 1.1, 1.5, 2, PAIRS})->challenger);
    assert_null(replay(dossier, "confirm", (Gain){1.7, 1.5, 2, PAIRS})->challenger);
    assert_null(replay(dossier, "confirm", (Gain){2 / 1.1, 1.5, 2, MOST_PAIRS + 1})->challenger);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_the_launches_and_their_sides),
        cmocka_unit_test(a_tie_is_adopted_only_by_agreement),
        cmocka_unit_test(shows_neither_the_race_nor_launches_of_another_gain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
