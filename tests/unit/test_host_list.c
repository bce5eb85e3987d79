#include "model/base.h"
#include "model/host_list.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static void assert_folds(const char *names, const char *expected)
{
    g_auto(GStrv) hosts = g_strsplit(names, " ", -1);
    g_autofree char *folded = hosts_fold((const char *const *)hosts);
    assert_string_equal(folded, expected);
}

static void neighbours_become_ranges(void **state G_GNUC_UNUSED)
{
    assert_folds("n03 n01 login n07 n02 n02", "login,n[01-03,07]");
    assert_folds("r1n1 r2n1 r1n2 r1n", "r1n,r1n[1-2],r2n1");
    assert_folds("", "");
}

static void padding_is_kept(void **state G_GNUC_UNUSED)
{
    assert_folds("n9 n10 n11", "n[9-11]");
    assert_folds("n9 n010", "n[9,010]");
    assert_folds("n1 n02 n099 n100", "n[1,02,099-100]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(neighbours_become_ranges), cmocka_unit_test(padding_is_kept)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
