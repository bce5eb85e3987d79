/* The files and variables that a library reads when it starts, the weakest first. */
#include "inspect/reader.h"
#include "inspect/settings_file.h"
#include "model/mca_files.h"

static const char *variable_of(char *const *environment, const char *name)
{
    return g_environ_getenv((char **)environment, name);
}

static void read_if_there(Reader *reader, const char *folder, const char *name, const char *kind)
{
    g_autofree char *path = folder ? g_build_filename(folder, name, NULL) : NULL;
    if (path && g_file_test(path, G_FILE_TEST_IS_REGULAR))
        read_path(reader, path, kind);
}

static void read_mca_files(Reader *reader, const Library *library, char *const *environment)
{
    const char *home = variable_of(environment, "HOME");
    const char *list = variable_of(environment, mca_list_variable(library));
    if (!list) {
        read_if_there(reader, text_map_get(library->facts, "sysconfdir"), MCA_FILE_NAME, "mca");
        read_if_there(reader, home, MCA_USER_FILE, "mca");
        return;
    }
    g_auto(GStrv) paths = g_strsplit(list, mca_list_separator(library), -1);
    for (unsigned i = g_strv_length(paths); i-- > 0;) {
        bool in_home = g_str_has_prefix(paths[i], "~/");
        read_if_there(reader, in_home ? home : "", paths[i] + in_home, "mca");
    }
}

static void read_environment(Reader *reader, char *const *environment)
{
    for (char *const *entry = environment; *entry && !reader->error; entry++) {
        g_autofree char *place = g_strdup_printf("$%.*s", (int)strcspn(*entry, "="), *entry);
        const char *value = strchr(*entry, '=');
        reader->path = place;
        if (value)
            reader_add_variable(reader, 0, place + 1, value + 1);
    }
}

static void drop_overridden(UserSettings *file)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = file->settings->len; i-- > 0;) {
        UserSetting *setting = file->settings->pdata[i];
        setting->branch = NULL;
        if (g_hash_table_contains(seen, setting->name))
            g_ptr_array_remove_index(file->settings, i);
        else
            g_hash_table_add(seen, setting->name);
    }
}

UserSettings *settings_in_force(const Library *library, char *const *environment, Findings *findings, GError **error)
{
    g_autoptr(UserSettings) file = user_settings_new();
    g_auto(Reader) reader;
    reader_init(&reader, file, findings);
    const char *family = library ? library->family : "";
    const char *home = variable_of(environment, "HOME");
    const char *const ucx_folders[] = {"/etc/ucx", home, variable_of(environment, "UCX_CONFIG_DIR"), "."};
    bool uses_system_ucx = library && text_map_get(library->facts, "ucx_library") &&
                           text_matches(text_map_get(library->facts, "ucx_library"), "^(?:/usr)?/lib");
    for (size_t i = uses_system_ucx ? 0 : 1; i < G_N_ELEMENTS(ucx_folders); i++)
        read_if_there(&reader, ucx_folders[i], "ucx.conf", "ucx.conf");
    if (g_str_equal(family, "openmpi"))
        read_mca_files(&reader, library, environment);
    read_environment(&reader, environment);
    if (g_str_equal(family, "openmpi"))
        read_if_there(&reader, text_map_get(library->facts, "sysconfdir"), "openmpi-mca-params-override.conf", "mca");
    if (g_str_equal(family, "intelmpi")) {
        read_if_there(&reader, variable_of(environment, "I_MPI_ROOT"), "intel64/etc/mpiexec.conf", "mpiexec.conf");
        read_if_there(&reader, home, ".mpiexec.conf", "mpiexec.conf");
        read_if_there(&reader, ".", "mpiexec.conf", "mpiexec.conf");
    }
    if (reader.error) {
        g_propagate_error(error, g_steal_pointer(&reader.error));
        return NULL;
    }
    drop_overridden(file);
    file->kind = "in force";
    file->launches = 0;
    return g_steal_pointer(&file);
}
