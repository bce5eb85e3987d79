/* In each of the four dimensions, other measurements give other advice. */
#include "rules/candidates.h"
#include "rules_fixture.h"

#define FAILED 0
#define SHALLOW "P,128,256,192,128:S,12288,256,240,64:S,65536,256,240,64"
#define DEEP "P,128,256,192,128:S,2048,1024,1008,64:S,12288,1024,1008,64:S,65536,1024,1008,64"

static void add(Sweep *sweep, Dimension dimension, const char *candidate, const char *pattern, int64_t bytes,
                double seconds)
{
    SweepPoint *point = sweep_add(sweep, dimension, candidate, pattern, bytes);
    point->seconds = seconds;
    point->failure = seconds == FAILED ? g_strdup("failed") : NULL;
}

static Advice *advice_from(const Sweep *sweep)
{
    g_autoptr(Site) site = site_new();
    g_autoptr(Verdict) verdict = verdict_from_sweep(sweep);
    site->situation.verdict = verdict;
    g_autoptr(GError) error = NULL;
    g_autoptr(TextMap) choice = candidates_measured_choice(&site->situation, "openib", NULL, &error);
    assert_no_error(error);
    return site_advise(site, "openib", choice);
}

static void assert_measured(const Advice *advice, const char *name, const char *value)
{
    assert_string_equal(advised(advice, name), value);
    assert_int_equal(advice_find(advice, name)->basis, BASIS_MEASURED);
}

static Advice *after_queue_sweep(double shallow_seconds, double deep_seconds)
{
    g_autoptr(Sweep) sweep = sweep_new();
    add(sweep, DIMENSION_QUEUES, SHALLOW, "burst", KIB, shallow_seconds);
    add(sweep, DIMENSION_QUEUES, DEEP, "burst", KIB, deep_seconds);
    return advice_from(sweep);
}

static void the_faster_queues_are_advised(void **state G_GNUC_UNUSED)
{
    g_autoptr(Advice) shallow = after_queue_sweep(1, 2);
    g_autoptr(Advice) deep = after_queue_sweep(2, 1);
    assert_measured(shallow, "btl_openib_receive_queues", SHALLOW);
    assert_measured(deep, "btl_openib_receive_queues", DEEP);
}

/* A copy takes one unit of time for each byte. */
static Advice *after_eager_sweep(double rendezvous_time)
{
    g_autoptr(Sweep) sweep = sweep_new();
    for (int64_t bytes = KIB; bytes <= 256 * KIB; bytes *= 2) {
        add(sweep, DIMENSION_EAGER, "copy", "reused", bytes, (double)bytes);
        add(sweep, DIMENSION_EAGER, "rendezvous", "reused", bytes, rendezvous_time);
    }
    return advice_from(sweep);
}

static void the_eager_limit_follows_the_crossing_but_only_upwards(void **state G_GNUC_UNUSED)
{
    g_autoptr(Advice) at_2_kib = after_eager_sweep(3000);
    g_autoptr(Advice) at_16_kib = after_eager_sweep(20000);
    g_autoptr(Advice) at_32_kib = after_eager_sweep(40000);
    assert_string_equal(advised(at_2_kib, "btl_openib_eager_limit"), "unset");
    assert_measured(at_16_kib, "btl_openib_eager_limit", "16448");
    assert_measured(at_32_kib, "btl_openib_eager_limit", "32832");
    assert_contains(advised(at_32_kib, "btl_openib_receive_queues"), ":S,32832,");
}

static Advice *after_cache_sweep(double uncached_seconds)
{
    g_autoptr(Sweep) sweep = sweep_new();
    add(sweep, DIMENSION_CACHE, "0", "reused", MIB, uncached_seconds);
    add(sweep, DIMENSION_CACHE, "unlimited", "reused", MIB, 1);
    return advice_from(sweep);
}

static void a_cache_that_gains_nothing_is_turned_off(void **state G_GNUC_UNUSED)
{
    g_autoptr(Advice) dear = after_cache_sweep(3);
    g_autoptr(Advice) cheap = after_cache_sweep(1.01);
    assert_string_equal(advised(dear, "mpi_leave_pinned"), "unset");
    assert_measured(cheap, "mpi_leave_pinned", "0");
}

/* The times of one message, whole and in pieces of 256 KiB. */
static Advice *after_rdma_sweep(double whole_read, double split_read, double whole_write, double split_write)
{
    g_autoptr(Sweep) sweep = sweep_new();
    add(sweep, DIMENSION_RDMA, "16777216", "read", 16 * MIB, whole_read);
    add(sweep, DIMENSION_RDMA, "262144", "read", 16 * MIB, split_read);
    add(sweep, DIMENSION_RDMA, "16777216", "write", 16 * MIB, whole_write);
    add(sweep, DIMENSION_RDMA, "262144", "write", 16 * MIB, split_write);
    return advice_from(sweep);
}

static void transfers_are_split_where_large_ones_fail_or_lose(void **state G_GNUC_UNUSED)
{
    g_autoptr(Advice) even = after_rdma_sweep(1, 1, 1, 1);
    assert_string_equal(advised(even, "btl_openib_get_limit"), "unset");
    assert_string_equal(advised(even, "btl_openib_rdma_pipeline_frag_size"), "unset");
    assert_string_equal(advised(even, "btl_openib_flags"), "unset");

    g_autoptr(Advice) large_reads_fail = after_rdma_sweep(FAILED, 1, 1, 1);
    assert_measured(large_reads_fail, "btl_openib_get_limit", "262144");
    g_autoptr(Advice) large_writes_lose = after_rdma_sweep(1, 1, 3, 1);
    assert_measured(large_writes_lose, "btl_openib_rdma_pipeline_frag_size", "262144");
}

static void an_rdma_operation_that_fails_is_not_used(void **state G_GNUC_UNUSED)
{
    g_autoptr(Advice) no_reads = after_rdma_sweep(FAILED, FAILED, 1, 1);
    g_autoptr(Advice) neither = after_rdma_sweep(FAILED, FAILED, FAILED, FAILED);
    assert_measured(no_reads, "btl_openib_flags", "307");
    assert_measured(neither, "btl_openib_flags", "305");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_faster_queues_are_advised),
        cmocka_unit_test(the_eager_limit_follows_the_crossing_but_only_upwards),
        cmocka_unit_test(a_cache_that_gains_nothing_is_turned_off),
        cmocka_unit_test(transfers_are_split_where_large_ones_fail_or_lose),
        cmocka_unit_test(an_rdma_operation_that_fails_is_not_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
