#include "model/expectation.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static void items_come_repeated_or_with_commas(void **state G_GNUC_UNUSED)
{
    g_auto(ClusterExpectation) expected = {0};
    assert_true(expectation_parse(&expected, (char *[]){"nodes=64,rate=2.5", "firmware=20.31.1014", NULL}, NULL));
    assert_int_equal(expected.nodes, 64);
    assert_int_equal(expected.rate_mbps, 2500);
    assert_int_equal(expected.ports, UNKNOWN);
    assert_string_equal(expected.firmware, "20.31.1014");
}

static int64_t bandwidth_of(char *text)
{
    g_auto(ClusterExpectation) expected = {0};
    assert_true(expectation_parse(&expected, (char *[]){text, NULL}, NULL));
    return expected.bandwidth;
}

static void bandwidth_is_in_bytes_or_bits(void **state G_GNUC_UNUSED)
{
    assert_int_equal(bandwidth_of("bandwidth=11G"), 11000000000);
    assert_int_equal(bandwidth_of("bandwidth=90Gbit"), 11250000000);
    assert_int_equal(bandwidth_of("bandwidth=8Mb/s"), 1000000);
    assert_int_equal(bandwidth_of("bandwidth=1.5GiB/s"), 3 * GIB / 2);
}

static void nonsense_is_refused(void **state G_GNUC_UNUSED)
{
    char *texts[] = {"",          "nodes",    "nodes=0",       "ports=1.5",
                     "rate=fast", "colour=1", "bandwidth=100", "bandwidth=999999999999G",
                     "firmware="};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_auto(ClusterExpectation) expected = {0};
        g_autoptr(GError) error = NULL;
        assert_false(expectation_parse(&expected, (char *[]){texts[i], NULL}, &error));
        assert_int_equal(error->code, ERROR_INPUT);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(items_come_repeated_or_with_commas),
        cmocka_unit_test(bandwidth_is_in_bytes_or_bits),
        cmocka_unit_test(nonsense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
