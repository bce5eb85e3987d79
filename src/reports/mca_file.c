/* Open MPI's parameter file. */
#include "model/files.h"
#include "model/mca_files.h"
#include "reports/site_files.h"

/* The leftmost file wins: the user's, then ours, then the site's. Values that were installed in the site's file must
 * not show through where this generation keeps a default. */
static bool point_library_here(SiteFiles *files, GError **error)
{
    const Library *library = files->library;
    g_autofree char *site = mca_site_file_without_ours(library, files->directory, error);
    if (!site)
        return false;
    const char *separator = mca_list_separator(library);
    g_autofree char *ours = g_build_filename(files->directory, MCA_FILE_NAME, NULL);
    g_autofree char *list = g_strjoin(separator, "~/" MCA_USER_FILE, ours, site, NULL);
    Setting *setting = advice_set(files->advice, "env", mca_list_variable(library), list,
                                  "Reads our parameters: below your own file, and above the library's.");
    setting->addition = g_strconcat(separator, ours, NULL);
    return true;
}

/* Where the library's own file lies is unknown, so a list of files would lose it. */
static void export_each(SiteFiles *files)
{
    g_autoptr(Advice) original = advice_copy(files->advice);
    FOR_EACH(const Setting, setting, original->settings)
        if (g_str_equal(setting->scope, "mca"))
            advice_add_as_variable(files->advice, setting);
}

bool write_mca_file(SiteFiles *files, GError **error)
{
    g_autoptr(GString) text = site_file_begin(files, "MCA parameters");
    FOR_EACH(const Setting, setting, files->advice->settings)
        if (g_str_equal(setting->scope, "mca")) {
            site_file_explain(text, setting);
            g_string_append_printf(text, "%s = %s\n", setting->name, setting->value);
        }
    if (!text_map_get(files->library->facts, "sysconfdir"))
        export_each(files);
    else if (!point_library_here(files, error))
        return false;
    return file_write(files->directory, MCA_FILE_NAME, text->str, error);
}
