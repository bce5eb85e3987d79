/* The scripts that export a library's variables. Each leaves alone what the user has set, and what must agree with it.
 */
#include "model/environment.h"
#include "model/files.h"
#include "reports/dialect.h"
#include "reports/site_files.h"

static bool goes_with(const Setting *a, const Setting *b)
{
    return a == b || (a->group && g_strcmp0(a->group, b->group) == 0);
}

/* Without a setting, it removes what an earlier generation may have left. */
static void add_with_copy(GString *text, const Dialect *dialect, const char *name, const Setting *setting)
{
    g_autofree char *copy = g_strconcat(OWNER_PREFIX, name, NULL);
    if (!setting) {
        dialect->unset(text, name);
        dialect->unset(text, copy);
        return;
    }
    bool in_home = g_str_has_prefix(setting->value, "~/");
    dialect->set(text, name, setting->value + in_home, in_home);
    dialect->set(text, copy, setting->value + in_home, in_home);
}

static void add_group(GString *text, const Dialect *dialect, const Advice *variables, const Setting *first)
{
    FOR_EACH(const Setting, setting, variables->settings)
        if (goes_with(first, setting))
            site_file_explain(text, setting);
    g_auto(GStrv) names = split_words(first->agrees_with && *first->agrees_with ? first->agrees_with : first->name);
    dialect->open_guard(text, names);
    FOR_EACH(const Setting, setting, variables->settings)
        if (goes_with(first, setting))
            add_with_copy(text, dialect, setting->name, setting);
    for (char **name = names; *name; name++)
        if (!advice_find(variables, *name))
            add_with_copy(text, dialect, *name, NULL);
    if (first->addition) {
        g_string_append(text, dialect->otherwise);
        dialect->append(text, first->name, first->addition);
    }
    g_string_append(text, dialect->close_guard);
}

static bool opens_group(const Advice *variables, const Setting *setting)
{
    FOR_EACH(const Setting, other, variables->settings)
        if (goes_with(setting, other))
            return other == setting;
    return false;
}

bool write_scripts(SiteFiles *files, GError **error)
{
    g_autoptr(Advice) variables = advice_new(NULL);
    FOR_EACH(const Setting, setting, files->advice->settings)
        if (g_str_equal(setting->scope, "env"))
            advice_add(variables, setting);
    for (const Dialect *dialect = dialects; dialect->file; dialect++) {
        g_autoptr(GString) text = site_file_begin(files, "Variables");
        g_string_prepend(text, dialect->first_line);
        g_string_append(text, dialect->preamble);
        FOR_EACH(const Setting, setting, variables->settings)
            if (opens_group(variables, setting))
                add_group(text, dialect, variables, setting);
        g_string_append(text, dialect->epilogue);
        if (!file_write(files->directory, dialect->file, text->str, error))
            return false;
    }
    return true;
}
