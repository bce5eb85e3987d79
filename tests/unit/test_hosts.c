#include "launch/host_file.h"
#include "launch/hosts.h"
#include "model/host_list.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <unistd.h>

#include <cmocka.h>

static void lists_expand_in_order(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"b,a,b,A", "b a"},
        {"node[08-10]", "node08 node09 node10"},
        {"n[9-10,3],login.example", "n9 n10 n3 login.example"},
        {"r[1-2]n[1,2]-ib", "r1n1-ib r1n2-ib r2n1-ib r2n2-ib"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(GStrv) hosts = hosts_parse(cases[i][0], NULL);
        assert_non_null(hosts);
        g_autofree char *joined = g_strjoinv(" ", hosts);
        assert_string_equal(joined, cases[i][1]);
    }
}

static void bad_lists_are_input_errors(void **state G_GNUC_UNUSED)
{
    static const char *const lists[] = {
        "",   "a,", ",a",  "a,,b",  "-oX=y", "a b",    "a;b",    "$(a)",           "a:2",
        "n[", "n]", "n[]", "n[1-]", "n[1,",  "n[3-1]", "n[a-c]", "n[1-999999999]", "a[1-999]b[1-999]",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(hosts_parse(lists[i], &error));
        assert_true(g_error_matches(error, IBTUNE_ERROR, ERROR_INPUT));
    }
}

static void long_numbers_fold_into_what_can_be_read(void **state G_GNUC_UNUSED)
{
    g_autofree char *folded = hosts_fold((const char *[]){"n10000000001", "n10000000002", NULL});
    g_auto(GStrv) hosts = hosts_parse(folded, NULL);
    assert_non_null(hosts);
    assert_string_equal(hosts[1], "n10000000002");
}

static void a_host_file_loses_no_host_in_silence(void **state G_GNUC_UNUSED)
{
    static const char *const lines[] = {"a:4,b:4", "a,4", "2001:db8::1"};
    g_autofree char *path = NULL;
    close(g_file_open_tmp(NULL, &path, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(GError) error = NULL;
        assert_true(g_file_set_contents(path, lines[i], -1, NULL));
        assert_null(host_file_read(path, &error));
        assert_non_null(strstr(error->message, lines[i]));
    }
    unlink(path);
}

static void only_our_own_names_are_local(void **state G_GNUC_UNUSED)
{
    assert_true(host_is_local("localhost"));
    assert_true(host_is_local(g_get_host_name()));
    g_autofree char *longer = g_strconcat(g_get_host_name(), "0", NULL);
    g_autofree char *shorter = g_strndup(g_get_host_name(), strlen(g_get_host_name()) - 1);
    assert_false(host_is_local(longer));
    assert_false(host_is_local(shorter));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_expand_in_order),
        cmocka_unit_test(bad_lists_are_input_errors),
        cmocka_unit_test(long_numbers_fold_into_what_can_be_read),
        cmocka_unit_test(a_host_file_loses_no_host_in_silence),
        cmocka_unit_test(only_our_own_names_are_local),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
