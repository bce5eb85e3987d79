/* The race and its confirmation, seeded, on a synthetic machine with drift, jumps and heavy tails. */
#include "model/files.h"
#include "rules/advisor.h"
#include "tuner/race.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define RUNS 1000
#define LAUNCH_NOISE 0.04 /* these are logarithms */
#define CELL_NOISE 0.05
#define DRIFT 0.02
#define JUMP_CHANCE 0.08

static const char rules[] =
    "<rules family='openmpi'><transport id='toy' between='ranks'/>"
    "<rules transport='toy'>"
    "<knob id='limit'><start>1024</start><option>4096 16384 65536</option></knob>"
    "<knob id='large'><start>a</start><option>b c</option></knob>"
    "<rule id='all'><set name='btl_vader_eager_limit' select='$limit'/><set name='btl' select='$large'/>"
    "<because>A toy.</because></rule>"
    "<route id='all'><case when='$size &lt;= $limit'>eager</case>{$large}</route>"
    "</rules></rules>";

typedef struct {
    GRand *random;
    double drift;
    bool slow;
    /* The logarithm of a cell's true time under a choice. */
    double (*truth)(const TextMap *choice, Traffic cell);
    double challenger_gain; /* the true one, of the candidate that was last confirmed */
} Machine;

static Machine machine;

static double normal(void)
{
    return sqrt(-2 * log(1 - g_rand_double(machine.random))) * cos(2 * G_PI * g_rand_double(machine.random));
}

/* Student's t with three degrees of freedom. */
static double heavy_tailed(void)
{
    return normal() / sqrt((pow(normal(), 2) + pow(normal(), 2) + pow(normal(), 2)) / 3);
}

static double true_gain(const GArray *cells, const TextMap *choice)
{
    g_autoptr(TextMap) baseline = text_map_new();
    double sum = 0;
    for (unsigned i = 0; i < cells->len; i++)
        sum += machine.truth(baseline, g_array_index(cells, Traffic, i)) -
               machine.truth(choice, g_array_index(cells, Traffic, i));
    return exp(sum / cells->len);
}

static bool launch_synthetic(G_GNUC_UNUSED const Testbed *testbed, const TrialPlan *plan, Trial *trial,
                             G_GNUC_UNUSED GError **error)
{
    machine.drift += DRIFT * normal();
    machine.slow ^= g_rand_double(machine.random) < JUMP_CHANCE;
    double state = machine.drift + (machine.slow ? log(2) : 0);
    double reference = exp(state + 0.05 * heavy_tailed());
    double luck = LAUNCH_NOISE * heavy_tailed();
    for (unsigned i = 0; plan->cells && i < plan->cells->len; i++) {
        Traffic cell = g_array_index(plan->cells, Traffic, i);
        double time = machine.truth(trial->choice, cell) + state + luck + CELL_NOISE * heavy_tailed();
        trial_add_cell(trial, cell.pattern, cell.bytes, exp(time), reference);
    }
    if (g_str_equal(plan->phase, "confirm") && trial->choice->len > 0)
        machine.challenger_gain = true_gain(plan->cells, trial->choice);
    return true;
}

static void show_nothing(G_GNUC_UNUSED const char *stage, G_GNUC_UNUSED const char *step, G_GNUC_UNUSED double left)
{
}

static bool has_choice(const TextMap *choice, const char *knob, const char *value)
{
    return g_strcmp0(text_map_get(choice, knob), value) == 0;
}

static bool is_eager(const TextMap *choice, Traffic cell)
{
    const char *limit = text_map_get(choice, "limit");
    return cell.bytes <= (limit ? g_ascii_strtoll(limit, NULL, 10) : 1024);
}

static double nothing_differs(G_GNUC_UNUSED const TextMap *choice, G_GNUC_UNUSED Traffic cell)
{
    return 0;
}

/* 31 of the 42 cells are above the default limit, so this is a gain of 1.2 over all. */
static double one_scheme_gains(const TextMap *choice, Traffic cell)
{
    return has_choice(choice, "large", "b") && !is_eager(choice, cell) ? -log(1.2) * 42 / 31 : 0;
}

/* The curves cross between 16 and 32 KiB, and scheme c is the better one. */
static double curves_cross(const TextMap *choice, Traffic cell)
{
    if (is_eager(choice, cell))
        return cell.bytes <= 16384 ? -0.6 : 0.15;
    return has_choice(choice, "large", "c") ? -0.2 : 0;
}

static double fast_but_for_one_cell(const TextMap *choice, Traffic cell)
{
    return !has_choice(choice, "large", "b") || is_eager(choice, cell) ? 0 : cell.bytes == 4 * MIB ? log(2) : -0.5;
}

typedef struct {
    int claimed;
    int compared;
    int covered;
    int best_picks;
    int64_t most_launches;
    double largest_true_gain;
} Tally;

static void run_once(Tuner *tuner, const Library *library, Tally *tally)
{
    g_autoptr(Tuning) tuning = tuning_new(library);
    g_autoptr(Terms) terms = terms_new(tuner, library);
    g_autoptr(Testbed) testbed = testbed_new(tuner, tuning, terms, NULL, false);
    testbed->launch = launch_synthetic;
    testbed->deadline = tuner->deadline;
    g_autoptr(Advice) advice = advisor_advise(&terms->situation, "toy", NULL, NULL);
    TrialPlan plan = {.phase = "baseline", .stage = "", .transport = "toy", .advice = advice, .cells = testbed->cells};
    g_autoptr(Trial) trial = testbed_launch(testbed, &plan, NULL);
    PathResult *result = tuning_add_path(tuning, advice);
    assert_true(race(testbed, &(Baseline){advice, trial}, result, NULL));

    Gain gain = result->advice->gain;
    double truth = true_gain(testbed->cells, result->advice->choice);
    assert_true(gain_is_confirmed(gain) || result->advice->choice->len == 0);
    tally->claimed += gain_is_confirmed(gain);
    tally->compared += gain.pairs > 0;
    tally->covered += gain.pairs > 0 && gain.low <= machine.challenger_gain && machine.challenger_gain <= gain.high;
    tally->best_picks +=
        has_choice(result->advice->choice, "limit", "16384") && has_choice(result->advice->choice, "large", "c");
    tally->most_launches = MAX(tally->most_launches, result->search_launches);
    tally->largest_true_gain = MAX(tally->largest_true_gain, truth);
}

static Tally simulate(double (*truth)(const TextMap *, Traffic), int runs)
{
    g_autofree char *folder = g_dir_make_tmp("race-XXXXXX", NULL);
    assert_true(file_write(folder, "toy.xml", rules, NULL));
    g_setenv("IBTUNE_RULES", folder, TRUE);
    g_autoptr(Knowledge) knowledge = knowledge_load(NULL);
    folder_remove(folder);
    assert_non_null(knowledge);
    g_autoptr(Library) library = library_new("openmpi", "4.1.4");
    library->environment = g_new0(char *, 1);
    g_autoptr(Node) node = node_new("n1");
    g_autoptr(TextMap) none = text_map_new();
    g_autoptr(Findings) findings = findings_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    Tuner tuner = {.knowledge = knowledge,
                   .weakest = node,
                   .ranks = 2,
                   .ppn = 2,
                   .tolerance = 1.25,
                   .request = {none, none, false},
                   .deadline = monotonic_seconds() + 1e6,
                   .hooks = &(TunerHooks){.show_progress = show_nothing},
                   .findings = findings};
    Tally tally = {0};
    for (tuner.run = 1; tuner.run <= runs; tuner.run++) {
        machine = (Machine){random, 0, g_rand_boolean(random), truth, 1};
        run_once(&tuner, library, &tally);
    }
    print_message("of %d runs, %d compared, %d claimed a gain, and %d intervals held the truth\n", runs, tally.compared,
                  tally.claimed, tally.covered);
    return tally;
}

static void equal_candidates_are_seldom_called_a_gain(void **state G_GNUC_UNUSED)
{
    Tally tally = simulate(nothing_differs, RUNS);
    assert_in_range(tally.claimed, 0, 65);
    assert_true(tally.compared > RUNS / 2 && tally.covered >= 0.93 * tally.compared);
}

static void a_gain_of_a_fifth_is_found_and_its_interval_holds(void **state G_GNUC_UNUSED)
{
    Tally tally = simulate(one_scheme_gains, RUNS);
    assert_float_equal(tally.largest_true_gain, 1.2, 0.001);
    assert_in_range(tally.claimed, 800, RUNS);
    assert_in_range(tally.covered, 930, RUNS);
}

static void a_threshold_is_found_where_the_curves_cross_in_ten_launches(void **state G_GNUC_UNUSED)
{
    Tally tally = simulate(curves_cross, 100);
    assert_in_range(tally.best_picks, 95, 100);
    assert_in_range(tally.most_launches, 3, 10);
}

static void one_slow_cell_vetoes_a_candidate_that_is_faster_overall(void **state G_GNUC_UNUSED)
{
    assert_float_equal(simulate(fast_but_for_one_cell, 100).largest_true_gain, 1, 0.001);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_candidates_are_seldom_called_a_gain),
        cmocka_unit_test(a_gain_of_a_fifth_is_found_and_its_interval_holds),
        cmocka_unit_test(a_threshold_is_found_where_the_curves_cross_in_ten_launches),
        cmocka_unit_test(one_slow_cell_vetoes_a_candidate_that_is_faster_overall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
