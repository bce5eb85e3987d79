/* The scripts that export a library's variables. Each leaves alone what the user has set, and what must agree with it.
 */
#include "model/environment.h"
#include "model/files.h"
#include "model/shell.h"
#include "reports/site_files.h"

typedef struct {
    const char *file;
    const char *first_line;
    const char *usage;
    /* Appends the test that a variable is unset or ours. */
    void (*add_test)(GString *text, const char *name);
    const char *both;
    const char *test_opens;
    const char *test_closes;
    /* Appends the statement that sets a variable to `expanded`, which is in the script's syntax, and then `literal`. */
    void (*add_export)(GString *text, const char *name, const char *expanded, const char *literal);
    const char *variable_opens;
    const char *variable_closes;
    const char *otherwise;
    const char *end;
} Dialect;

static void sh_test(GString *text, const char *name)
{
    g_string_append_printf(text, "[ \"${%s-}\" = \"${" OWNER_PREFIX "%s-}\" ]", name, name);
}

static void sh_export(GString *text, const char *name, const char *expanded, const char *literal)
{
    g_autofree char *word = shell_word(literal);
    g_string_append_printf(text, "    export %s=%s%s\n", name, expanded, word);
}

static const Dialect dialects[] = {
    {"env.sh", "", "Variables", sh_test, " && ", "if ", "; then\n", sh_export, "\"$",
     "\"", "else\n", "fi\n"},
};

static bool goes_with(const Setting *setting, const Setting *other)
{
    return setting == other || (setting->group && g_strcmp0(setting->group, other->group) == 0);
}

static void add_exports(GString *text, const Dialect *dialect, const Setting *setting)
{
    bool in_home = g_str_has_prefix(setting->value, "~/");
    g_autofree char *home = g_strconcat(dialect->variable_opens, "HOME", dialect->variable_closes, NULL);
    g_autofree char *copy = g_strconcat(OWNER_PREFIX, setting->name, NULL);
    dialect->add_export(text, setting->name, in_home ? home : "", setting->value + in_home);
    dialect->add_export(text, copy, in_home ? home : "", setting->value + in_home);
}

static void add_group(GString *text, const Dialect *dialect, const GPtrArray *variables, const Setting *first)
{
    FOR_EACH(const Setting, setting, variables)
        if (goes_with(first, setting))
            site_file_explain(text, setting);
    g_auto(GStrv) names = split_words(first->agrees_with ? first->agrees_with : first->name);
    g_string_append(text, dialect->test_opens);
    for (char **name = names; *name; name++) {
        g_string_append(text, name == names ? "" : dialect->both);
        dialect->add_test(text, *name);
    }
    g_string_append(text, dialect->test_closes);
    FOR_EACH(const Setting, setting, variables)
        if (goes_with(first, setting))
            add_exports(text, dialect, setting);
    if (first->addition) {
        g_autofree char *own = g_strconcat(dialect->variable_opens, first->name, dialect->variable_closes, NULL);
        g_string_append(text, dialect->otherwise);
        dialect->add_export(text, first->name, own, first->addition);
    }
    g_string_append(text, dialect->end);
}

static bool opens_group(const GPtrArray *variables, const Setting *setting)
{
    FOR_EACH(const Setting, other, variables)
        if (goes_with(setting, other))
            return other == setting;
    return false;
}

bool write_scripts(SiteFiles *files, GError **error)
{
    g_autoptr(GPtrArray) variables = g_ptr_array_new();
    FOR_EACH(Setting, setting, files->advice->settings)
        if (g_str_equal(setting->scope, "env"))
            g_ptr_array_add(variables, setting);
    for (const Dialect *dialect = dialects; dialect < dialects + G_N_ELEMENTS(dialects); dialect++) {
        g_autoptr(GString) text = site_file_begin(files, dialect->usage);
        g_string_prepend(text, dialect->first_line);
        FOR_EACH(const Setting, setting, variables)
            if (opens_group(variables, setting))
                add_group(text, dialect, variables, setting);
        if (!file_write(files->directory, dialect->file, text->str, error))
            return false;
    }
    return true;
}
