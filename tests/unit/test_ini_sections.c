/* Advice for a job that spans several kinds of adapter. */
#include "model/ini_section.h"
#include "model/mca_files.h"
#include "reports/site_files.h"
#include "rules_fixture.h"

static Advice *advise_both(Site *first, const Site *second)
{
    g_autoptr(GPtrArray) kinds = g_ptr_array_new();
    g_ptr_array_add(kinds, first->node);
    g_ptr_array_add(kinds, second->node);
    first->situation.kinds = kinds;
    Advice *advice = site_advise(first, "openib", NULL);
    first->situation.kinds = NULL;
    return advice;
}

static void each_adapter_has_its_own_section(G_GNUC_UNUSED void **state)
{
    g_autoptr(Site) newer = site_new();
    g_autoptr(Site) older = site_new();
    older->device->part_id = 4099;
    older->device->max_inline_bytes = 64;
    older->port->active_mtu = 1024;
    g_autoptr(Advice) advice = advise_both(newer, older);
    assert_string_equal(advised(advice, "713:4099/mtu"), "1024");
    assert_string_equal(advised(advice, "713:4119/mtu"), "4096");
    assert_string_equal(advised(advice, "713:4099/max_inline_data"), "64");
    assert_string_equal(advised(advice, "713:4119/max_inline_data"), "unset");
    assert_string_equal(advised(advice, "mtu"), "unset");

    g_autoptr(Advice) alone = site_advise(older, "openib", NULL);
    const Advice *joined = advice;
    assert_string_equal(advice_counterpart(joined, alone, advice_find(alone, "mtu"))->name, "713:4099/mtu");

    g_autofree char *text = NULL;
    assert_true(site_files_write(newer->library, advice, ".", NULL));
    assert_true(g_file_get_contents(DEVICE_INI_NAME, &text, NULL, NULL));
    assert_true(g_regex_match_simple("\\[ibtune 713 4099].*\nvendor_part_id = 4099\n.*\nmtu = 1024\n.*"
                                     "\\[ibtune 713 4119].*\nvendor_part_id = 4119\n.*\nmtu = 4096\n",
                                     text, G_REGEX_DOTALL, 0));
}

static void classes_with_one_adapter_share_the_lesser_values(G_GNUC_UNUSED void **state)
{
    g_autoptr(Site) wide = site_new();
    g_autoptr(Site) narrow = site_new();
    narrow->port->active_mtu = 2048;
    g_autoptr(Advice) one_way = advise_both(wide, narrow);
    g_autoptr(Advice) other_way = advise_both(narrow, wide);
    assert_string_equal(advised(one_way, "mtu"), "2048");
    assert_string_equal(advised(other_way, "mtu"), "2048");
}

static void queues_suit_a_kind_that_may_lack_shared_ones(G_GNUC_UNUSED void **state)
{
    g_autoptr(Site) known = site_new();
    g_autoptr(Site) strange = site_new();
    g_free(strange->device->name);
    strange->device->name = g_strdup("new_0");
    strange->device->vendor_id = 0xabcd;
    strange->device->srq = UNKNOWN;
    g_autoptr(Advice) advice = advise_both(known, strange);
    assert_true(g_regex_match_simple("^P[^S]*$", advised(advice, "btl_openib_receive_queues"), 0, 0));
    assert_string_equal(advised(advice, "43981:4119/use_eager_rdma"), "0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DB_TEST(each_adapter_has_its_own_section),
        DB_TEST(classes_with_one_adapter_share_the_lesser_values),
        DB_TEST(queues_suit_a_kind_that_may_lack_shared_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
