/* Differences in speed, on seeded synthetic runs. It prints the rates that docs/performance.md gives. */
#include "tuner/history/compare.h"
#include "tuner/history/noise.h"
#include "tuner/history/series.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define REPEATS 4000

static double normal(GRand *dice)
{
    return sqrt(-2 * log(1 - g_rand_double(dice))) * cos(2 * G_PI * g_rand_double(dice));
}

/* One launch in twenty is disturbed, and takes half as long again. */
static GArray *launches(GRand *dice, int count, double factor, double drift, double scatter)
{
    GArray *times = launch_times_new();
    double level = log(factor) + drift * normal(dice);
    for (int i = 0; i < count; i++) {
        LaunchTime time = {level + scatter * normal(dice) + (g_rand_double(dice) < 0.05 ? log(1.5) : 0), 0};
        g_array_append_val(times, time);
    }
    return times;
}

static double share_called(double factor, double drift, double scatter)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    int called = 0;
    for (int i = 0; i < REPEATS; i++) {
        g_autoptr(GArray) before = launches(dice, 8, 1, drift, scatter);
        g_autoptr(GArray) after = launches(dice, 4, factor, drift, scatter);
        called += difference_of_launches(before, after).verdict != SPEED_WITHIN_NOISE;
    }
    print_message("true factor %.2f, drift %.2f, scatter %.2f: called in %.1f%%\n", factor, drift, scatter,
                  100.0 * called / REPEATS);
    return (double)called / REPEATS;
}

static void noise_is_seldom_called_and_a_real_loss_mostly(G_GNUC_UNUSED void **state)
{
    assert_true(share_called(1, 0.03, 0.02) < 0.02);
    assert_true(share_called(1, 0.03, 0.2) < 0.02);
    assert_true(share_called(1, 0.05, 0.05) < 0.05);
    assert_true(share_called(1, 0.1, 0.05) < 0.25);
    assert_true(share_called(1.5, 0.03, 0.05) > 0.9);
}

static RunRecord *empty_run(void)
{
    RunSummary *summary = g_new0(RunSummary, 1);
    summary->kind = g_strdup("verify");
    summary->status = g_strdup("done");
    return run_record_new(summary);
}

static void add_launches(ClassRecord *class, const char *phase, int64_t ranks, int64_t bytes, double seconds,
                         double reference)
{
    for (int i = 0; i < 3; i++) {
        Trial *trial = trial_new("vader", phase);
        trial->ranks = trial->ppn = ranks;
        trial_add_cell(trial, "stream", bytes, seconds * (1 + 0.01 * i), reference);
        g_ptr_array_add(class->trials, trial);
    }
}

static RunRecord *run_with(const char *class, const char *phase, int64_t ranks, int64_t bytes, double seconds,
                           double reference)
{
    RunRecord *run = empty_run();
    LibraryRecord *library = run_record_add_library(run, library_new("openmpi", "4.1.4"));
    add_launches(library_record_add_class(library, class), phase, ranks, bytes, seconds, reference);
    return run;
}

/* Takes over `after`. */
static SpeedVerdict verdict_on(RunRecord *after)
{
    g_autoptr(RunRecord) before = run_with("a", "files", 2, 8, 1, 1);
    g_autoptr(Comparison) comparison = compare_runs(before, after);
    run_record_free(after);
    assert_int_equal(comparison->speeds->len, 1);
    return ((SpeedChange *)comparison->speeds->pdata[0])->difference.verdict;
}

static void only_like_is_compared_with_like(G_GNUC_UNUSED void **state)
{
    assert_int_equal(verdict_on(run_with("a", "verify", 2, 8, 2, 1)), SPEED_SLOWER);
    assert_int_equal(verdict_on(run_with("a", "verify", 2, 8, 0.5, 1)), SPEED_FASTER);
    assert_int_equal(verdict_on(run_with("a", "verify", 2, 8, 1.08, 1)), SPEED_WITHIN_NOISE);
    assert_int_equal(verdict_on(run_with("a", "verify", 2, 8, 2, 2)), SPEED_MACHINE_CHANGED);
    assert_int_equal(verdict_on(run_with("a", "verify", 2, 8, 2, 0.5)), SPEED_SLOWER);
    assert_int_equal(verdict_on(run_with("b", "verify", 2, 8, 2, 1)), SPEED_TOO_LITTLE_DATA);
    assert_int_equal(verdict_on(run_with("a", "verify", 4, 8, 2, 1)), SPEED_TOO_LITTLE_DATA);
    assert_int_equal(verdict_on(run_with("a", "verify", 2, 64, 2, 1)), SPEED_TOO_LITTLE_DATA);
    assert_int_equal(verdict_on(run_with("a", "search", 2, 8, 2, 1)), SPEED_TOO_LITTLE_DATA);
}

static RunRecord *run_of_pairs(GRand *dice, double first_pair_factor)
{
    RunRecord *run = empty_run();
    RailGroup *rail = rail_group_new("ib");
    g_ptr_array_add(run->rails, rail);
    for (size_t i = 0; i < 2000; i++) {
        g_autofree char *host = g_strdup_printf("n%zu", i);
        g_ptr_array_add(run->nodes, node_new(host));
        rail_group_add_member(rail, (RailMember){.node = run->nodes->pdata[i]});
        if (i % 2 == 0)
            continue;
        Pair *pair = rail_group_add_pair(rail, 0, i - 1, i);
        pair->send_latency_seconds = exp(0.05 * normal(dice));
        pair->write_bytes_per_second = exp(0.05 * normal(dice)) / (i == 1 ? first_pair_factor : 1);
    }
    return run;
}

static void one_slow_pair_among_a_thousand_is_named(G_GNUC_UNUSED void **state)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    g_autoptr(RunRecord) before = run_of_pairs(dice, 1);
    g_autoptr(RunRecord) after = run_of_pairs(dice, 4);
    g_autoptr(Comparison) comparison = compare_runs(before, after);
    assert_int_equal(comparison->speeds->len, 3);
    SpeedChange **speeds = (SpeedChange **)comparison->speeds->pdata;
    assert_int_equal(speeds[0]->difference.verdict, SPEED_WITHIN_NOISE);
    assert_int_equal(speeds[1]->difference.verdict, SPEED_WITHIN_NOISE);
    assert_string_equal(speeds[2]->subject, "large writes on ib, pairs among n[0-1]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(noise_is_seldom_called_and_a_real_loss_mostly),
        cmocka_unit_test(only_like_is_compared_with_like),
        cmocka_unit_test(one_slow_pair_among_a_thousand_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
