/* Holds the catalogue against what installed libraries list: the one on PATH, and those that the lab has built. */
#include "mpi/family.h"
#include "rules/catalogue.h"
#include "rules/parameter_check.h"
#include "rules/parameter_standing.h"
#include "rules_fixture.h"

#define FEWEST_NAMES 300

/* The same versions, with nothing listed that could overrule the catalogue. */
static Library *by_name_only(const Library *installed)
{
    Library *library = library_new(installed->family, installed->version);
    text_map_set_all(library->facts, installed->facts);
    text_map_remove(library->facts, "listings");
    text_map_remove(library->facts, "connection_managers");
    return library;
}

static void list_warnings(Knowledge *knowledge, const Library *library, const char *name, const char *value,
                          GString *faults)
{
    g_autoptr(Findings) findings = findings_new();
    parameter_check(knowledge, library, name, value, NULL, findings);
    FOR_EACH(const Finding, finding, findings)
        if (finding->severity != SEVERITY_NOTE)
            g_string_append_printf(faults, "%s: %s\n", name, finding->message);
}

static void compare_parameter(Knowledge *knowledge, const Library *library, const char *name, const Parameter *listed,
                              GString *faults)
{
    Standing standing = parameter_standing(knowledge, library, name);
    if (standing == STANDING_UNKNOWN || standing == STANDING_ABSENT)
        g_string_append_printf(faults, "%s is %s\n", name, standing_name(standing));
    else if (standing != STANDING_IDLE)
        list_warnings(knowledge, library, name, listed->value, faults);

    /* One more buffer is listed than was asked for. */
    const Element *entry = catalogue_entry(knowledge, name);
    const char *ours = catalogue_default(entry, catalogue_version(entry, library));
    if (ours && g_strcmp0(listed->source, "default") == 0 && !g_ascii_isalpha(*listed->value) &&
        !g_str_equal(ours, listed->value) && !g_str_equal(name, "btl_openib_eager_rdma_num"))
        g_string_append_printf(faults, "%s defaults to %s, not %s\n", name, listed->value, ours);
}

static void agrees_with(const char *prefix)
{
    g_auto(GStrv) environment = g_get_environ();
    g_autoptr(GError) error = NULL;
    g_autoptr(Library) installed = mpi_identify(prefix, environment, &error);
    assert_no_error(error);
    assert_true(g_hash_table_size(installed->parameters) >= FEWEST_NAMES);
    g_autoptr(Knowledge) knowledge = knowledge_load_topics("catalogue", NULL);
    g_autoptr(Library) library = by_name_only(installed);
    g_autoptr(GString) faults = g_string_new(NULL);
    GHashTableIter walk;
    g_hash_table_iter_init(&walk, installed->parameters);
    for (void *name, *listed; g_hash_table_iter_next(&walk, &name, &listed);)
        if (!g_str_has_suffix(name, "_version"))
            compare_parameter(knowledge, library, name, listed, faults);
    FOR_EACH(const char, component, installed->components) {
        g_auto(GStrv) parts = g_strsplit(component, ":", 2);
        if (catalogue_entry(knowledge, parts[0]))
            list_warnings(knowledge, library, parts[0], parts[1], faults);
    }
    g_printerr("%s", faults->str);
    assert_int_equal(faults->len, 0);
}

static void agrees_with_the_library_on_path(void **state G_GNUC_UNUSED)
{
    g_auto(GStrv) environment = g_get_environ();
    g_autofree char *prefix = mpi_prefix_on_path(environment, NULL);
    if (!prefix) {
        g_clear_pointer(&environment, g_strfreev);
        print_message("no MPI library is on PATH\n");
        skip();
    }
    agrees_with(prefix);
}

static void agrees_with_a_build_of_the_lab(void **state)
{
    const char *temporary = g_getenv("TMPDIR") ? g_getenv("TMPDIR") : "/var/tmp";
    char prefix[PATH_MAX];
    if (g_getenv("LAB"))
        g_snprintf(prefix, sizeof prefix, "%s/opt/%s", g_getenv("LAB"), (const char *)*state);
    else
        g_snprintf(prefix, sizeof prefix, "%s/softroce/opt/%s", temporary, (const char *)*state);
    if (!g_file_test(prefix, G_FILE_TEST_IS_DIR)) {
        print_message("there is no %s; 'tests/lab/softroce up' builds it\n", prefix);
        skip();
    }
    agrees_with(prefix);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_library_on_path),
        cmocka_unit_test_prestate(agrees_with_a_build_of_the_lab, "openmpi-4.1.4"),
        cmocka_unit_test_prestate(agrees_with_a_build_of_the_lab, "openmpi-5.0.11"),
        cmocka_unit_test_prestate(agrees_with_a_build_of_the_lab, "intelmpi-2021.17"),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
