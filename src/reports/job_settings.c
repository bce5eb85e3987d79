#include "reports/job_settings.h"
#include "model/environment.h"
#include "model/shell.h"
#include "reports/site_files.h"

static void add_export(GString *text, const char *prefix, const char *name, const char *value)
{
    g_autofree char *word = shell_word(value);
    g_string_append_printf(text, "export %s%s=%s\n", prefix, name, word);
}

static void add_variable(GString *text, const Setting *setting, char **own_environment)
{
    const char *own = g_environ_getenv(own_environment, setting->name);
    if (!own || !*own) {
        add_export(text, "", setting->name, setting->value);
        add_export(text, OWNER_PREFIX, setting->name, setting->value);
    } else if (setting->addition && !strstr(own, setting->addition)) {
        g_autofree char *longer = g_strconcat(own, setting->addition, NULL);
        add_export(text, "", setting->name, longer);
    }
}

/* Names come from rules, which a site may write, and must not become commands. */
static bool is_variable_name(const char *name)
{
    return *name && !g_ascii_isdigit(*name) && !name[strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_")];
}

/* Only what is ours. */
static void add_unset(GString *text, const char *name, char *const *environment, char **own_environment)
{
    if (is_variable_name(name) && g_environ_getenv((char **)environment, name) &&
        !g_environ_getenv(own_environment, name))
        g_string_append_printf(text, "unset %s " OWNER_PREFIX "%s;\n", name, name);
}

void job_settings_exports(GString *text, const Library *library, const Advice *advice, const GPtrArray *unset,
                          char *const *environment)
{
    g_autoptr(Advice) variables = advice_new(advice->transport);
    FOR_EACH(const Setting, setting, advice->settings)
        if (!g_str_equal(setting->scope, "ini"))
            advice_add_as_variable(variables, setting);
    site_files_forward_variables(library, variables);
    g_auto(GStrv) own_environment = environment_without_ours(environment);
    FOR_EACH(const char, name, unset)
        add_unset(text, name, environment, own_environment);
    /* These carry an earlier job's UCX settings, or name variables that may now be gone. */
    add_unset(text, "UCX_CONFIG_DIR", environment, own_environment);
    add_unset(text, "OMPI_MCA_mca_base_env_list_internal", environment, own_environment);
    FOR_EACH(const Setting, setting, variables->settings)
        if (is_variable_name(setting->name))
            add_variable(text, setting, own_environment);
}

bool job_settings_words(GString *text, const GPtrArray *words, GError **error)
{
    const char *previous = "";
    FOR_EACH(const char, word, words) {
        if (!*word || strpbrk(word, " \t\n*?["))
            return fail(error, ERROR_FAILED, "'%s' after %s would not survive an unquoted $(...); use --format env",
                        word, previous);
        g_string_append_printf(text, "%s%s", *previous ? " " : "", word);
        previous = word;
    }
    if (words->len > 0)
        g_string_append_c(text, '\n');
    return true;
}
