#include "model/queue_layout.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define FOUR_QUEUES "P,128,256,192,128:S,2048,1024,1008,64:S,12288,1024,1008,64:S,65536,1024,1008,64"

static QueueSpec parsed(const char *text)
{
    QueueSpec spec;
    assert_true(queue_spec_parse(text, &spec, NULL));
    return spec;
}

static void assert_spec(const QueueSpec *spec, const char *expected)
{
    g_autofree char *text = queue_layout_format(spec);
    assert_string_equal(text, expected);
}

static void resizing_keeps_the_sizes_ascending(void **state G_GNUC_UNUSED)
{
    static const struct {
        int64_t eager_bytes;
        int64_t send_bytes;
        const char *expected;
    } cases[] = {
        {32768, 131072, "P,128,8,6,4:P,2048,8,6,4:P,32768,8,6,4:P,131072,8,6,4"},
        {65600, 65600, "P,128,8,6,4:P,2048,8,6,4:P,12288,8,6,4:P,65600,8,6,4"},
        {2048, 65536, "P,128,8,6,4:P,2048,8,6,4:P,65536,8,6,4"},
        {1024, 1024, "P,128,8,6,4:P,1024,8,6,4"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        QueueSpec spec = parsed("P,128,8:P,2048,8:P,12288,8:P,65536,8");
        queue_layout_resize(&spec, cases[i].eager_bytes, cases[i].send_bytes);
        assert_spec(&spec, cases[i].expected);
    }
}

static void capping_scales_watermarks_and_windows(void **state G_GNUC_UNUSED)
{
    QueueSpec spec = parsed("P,128,256,192,128:P,1024,8,6,4:S,65536,1024,1008,64");
    queue_layout_cap(&spec, 16, 64);
    assert_spec(&spec, "P,128,16,12,8:P,1024,8,6,4:S,65536,64,63,16");
}

static void every_cap_leaves_a_spec_that_open_mpi_takes_in_silence(void **state G_GNUC_UNUSED)
{
    for (int64_t depth = 0; depth <= 300; depth++) {
        QueueSpec spec = parsed(FOUR_QUEUES);
        queue_layout_cap(&spec, depth, depth);
        g_autofree char *text = queue_layout_format(&spec);
        Queue first = parsed(text).queues[0];
        assert_true(first.window >= first.count - first.low);
    }
}

static void costs_follow_the_queues_and_the_peers(void **state G_GNUC_UNUSED)
{
    QueueSpec spec = parsed(FOUR_QUEUES);
    assert_int_equal(queue_layout_measure(&spec, "count", 1), 4);
    assert_int_equal(queue_layout_measure(&spec, "last-size", 1), 65536);
    assert_int_equal(queue_layout_measure(&spec, "per-peer-requests", 1), 256 + 4 + 1);
    assert_int_equal(queue_layout_measure(&spec, "shared-requests", 1), 1024 + 64);
    /* Only the per-peer queue grows: 256 buffers and 4 for credits, of 192 bytes each, in whole pages. */
    assert_in_range(queue_layout_measure(&spec, "pinned", 101) - queue_layout_measure(&spec, "pinned", 1),
                    100 * 260 * 192, 2 * 100 * 260 * 192);
    assert_int_equal(queue_layout_measure(&spec, "pinned", UNKNOWN), UNKNOWN);
    assert_int_equal(queue_layout_measure(&spec, "colour", 1), UNKNOWN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(resizing_keeps_the_sizes_ascending),
        cmocka_unit_test(capping_scales_watermarks_and_windows),
        cmocka_unit_test(every_cap_leaves_a_spec_that_open_mpi_takes_in_silence),
        cmocka_unit_test(costs_follow_the_queues_and_the_peers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
