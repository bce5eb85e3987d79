#include "tuner/statistics.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

/* The machine's speed drifts from pair to pair, which pairing must cancel. */
static Gain gain_of(const double *log_gains, size_t pairs)
{
    LaunchTime baseline[MOST_PAIRS];
    LaunchTime challenger[MOST_PAIRS];
    for (size_t i = 0; i < pairs; i++) {
        challenger[i] = (LaunchTime){.score = (double)(i % 3)};
        baseline[i] = (LaunchTime){.score = challenger[i].score + log_gains[i]};
    }
    return gain_from_pairs(baseline, challenger, pairs);
}

static void six_pairs_give_the_whole_range(void **state G_GNUC_UNUSED)
{
    Gain gain = gain_of((double[]){0.3, 0.1, 0.6, 0.2, 0.5, 0.4}, 6);
    assert_float_equal(log(gain.low), 0.1, 1e-6);
    assert_float_equal(log(gain.median), 0.35, 1e-6);
    assert_float_equal(log(gain.high), 0.6, 1e-6);
    assert_int_equal(gain.pairs, 6);
}

/* Of the 45 averages of two pairs, the interval runs from the 6th to the 40th. */
static void nine_pairs_give_an_interval_within_the_range(void **state G_GNUC_UNUSED)
{
    Gain gain = gain_of((double[]){0.952, -0.147, 1.022, 0.43, 0.62, 0.59, 0.49, -0.08, 0.01}, 9);
    assert_float_equal(log(gain.low), 0.01, 1e-6);
    assert_float_equal(log(gain.median), 0.46, 1e-6);
    assert_float_equal(log(gain.high), 0.786, 1e-6);
}

/* Pair i has rank i + 1, and the ranks of those that lose add up to `lost_ranks`. */
static bool is_confirmed_with(size_t pairs, size_t lost_ranks)
{
    double log_gains[MOST_PAIRS];
    for (size_t rank = pairs; rank > 0; rank--) {
        bool loses = rank <= lost_ranks;
        lost_ranks -= loses ? rank : 0;
        log_gains[rank - 1] = (loses ? -0.01 : 0.01) * (double)rank;
    }
    return gain_is_confirmed(gain_of(log_gains, pairs));
}

static void a_gain_is_confirmed_up_to_the_critical_rank_sum(void **state G_GNUC_UNUSED)
{
    /* Wilcoxon's two-sided test at 5%. */
    static const struct {
        size_t pairs;
        size_t critical;
    } table[] = {{6, 0}, {7, 2}, {8, 3}, {9, 5}, {10, 8}, {15, 25}, {20, 52}, {30, 137}};
    for (size_t i = 0; i < G_N_ELEMENTS(table); i++) {
        assert_true(is_confirmed_with(table[i].pairs, table[i].critical));
        assert_false(is_confirmed_with(table[i].pairs, table[i].critical + 1));
    }
}

static void equal_times_are_a_tie(void **state G_GNUC_UNUSED)
{
    assert_false(gain_is_confirmed(gain_of((double[6]){0}, 6)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(six_pairs_give_the_whole_range),
        cmocka_unit_test(nine_pairs_give_an_interval_within_the_range),
        cmocka_unit_test(a_gain_is_confirmed_up_to_the_critical_rank_sum),
        cmocka_unit_test(equal_times_are_a_tie),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
