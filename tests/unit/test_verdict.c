#include "model/verdict.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define FAILED 0

static SweepPoint *add(Sweep *sweep, Dimension dimension, const char *candidate, const char *pattern, int64_t bytes,
                       double seconds)
{
    SweepPoint *point = sweep_add(sweep, dimension, candidate, pattern, bytes);
    point->seconds = seconds;
    point->failure = seconds == FAILED ? g_strdup("failed") : NULL;
    return point;
}

static void what_was_not_measured_is_unknown(void **state G_GNUC_UNUSED)
{
    g_autoptr(Sweep) sweep = sweep_new();
    g_autoptr(Verdict) verdict = verdict_from_sweep(sweep);
    assert_int_equal(verdict->queue_specs->len, 0);
    assert_int_equal(verdict->eager_bytes, UNKNOWN);
    assert_int_equal(verdict->cache_bytes, UNKNOWN);
    assert_int_equal(verdict->read_bytes, UNKNOWN);
    assert_int_equal(verdict->write_bytes, UNKNOWN);
    assert_int_equal(verdict->write_is_faster, UNKNOWN);
}

static void queues_rank_by_speed_then_by_memory(void **state G_GNUC_UNUSED)
{
    static const char *const names[] = {"big", "middle", "small"};
    static const struct {
        double times[3][2]; /* of small and of large messages */
        const char *ranking;
    } cases[] = {
        {{{1, 100}, {2, 200}, {3, 300}}, "big middle small"},
        {{{2, 200}, {1, 100}, {3, 300}}, "middle big small"},
        {{{1, 100}, {1.02, 103}, {1.05, 106}}, "small middle big"},
        {{{1, 100}, {4, 80}, {9, 900}}, "big middle small"}, /* each size counts alike */
        {{{2, 200}, {3, 300}, {1, FAILED}}, "big middle"},
        {{{FAILED, 1}, {FAILED, FAILED}, {1, FAILED}}, ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Sweep) sweep = sweep_new();
        for (int spec = 0; spec < 3; spec++)
            for (int size = 0; size < 2; size++)
                add(sweep, DIMENSION_QUEUES, names[spec], "burst", KIB << size, cases[i].times[spec][size])
                    ->pinned_bytes = GIB >> spec;
        g_autoptr(Verdict) verdict = verdict_from_sweep(sweep);
        g_autoptr(GString) ranking = g_string_new(NULL);
        FOR_EACH(const char, spec, verdict->queue_specs)
            g_string_append_printf(ranking, "%s%s", ranking->len ? " " : "", spec);
        assert_string_equal(ranking->str, cases[i].ranking);
    }
}

static void the_eager_limit_is_where_the_curves_cross(void **state G_GNUC_UNUSED)
{
    static const struct {
        double copy[6]; /* from 1 KiB to 32 KiB */
        double reused_rendezvous;
        double fresh_rendezvous;
        int64_t limit;
    } cases[] = {
        {{1, 2, 4, 8, 16, 32}, 5, 5, 4 * KIB},      {{1, 2, 4, 8, 16, 32}, 20, 20, 16 * KIB},
        {{1, 2, 4, 8, 16, 32}, 5, 15, 8 * KIB}, /* dear registration favours copying */
        {{1, 2, 4, 8, 16, 32}, 0.5, 0.5, 0},        {{1, 2, 4, 8, 16, 32}, FAILED, FAILED, 32 * KIB},
        {{1, 900, 4, 8, 16, 32}, 20, 20, 16 * KIB}, /* stray points */
        {{1, 2, 4, 8, 16, 0.1}, 5, 5, 4 * KIB},     {{1, 2, FAILED, 8, 16, 32}, 20, 20, 2 * KIB},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Sweep) sweep = sweep_new();
        for (int size = 0; size < 6; size++) {
            add(sweep, DIMENSION_EAGER, "copy", "reused", KIB << size, cases[i].copy[size]);
            add(sweep, DIMENSION_EAGER, "copy", "fresh", KIB << size, cases[i].copy[size]);
            add(sweep, DIMENSION_EAGER, "rendezvous", "reused", KIB << size, cases[i].reused_rendezvous);
            add(sweep, DIMENSION_EAGER, "rendezvous", "fresh", KIB << size, cases[i].fresh_rendezvous);
        }
        g_autoptr(Verdict) verdict = verdict_from_sweep(sweep);
        assert_int_equal(verdict->eager_bytes, cases[i].limit);
    }
}

static void the_cache_is_the_least_that_loses_nothing(void **state G_GNUC_UNUSED)
{
    static const char *const limits[] = {"0", "1048576", "16777216", "unlimited"};
    static const double fresh[] = {5, 5, 9, 5};
    static const struct {
        double rotating[4];
        int64_t limit;
    } cases[] = {
        {{3, 1, 1.1, 1}, MIB},    {{3, 3, 1, 1}, 16 * MIB},      {{3, 3, 3, 1}, UNLIMITED},
        {{1.1, 1, 1.1, 1}, 0},    {{1, 3, 1, 1}, 16 * MIB}, /* a lucky small cache */
        {{3, 3, 1, 9}, 16 * MIB},                           /* an unlucky unlimited one */
        {{3, 3, 3, FAILED}, 0},   {{3, 1, FAILED, FAILED}, MIB}, {{1, FAILED, 1, 1}, 16 * MIB},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Sweep) sweep = sweep_new();
        for (size_t limit = G_N_ELEMENTS(limits); limit-- > 0;) {
            add(sweep, DIMENSION_CACHE, limits[limit], "rotating", KIB, cases[i].rotating[limit]);
            add(sweep, DIMENSION_CACHE, limits[limit], "fresh", KIB, fresh[limit]);
        }
        g_autoptr(Verdict) verdict = verdict_from_sweep(sweep);
        assert_int_equal(verdict->cache_bytes, cases[i].limit);
    }
}

static void rdma_is_limited_only_on_clear_evidence(void **state G_GNUC_UNUSED)
{
    static const char *const limits[] = {"65536", "262144", "1048576", "4194304"};
    static const struct {
        double read[4];
        double write[4];
        int64_t read_bytes;
        int64_t write_bytes;
        int64_t write_is_faster;
    } cases[] = {
        {{1.2, 1, 0.9, 1.2}, {1, 1, 1, 1}, UNLIMITED, UNLIMITED, 0},
        {{1, 1, 3, 3}, {1, 1, 1, 2}, 256 * KIB, MIB, 0},
        {{1, 1, 9, 1}, {1, 1, 1, 1}, UNLIMITED, UNLIMITED, 0}, /* a stray point */
        {{1, 1, 1, FAILED}, {1, FAILED, 1, 1}, MIB, 64 * KIB, 0},
        {{2, 2, 2, 2}, {1, 1, 1, 1}, UNLIMITED, UNLIMITED, 1},
        {{FAILED, FAILED, FAILED, FAILED}, {1, 1, 1, 1}, 0, UNLIMITED, 1},
        {{1, 1, 1, 1}, {FAILED, FAILED, FAILED, FAILED}, UNLIMITED, 0, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Sweep) sweep = sweep_new();
        for (size_t limit = 0; limit < G_N_ELEMENTS(limits); limit++) {
            add(sweep, DIMENSION_RDMA, limits[limit], "read", 4 * MIB, cases[i].read[limit]);
            add(sweep, DIMENSION_RDMA, limits[limit], "write", 4 * MIB, cases[i].write[limit]);
        }
        g_autoptr(Verdict) verdict = verdict_from_sweep(sweep);
        assert_int_equal(verdict->read_bytes, cases[i].read_bytes);
        assert_int_equal(verdict->write_bytes, cases[i].write_bytes);
        assert_int_equal(verdict->write_is_faster, cases[i].write_is_faster);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_was_not_measured_is_unknown),
        cmocka_unit_test(queues_rank_by_speed_then_by_memory),
        cmocka_unit_test(the_eager_limit_is_where_the_curves_cross),
        cmocka_unit_test(the_cache_is_the_least_that_loses_nothing),
        cmocka_unit_test(rdma_is_limited_only_on_clear_evidence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
