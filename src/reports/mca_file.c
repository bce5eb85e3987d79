/* Open MPI's parameter file. */
#include "model/files.h"
#include "model/version.h"
#include "reports/site_files.h"

#define FILE_NAME "openmpi-mca-params.conf"

/* The leftmost file wins: the user's, then ours, then the site's. */
static void point_library_here(SiteFiles *files)
{
    const Library *library = files->library;
    const char *separator = version_in(library->version, "4-") ? "," : ":";
    g_autofree char *ours = g_build_filename(files->directory, FILE_NAME, NULL);
    g_autofree char *list = g_strconcat("~/.openmpi/mca-params.conf", separator, ours, separator,
                                        text_map_get(library->facts, "sysconfdir"), "/" FILE_NAME, NULL);
    const char *name =
        version_in(library->version, "1.7.3-") ? "OMPI_MCA_mca_base_param_files" : "OMPI_MCA_mca_param_files";
    Setting *setting = advice_set(files->advice, "env", name, list,
                                  "Reads our parameters: below your own file, and above the library's.");
    setting->addition = g_strconcat(separator, ours, NULL);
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
    if (text_map_get(files->library->facts, "sysconfdir"))
        point_library_here(files);
    else
        export_each(files);
    return file_write(files->directory, FILE_NAME, text->str, error);
}
