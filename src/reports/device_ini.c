/* The device INI of Open MPI's openib BTL. */
#include "model/files.h"
#include "model/version.h"
#include "reports/site_files.h"

#define FILE_NAME "mca-btl-openib-device-params.ini"

/* Our file follows the library's own, so that other adapters keep their values. The last file of a list is read only if
 * a colon follows it. */
static void point_library_here(SiteFiles *files)
{
    const char *name =
        version_in(files->library->version, "1.2") ? "btl_openib_hca_param_files" : "btl_openib_device_param_files";
    const Parameter *own = g_hash_table_lookup(files->library->parameters, name);
    g_autofree char *list = g_strconcat(own->value, g_str_has_suffix(own->value, ":") ? "" : ":", files->directory,
                                        "/" FILE_NAME ":", NULL);
    advice_set(files->advice, "mca", name, list, "Reads the library's own device file, and then ours.");
}

bool write_device_ini(SiteFiles *files, GError **error)
{
    g_autoptr(GString) text = site_file_begin(files, "Adapter parameters");
    if (!files->library->prefix)
        g_string_append(text, "# Append this to the library's own device file, in share/openmpi, on every node.\n");
    if (advice_find(files->advice, "vendor_id"))
        g_string_append(text, "\n[ibtune]\n");
    FOR_EACH(const Setting, setting, files->advice->settings)
        if (g_str_equal(setting->scope, "ini")) {
            site_file_explain(text, setting);
            g_string_append_printf(text, "%s = %s\n", setting->name, setting->value);
        }
    if (files->library->prefix && advice_find(files->advice, "vendor_id"))
        point_library_here(files);
    return file_write(files->directory, FILE_NAME, text->str, error);
}
