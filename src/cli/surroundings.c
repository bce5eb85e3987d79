#include "cli/surroundings.h"
#include "model/environment.h"
#include "model/mca_files.h"
#include "mpi/family.h"
#include "reports/generation.h"
#include "rules/catalogue.h"

/* A file on the list is ours, the site's, or else the user's. */
static void read_listed_files(Surroundings *surroundings, const Library *library, char *const *environment)
{
    const char *list = g_environ_getenv((char **)environment, mca_list_variable(library));
    g_autofree char *site = mca_site_file(library);
    g_auto(GStrv) paths = g_strsplit(list ? list : "", mca_list_separator(library), -1);
    for (unsigned i = g_strv_length(paths); i-- > 0;) {
        g_autofree char *name = g_path_get_basename(paths[i]);
        bool ours = generation_holds(paths[i]);
        if (ours && g_str_equal(name, MCA_FILE_NAME))
            settings_file_collect(paths[i], surroundings->earlier);
        else if (!ours && (site ? !g_str_equal(paths[i], site) : !g_str_equal(name, MCA_FILE_NAME)))
            settings_file_collect(paths[i], surroundings->own);
    }
}

static void read_our_variables(Surroundings *surroundings, char *const *environment)
{
    g_autoptr(TextMap) copies = text_map_new();
    environment_collect(environment, OWNER_PREFIX, strlen(OWNER_PREFIX), copies);
    FOR_EACH(const TextPair, copy, copies) {
        if (g_strcmp0(g_environ_getenv((char **)environment, copy->name), copy->value) != 0)
            continue;
        size_t start = g_str_has_prefix(copy->name, MCA_PREFIX) ? strlen(MCA_PREFIX) : 0;
        text_map_set(surroundings->earlier, copy->name + start, copy->value);
    }
}

static void read_ucx_file(Surroundings *surroundings, char *const *environment)
{
    const char *folder = g_environ_getenv((char **)environment, "UCX_CONFIG_DIR");
    g_autofree char *path = folder ? g_build_filename(folder, "ucx.conf", NULL) : NULL;
    if (path && generation_holds(path))
        settings_file_collect(path, surroundings->earlier);
}

void surroundings_read(Surroundings *surroundings, const Library *library, char *const *environment)
{
    *surroundings = (Surroundings){text_map_new(), text_map_new()};
    g_autofree char *installed = mca_installed_lines(library);
    if (installed)
        settings_text_collect(installed, surroundings->earlier);
    if (g_str_equal(library->family, openmpi_family.name))
        read_listed_files(surroundings, library, environment);
    read_ucx_file(surroundings, environment);
    read_our_variables(surroundings, environment);
    g_autoptr(TextMap) own = mpi_own_settings(library, environment);
    text_map_set_all(surroundings->own, own);
}

bool surroundings_forbid_x(const Surroundings *surroundings, const Library *library)
{
    g_autoptr(TextMap) all = text_map_new();
    g_autofree char *site = mca_site_file(library);
    if (site)
        settings_file_collect(site, all);
    text_map_set_all(all, surroundings->own);
    return openmpi_forbids_x(library, text_map_get(all, OPENMPI_VARIABLE_LIST));
}

void surroundings_clear(Surroundings *surroundings)
{
    g_clear_pointer(&surroundings->own, text_map_free);
    g_clear_pointer(&surroundings->earlier, text_map_free);
}

/* These lead to files, and do not depend on the job. */
static bool names_files(const char *name)
{
    return g_str_has_suffix(name, "_files") || g_str_has_suffix(name, "_file_prefix") || g_str_has_suffix(name, "_DIR");
}

void surroundings_overrule(const Surroundings *surroundings, const Knowledge *knowledge, const Library *library,
                           Advice *advice, GPtrArray *unknown)
{
    FOR_EACH(const TextPair, earlier, surroundings->earlier) {
        const char *name = earlier->name;
        if (advice_find(advice, name) || text_map_get(surroundings->own, name) || names_files(name) ||
            !catalogue_scope(knowledge, name) || !catalogue_has(knowledge, library, name))
            continue;
        const char *value = catalogue_current(knowledge, library, name);
        if (!value)
            g_ptr_array_add(unknown, g_strconcat(g_str_equal(catalogue_scope(knowledge, name), "mca") ? MCA_PREFIX : "",
                                                 name, NULL));
        else if (!g_str_equal(value, earlier->value))
            advice_set(advice, catalogue_scope(knowledge, name), name, value,
                       "The library's own value, in place of one that ibtune set earlier for another job.");
    }
}
