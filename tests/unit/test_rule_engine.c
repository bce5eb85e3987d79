#include "model/files.h"
#include "rules_fixture.h"

static void write_site_rules(const char *text)
{
    assert_true(file_write(".", "site.xml", text, NULL));
    g_setenv("IBTUNE_RULES", ".", TRUE);
}

static int forget_site_rules(void **state)
{
    g_unsetenv("IBTUNE_RULES");
    return leave_scratch_folder(state);
}

#define SITE_TEST(test) cmocka_unit_test_setup_teardown(test, enter_scratch_folder, forget_site_rules)

static void assert_expands(const Site *site, const char *template, const char *expected)
{
    g_autoptr(Scope) scope = scope_new(&site->situation, "openib");
    const Element *source = knowledge_find(site->situation.knowledge, "let", NULL, "KiB");
    g_autofree char *text = scope_expand(scope, source, template);
    assert_no_error(scope->mistake);
    assert_string_equal(text, expected);
}

static void the_built_in_files_pass_the_checks_for_a_sites(void **state G_GNUC_UNUSED)
{
    g_autoptr(Knowledge) knowledge = knowledge_load_topics("catalogue settings logs ranks", NULL);
    g_autoptr(GError) error = NULL;
    bool valid = knowledge_check_built_in(knowledge, &error);
    assert_no_error(error);
    assert_true(valid);
}

static void a_site_file_adds_and_overrides(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) plain = site_new();
    g_autoptr(Advice) before = site_advise(plain, "openib", NULL);
    assert_string_equal(advised(before, "btl_openib_allow_ib"), "1");
    assert_string_equal(advised(before, "btl_openib_gid_index"), "unset");

    write_site_rules("<rules transport='openib'>"
                     "<rule id='allow-infiniband'/>"
                     "<rule id='our-gid'><set name='btl_openib_gid_index'>3</set>"
                     "<because>The fabric of {node/@host} <!-- since May --> is routed.</because></rule>"
                     "</rules>");
    g_autoptr(Site) site = site_new();
    g_autoptr(Advice) after = site_advise(site, "openib", NULL);
    assert_string_equal(advised(after, "btl_openib_allow_ib"), "unset");
    assert_string_equal(advised(after, "btl_openib_gid_index"), "3");
    assert_string_equal(advice_find(after, "btl_openib_gid_index")->reason, "The fabric of node1 is routed.");
}

static void a_malformed_site_file_is_refused_with_its_line(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *text;
        const char *place;
    } cases[] = {
        {"", "site.xml:1: "},
        {"btl = self\n", "site.xml:1: "},
        {"<rules>\n<let id='a'>\n</rules>\n", "site.xml:3: "},
        {"<rules>\n\n<advice id='a'/>\n</rules>\n", "site.xml:3: "},
        {"<rules>\n<let id='a' select='1 +'/>\n</rules>\n", "site.xml:2: '1 +' is not an XPath expression"},
        {"<rules>\n<transport id='a' between='nodes'><proof lacks='(tcp'/></transport></rules>",
         "site.xml:2: '(tcp' is not a regular expression"},
        {"<rules>\n<rule id='a'/></rules>", "site.xml:2: this must stand inside"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_site_rules(cases[i].text);
        g_autoptr(GError) error = NULL;
        assert_null(knowledge_load(&error));
        assert_true(g_error_matches(error, IBTUNE_ERROR, ERROR_INPUT));
        assert_contains(error->message, cases[i].place);
    }
}

static void a_site_file_cannot_pull_in_another_file(void **state G_GNUC_UNUSED)
{
    assert_true(file_write(".", "other.txt", "1", NULL));
    write_site_rules("<!DOCTYPE rules [<!ENTITY other SYSTEM 'other.txt'>]>\n<rules><let id='a'>&other;</let></rules>");
    g_autoptr(GError) error = NULL;
    assert_null(knowledge_load(&error));
    assert_contains(error->message, "site.xml:");
    assert_contains(error->message, "DOCTYPE");
}

static void a_mistake_met_in_evaluation_names_its_line(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *definition;
        const char *message;
    } cases[] = {
        {"<let id='mine' select='$nowhere'/>", "unknown variable"},
        {"<let id='mine' select='nothing(1)'/>", "nothing(1)"},
        {"<let id='mine' select='if(1)'/>", "if(1)"},
        {"<let id='mine' select='$mine + $mine'/>", "defined by itself"},
        {"<let id='mine'>{1 + 1</let>", "not closed"},
        {"<let id='mine' select=\"matches('a', '(a')\"/>", "a bad pattern"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf(
            "<rules transport='openib'>\n%s\n<rule id='ours' when='$mine'/></rules>", cases[i].definition);
        write_site_rules(text);
        g_autoptr(Site) site = site_new();
        g_autoptr(GError) error = NULL;
        assert_null(advisor_advise(&site->situation, "openib", NULL, &error));
        assert_contains(error->message, "site.xml:2: ");
        assert_contains(error->message, cases[i].message);
    }
}

static void a_text_that_keeps_doubling_is_refused(void **state G_GNUC_UNUSED)
{
    g_autoptr(GString) text = g_string_new("<rules transport='openib'><let id='a0'>abcdefgh</let>");
    for (int i = 1; i <= 36; i++)
        g_string_append_printf(text, "<let id='a%d' select='concat($a%d, $a%d)'/>", i, i - 1, i - 1);
    write_site_rules(g_string_append(text, "<rule id='ours' when='$a36'/></rules>")->str);
    g_autoptr(Site) site = site_new();
    g_autoptr(GError) error = NULL;
    assert_null(advisor_advise(&site->situation, "openib", NULL, &error));
    assert_contains(error->message, "site.xml:1: a text of more than 16 MiB");
}

static void a_rule_that_needs_an_unknown_fact_is_skipped(void **state G_GNUC_UNUSED)
{
    write_site_rules("<rules transport='openib'>"
                     "<rule id='ours' needs='device/@numa_node' when='not(device/@numa_node > 0)'>"
                     "<set name='btl_openib_gid_index'>3</set></rule></rules>");
    g_autoptr(Site) site = site_new();
    g_autoptr(Advice) unknown = site_advise(site, "openib", NULL);
    assert_string_equal(advised(unknown, "btl_openib_gid_index"), "unset");
    site->device->numa_node = 0;
    g_autoptr(Advice) known = site_advise(site, "openib", NULL);
    assert_string_equal(advised(known, "btl_openib_gid_index"), "3");
}

static void large_numbers_print_as_integers(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) site = site_new();
    assert_expands(site, "{2 * $GiB} {1024 * $GiB + 1}", "2147483648 1099511627777");
    assert_expands(site, "{node/@ram_bytes div 3}", "45812984490");
    assert_expands(site, "{$unlimited * 2} {bytes($memlock)}", "9223372036854775807 unlimited");
}

static void version_ranges_order_by_number(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *version;
        const char *inside;
    } cases[] = {
        {"1.2.9", "0"}, {"1.3", "1"},    {"1.6.4", "1"}, {"1.6.5", "0"},    {"1.8.8", "0"},
        {"1.9.0", "1"}, {"1.10.7", "1"}, {"2.1.6", "0"}, {"4.0.0rc1", "1"}, {"10.0", "1"},
    };
    g_autoptr(Site) site = site_new();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        site_use_version(site, cases[i].version);
        assert_expands(site, "{version-in('1.3-1.6.4 1.9-1.10 4-')}", cases[i].inside);
    }
}

static void functions_pass_over_what_is_unknown(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) site = site_new();
    assert_expands(site, "{min(device/@numa_node, 7, 9)} {max(device/@numa_node, 7, 9)}", "7 9");
    assert_expands(site, "{known(device/@numa_node, node/@gpus, 5)}", "0");
    assert_expands(site, "[{device/@numa_node + 1}]", "[]");
}

static void component_lists_keep_their_kind(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) site = site_new();
    assert_expands(site, "{allows('', 'a')} {allows('^a,b', 'b')} {allows('ab,c', 'a')}", "1 0 0");
    assert_expands(site, "{allowing('^a,b', 'a')} {allowing('^a', 'a')} {allowing('b', 'a')}", "^b ^none b,a");
    assert_expands(site, "{excluding('', 'a')} {excluding('^b', 'a')} {excluding('a,b', 'a')}", "^a ^b,a b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITE_TEST(the_built_in_files_pass_the_checks_for_a_sites),
        SITE_TEST(a_site_file_adds_and_overrides),
        SITE_TEST(a_malformed_site_file_is_refused_with_its_line),
        SITE_TEST(a_site_file_cannot_pull_in_another_file),
        SITE_TEST(a_mistake_met_in_evaluation_names_its_line),
        SITE_TEST(a_text_that_keeps_doubling_is_refused),
        SITE_TEST(a_rule_that_needs_an_unknown_fact_is_skipped),
        SITE_TEST(large_numbers_print_as_integers),
        SITE_TEST(version_ranges_order_by_number),
        SITE_TEST(functions_pass_over_what_is_unknown),
        SITE_TEST(component_lists_keep_their_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
