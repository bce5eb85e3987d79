/* What must hold for every signature and cause, in every version. */
#include "model/sighting.h"
#include "rules/catalogue.h"
#include "rules/diagnosis.h"
#include "rules/signatures.h"
#include "rules_fixture.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define OPENMPI_VERSIONS "1.2.9 1.3.0 1.4.3 1.6.5 1.7.2 1.8.8 1.10.7 2.1.6 3.1.6 4.0.0 4.1.4 5.0.11"
#define INTELMPI_VERSIONS "3.1 4.1 5.1.3 2018.4 2019.6 2021.17"

static Knowledge *load(void)
{
    g_autoptr(GError) error = NULL;
    Knowledge *knowledge = knowledge_load_topics("catalogue logs", &error);
    assert_no_error(error);
    return knowledge;
}

static void the_files_pass_the_schema(void **state G_GNUC_UNUSED)
{
    g_autoptr(Knowledge) knowledge = load();
    g_autoptr(GError) error = NULL;
    knowledge_check_built_in(knowledge, &error);
    assert_no_error(error);
}

/* One that the catalogue lacks would never be suggested. */
static void each_setting_is_in_the_catalogue(void **state G_GNUC_UNUSED)
{
    g_autoptr(Knowledge) knowledge = load();
    FOR_EACH(const Element, cause, knowledge_entries(knowledge, "cause", NULL))
        FOR_EACH_ELEMENT(set, cause, "set")
            if (!catalogue_entry(knowledge, element_attribute(set, "name")))
                fail_msg("the catalogue lacks %s", element_attribute(set, "name"));
}

static void add_signatures_named(GHashTable *names, const GPtrArray *entries)
{
    g_autoptr(GRegex) step = g_regex_new("(?<![\\w/])(?:log|seen|\\.\\.)/([a-z][a-z0-9-]*)", G_REGEX_RAW, 0, NULL);
    xmlBuffer *source = xmlBufferCreate();
    FOR_EACH(Element, entry, entries)
        xmlNodeDump(source, entry->doc, entry, 0, 0);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(step, (const char *)xmlBufferContent(source), 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL))
        g_hash_table_add(names, g_match_info_fetch(match, 1));
    xmlBufferFree(source);
}

/* XPath takes a misspelt name for a message that was not seen. */
static void causes_and_signatures_name_each_other(void **state G_GNUC_UNUSED)
{
    g_autoptr(Knowledge) knowledge = load();
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    add_signatures_named(names, knowledge_entries(knowledge, "cause", NULL));
    add_signatures_named(names, knowledge_entries(knowledge, "let", NULL));
    FOR_EACH(const Element, signature, knowledge_entries(knowledge, "signature", NULL))
        if (!g_hash_table_remove(names, element_attribute(signature, "id")))
            fail_msg("nothing uses the signature %s", element_attribute(signature, "id"));
    g_autofree char **unknown = (char **)g_hash_table_get_keys_as_array(names, NULL);
    if (*unknown)
        fail_msg("there is no signature %s", *unknown);
}

/* Gives the number of settings. */
static unsigned judge(Knowledge *knowledge, const Library *library, const Signature *signature, const Signature *beside)
{
    g_autoptr(GPtrArray) sightings = g_ptr_array_new_with_free_func((GDestroyNotify)sighting_free);
    g_ptr_array_add(sightings, sighting_new(signature, text_map_new(), g_strdup("log:1"), 0));
    g_ptr_array_add(sightings, sighting_new(beside, text_map_new(), g_strdup("log:2"), 1));
    g_autoptr(Findings) findings = findings_new();
    g_autoptr(GError) error = NULL;
    diagnosis_run(knowledge, sightings, library, findings, &error);
    assert_no_error(error);
    assert_true(findings->len > 0);
    unsigned settings = 0;
    FOR_EACH(const Finding, finding, findings) {
        assert_true(*finding->message && (*finding->fix || finding->severity == SEVERITY_NOTE));
        settings += finding->settings->len;
        FOR_EACH(const TextPair, setting, finding->settings)
            if (library && !catalogue_has(knowledge, library, setting->name))
                fail_msg("%s suggests %s for %s", signature->id, setting->name, library->name);
    }
    return settings;
}

static void judge_family(const char *family, const char *versions, const char *mark)
{
    g_autoptr(Knowledge) knowledge = load();
    g_autoptr(GPtrArray) signatures = signatures_load(knowledge, NULL);
    assert_non_null(signatures);
    Signature *beside = signature_new(mark, 1);
    g_auto(GStrv) list = split_words(versions);
    for (unsigned i = 0; i <= g_strv_length(list); i++) {
        g_autoptr(Library) library = list[i] ? library_new(family, list[i]) : NULL;
        unsigned settings = 0;
        FOR_EACH(const Signature, signature, signatures)
            settings += judge(knowledge, library, signature, beside);
        assert_true(settings > 0);
    }
    signature_free(beside);
}

static void suggested_settings_exist_in_that_version(void **state G_GNUC_UNUSED)
{
    judge_family("openmpi", OPENMPI_VERSIONS, "openib");
    judge_family("intelmpi", INTELMPI_VERSIONS, "intelmpi");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_files_pass_the_schema),
        cmocka_unit_test(each_setting_is_in_the_catalogue),
        cmocka_unit_test(causes_and_signatures_name_each_other),
        cmocka_unit_test(suggested_settings_exist_in_that_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
