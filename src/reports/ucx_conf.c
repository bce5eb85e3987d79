/* UCX's configuration file, and what makes variables reach the ranks on other nodes. */
#include "model/files.h"
#include "model/version.h"
#include "reports/site_files.h"

/* Over ssh, Open MPI hands on only its own variables. Its public list of further ones would abort every job that has a
 * -x before version 5, so there this uses the list that a tune file fills. */
void site_files_forward_variables(const Library *library, Advice *advice)
{
    bool by_pmix = version_in(library->version, "5-");
    const char *separator = by_pmix ? "," : ";";
    g_autoptr(GString) names = g_string_new(NULL);
    FOR_EACH(const Setting, setting, advice->settings)
        if (g_str_equal(setting->scope, "env") && !g_regex_match_simple("^(OMPI|OPAL|PMIX)_", setting->name, 0, 0))
            g_string_append_printf(names, "%s%s", separator, setting->name);
    if (names->len == 0 || !g_str_equal(library->family, "openmpi"))
        return;
    g_autofree char *list = g_strconcat(by_pmix ? "OMPI_*,OPAL_*" : "", names->str + !by_pmix, NULL);
    advice_set(advice, "env", by_pmix ? "PMIX_MCA_pmdl_ompi_include_envars" : "OMPI_MCA_mca_base_env_list_internal",
               list, "Makes the variables reach every node.")
        ->addition = g_strdup(names->str);
}

bool write_ucx_conf(SiteFiles *files, GError **error)
{
    g_autoptr(GString) text = site_file_begin(files, "UCX settings");
    g_autoptr(Advice) original = advice_copy(files->advice);
    bool reads_folder = version_in(text_map_get(files->library->facts, "ucx_version"), "1.12-");
    bool any = false;
    FOR_EACH(const Setting, setting, original->settings) {
        if (!g_str_equal(setting->scope, "ucx"))
            continue;
        any = true;
        site_file_explain(text, setting);
        g_string_append_printf(text, "%s=%s\n", setting->name, setting->value);
        if (!reads_folder)
            advice_add_as_variable(files->advice, setting);
    }
    if (any && reads_folder) {
        g_string_append(text, "\n# UCX reads UCX_CONFIG_DIR, and then warns that it is unused. [rule]\n"
                              "UCX_WARN_UNUSED_ENV_VARS=n\n");
        advice_set(files->advice, "env", "UCX_CONFIG_DIR", files->directory,
                   "Reads our ucx.conf. A UCX variable of your own still wins.");
    }
    return file_write(files->directory, "ucx.conf", text->str, error);
}
