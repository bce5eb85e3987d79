/* The device INI of Open MPI's openib BTL. */
#include "reports/device_ini.h"
#include "model/files.h"
#include "model/ini_section.h"
#include "model/mca_files.h"
#include "model/version.h"
#include "reports/site_files.h"

bool device_ini_is_needed(const Advice *advice)
{
    FOR_EACH(const Setting, setting, advice->settings)
        if (setting_is_ini(setting) && g_str_equal(ini_key(setting), "vendor_id"))
            return true;
    return false;
}

const char *device_ini_parameter(const Library *library)
{
    return version_in(library->version, "1.2") ? "btl_openib_hca_param_files" : "btl_openib_device_param_files";
}

/* Our file follows the library's own, so that other adapters keep their values. The last file of a list is read only if
 * a colon follows it. */
void device_ini_point_at(const Library *library, const char *path, Advice *advice)
{
    const char *name = device_ini_parameter(library);
    const Parameter *own = g_hash_table_lookup(library->parameters, name);
    if (!own || !own->value)
        return;
    g_autofree char *list = g_strconcat(own->value, g_str_has_suffix(own->value, ":") ? "" : ":", path, ":", NULL);
    advice_set(advice, "mca", name, list, "Reads the library's own device file, and then ours.");
}

/* The keys of one adapter stand together. */
static void add_sections(GString *text, const Advice *advice)
{
    g_autofree char *section = NULL;
    FOR_EACH(const Setting, setting, advice->settings) {
        if (!setting_is_ini(setting))
            continue;
        g_autofree char *adapter = ini_adapter(advice, setting);
        if (g_strcmp0(adapter, section) != 0) {
            g_free(section);
            section = g_strdup(adapter);
            if (ini_key(setting) == setting->name)
                g_string_append(text, "\n[ibtune]\n");
            else
                g_string_append_printf(text, "\n[ibtune %s]\n", g_strdelimit(adapter, ":,", ' '));
        }
        site_file_explain(text, setting);
        g_string_append_printf(text, "%s = %s\n", ini_key(setting), setting->value);
    }
}

bool write_device_ini(SiteFiles *files, GError **error)
{
    g_autoptr(GString) text = site_file_begin(files, "Adapter parameters");
    if (!files->library->prefix)
        g_string_append(text, "# Append this to the library's own device file, in share/openmpi, on every node.\n");
    add_sections(text, files->advice);
    g_autofree char *path = g_build_filename(files->directory, DEVICE_INI_NAME, NULL);
    if (device_ini_is_needed(files->advice))
        device_ini_point_at(files->library, path, files->advice);
    return file_write(files->directory, DEVICE_INI_NAME, text->str, error);
}
