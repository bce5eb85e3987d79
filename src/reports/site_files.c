#include "reports/site_files.h"
#include "reports/terminal.h"

/* In this order, because each may add a setting for a later one. */
static const struct {
    const char *scope;
    bool (*write)(SiteFiles *files, GError **error);
} formats[] = {
    {"ini", write_device_ini},
    {"ucx", write_ucx_conf},
    {"mca", write_mca_file},
};

bool site_files_write(const Library *library, const Advice *advice, const char *directory, GError **error)
{
    g_autoptr(Advice) copy = advice_copy(advice);
    SiteFiles files = {library, directory, copy};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        if (has_word(advice->files, formats[i].scope) && !formats[i].write(&files, error))
            return false;
    FOR_EACH(const Setting, setting, advice->settings)
        if (!has_word(advice->files, setting->scope) && !g_str_equal(setting->scope, "env"))
            advice_add_as_variable(copy, setting);
    site_files_forward_variables(library, copy);
    return write_scripts(&files, error);
}

bool site_files_check_folder(const char *directory, bool between_nodes, GError **error)
{
    for (const char *letter = directory; *letter; letter++)
        if (g_ascii_iscntrl(*letter) || strchr(between_nodes ? ",:\"'`$\\!;&|<>() " : ",:", *letter))
            return fail(error, ERROR_INPUT,
                        "the folder %s has %s in its name, which MPI launchers would misread; name another with --out",
                        directory,
                        g_ascii_iscntrl(*letter) ? "a control character" : (char[]){'\'', *letter, '\'', '\0'});
    return true;
}

static void add_comment(GString *text, const char *comment)
{
    g_autoptr(GString) wrapped = g_string_new(NULL);
    terminal_wrap(wrapped, "", 0, comment);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(wrapped->str), "\n", -1);
    /* In Tcl and csh a backslash would carry the comment into the next line. */
    for (char **line = lines; *line; line++)
        g_string_append_printf(text, "# %s\n", g_strdelimit(*line, "\\", '/'));
}

GString *site_file_begin(const SiteFiles *files, const char *what)
{
    GString *text = g_string_new(NULL);
    g_autofree char *comment = g_strdup_printf(
        "%s for %s, written by ibtune and sized for up to %" PRId64 " ranks, %" PRId64
        " to a node. Each setting's basis is in brackets: confirmed by this library, measured by the verbs engine, or "
        "a rule from facts.",
        what, files->library->name, files->advice->ranks, files->advice->ppn);
    add_comment(text, comment);
    return text;
}

void site_file_explain(GString *text, const Setting *setting)
{
    g_autofree char *comment = g_strdup_printf("%s [%s]", setting->reason, basis_name(setting->basis));
    g_string_append_c(text, '\n');
    add_comment(text, comment);
}
