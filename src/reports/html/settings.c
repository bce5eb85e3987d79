/* Each library's settings, and the commands that install them. */
#include "model/ini_section.h"
#include "model/shell.h"
#include "reports/html/sections.h"
#include "reports/html/wording.h"

static void add_setting(Page *page, const PathDossier *path, const Setting *setting)
{
    const char *value = text_map_get(path->defaults, setting->name);
    page_markup(page, "<tr><td class=name>");
    page_element(page, "code", "%s", setting->name);
    if (setting_is_ini(setting))
        page_element(page, "span class=aside", "(device INI)");
    if (value && *value)
        page_value_cell(page, value);
    else
        page_element(page, "td class=aside", value ? "empty" : "not known");
    page_value_cell(page, setting->value);
    page_element(page, "td class=prose", "%s", setting->reason);
    page_element(page, "td", "%s", basis_name(setting->basis));
}

static void add_path(Page *page, const LibraryDossier *library, const PathDossier *path)
{
    const Advice *advice = path->advice;
    page_element(page, "h3", "%s", name_path(page, library, path));
    if (advice->settings->len == 0) {
        page_element(page, "p", "The library's own settings stay.");
        return;
    }
    page_element(page, "p", "Sized for %s, %" PRId64 " to a node%s.", page_count(page, advice->ranks, "rank"),
                 advice->ppn,
                 advice->confirmed_ranks > 0
                     ? page_format(page, "; run as %s", page_count(page, advice->confirmed_ranks, "rank"))
                     : "");
    page_table(page, "Setting|Default|Chosen|Reason|Basis");
    FOR_EACH(const Setting, setting, advice->settings)
        add_setting(page, path, setting);
    page_end_table(page);
}

static const char *word_for(Page *page, const char *folder, const char *name)
{
    return page_keep(page, shell_word(page_keep(page, g_build_filename(folder, name, NULL))));
}

/* The links beside a generation move on with later runs, so only its own files are sure to hold these settings. */
static void add_commands(Page *page, const RunRecord *run, const LibraryDossier *library)
{
    const Library *mpi = library->record->library;
    page_element(page, "h4", "To install %s's settings", mpi->name);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "# In a job script, either of these:\n. %s\nmodule load %s",
                    word_for(page, library->generation, "env.sh"), word_for(page, library->generation, "modulefile"));
    g_string_append(text, "\n# Leave the generation's folder out of the path, and it follows later tunings.");
    const char *out = page_keep(page, g_path_get_dirname(page_keep(page, g_path_get_dirname(library->generation))));
    if (run->summary->profile)
        g_string_append_printf(text, "\n# Or sized for each job:\neval \"$(ibtune advise --profile %s)\"",
                               page_keep(page, shell_word(run->summary->profile)));
    else if (g_str_equal(mpi->family, "openmpi") && !run_has_finding(run, "cluster-result-kept", mpi->name))
        g_string_append_printf(text,
                               "\n# Or the latest result for every job, in the library's own site file (--diff shows "
                               "the change first):\nibtune emit --install --mpi %s --out %s --db %s",
                               page_keep(page, shell_word(mpi->name)), word_for(page, out, NULL),
                               word_for(page, out, "ibtune.db"));
    page_element(page, "pre", "%s", text->str);
}

void section_settings(Page *page, const Dossier *dossier)
{
    bool any = false;
    FOR_EACH(const LibraryDossier, library, dossier->libraries) {
        bool has_settings = false;
        FOR_EACH(const PathDossier, path, library->paths) {
            add_path(page, library, path);
            has_settings = has_settings || path->advice->settings->len > 0;
        }
        if (library->paths->len == 0) {
            page_element(page, "h3", "%s", library->record->library->name);
            page_element(page, "p", "The run ended without settings for this library.");
        }
        if (has_settings && library->generation)
            add_commands(page, dossier->tuning, library);
        any = any || has_settings;
    }
    if (any)
        page_markup(page, "<p class=caption>The default is what holds without ibtune, by the library's own list or "
                          "else by the catalogue. Basis: <i>confirmed</i>, the library ran with this value; "
                          "<i>measured</i>, by the verbs engine; <i>rule</i>, it follows from facts and has not run."
                          "</p>\n");
}
