#include "model/mca_files.h"
#include "model/files.h"
#include "model/site_block.h"
#include "model/version.h"

#define COPY_NAME "site-mca-params.conf"

const char *mca_list_variable(const Library *library)
{
    return version_in(library->version, "1.7.3-") ? "OMPI_MCA_mca_base_param_files" : "OMPI_MCA_mca_param_files";
}

const char *mca_list_separator(const Library *library)
{
    return version_in(library->version, "4-") ? "," : ":";
}

char *mca_site_file(const Library *library)
{
    const char *folder = text_map_get(library->facts, "sysconfdir");
    return folder && g_str_equal(library->family, "openmpi") ? g_build_filename(folder, MCA_FILE_NAME, NULL) : NULL;
}

/* Open MPI takes a file that it cannot read for an empty one. */
static char *read_site_file(const char *path)
{
    char *text = NULL;
    return path && g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

char *mca_site_file_without_ours(const Library *library, const char *directory, GError **error)
{
    g_autofree char *path = mca_site_file(library);
    g_autofree char *text = read_site_file(path);
    g_autofree char *own = site_block_set(text, NULL, path, error);
    if (!own)
        return NULL;
    if (g_str_equal(own, text))
        return g_steal_pointer(&path);
    return file_write(directory, COPY_NAME, own, error) ? g_build_filename(directory, COPY_NAME, NULL) : NULL;
}

char *mca_installed_lines(const Library *library)
{
    g_autofree char *path = mca_site_file(library);
    g_autofree char *text = read_site_file(path);
    return site_block_get(text);
}

char **mca_environment_without_ours(const Library *library, char *const *environment, const char *directory,
                                    GError **error)
{
    g_autofree char *site = mca_site_file(library);
    g_autofree char *copy = mca_site_file_without_ours(library, directory, error);
    if (!copy)
        return NULL;
    const char *home = g_environ_getenv((char **)environment, "HOME");
    const char *own_list = g_environ_getenv((char **)environment, mca_list_variable(library));
    g_autofree char *usual_list =
        g_strconcat(home ? home : "", "/" MCA_USER_FILE, mca_list_separator(library), site, NULL);
    g_auto(GStrv) parts = g_strsplit(own_list ? own_list : usual_list, site, -1);
    g_autofree char *list = g_strjoinv(copy, parts);
    return g_environ_setenv(g_strdupv((char **)environment), mca_list_variable(library), list, TRUE);
}
