#include "mpi/ucx.h"
#include "model/environment.h"
#include "mpi/family.h"

/* The ucx_info on PATH may belong to another UCX. The right one is in a bin folder somewhere above the library. */
static char *find_tool(const char *ucx_library)
{
    g_autofree char *folder = realpath(ucx_library, NULL);
    for (char *slash; folder && (slash = strrchr(folder, '/'));) {
        *slash = '\0';
        g_autofree char *tool = g_strconcat(folder, "/bin/ucx_info", NULL);
        if (g_file_test(tool, G_FILE_TEST_IS_EXECUTABLE))
            return g_steal_pointer(&tool);
    }
    return NULL;
}

void ucx_add_listing(Library *library, const char *const *objects)
{
    g_autofree char *ucx_library = NULL;
    for (const char *const *object = objects; *object && !ucx_library; object++)
        if (g_file_test(*object, G_FILE_TEST_EXISTS))
            ucx_library = mpi_find_dependency(library, *object, "libucp");
    g_autofree char *tool = ucx_library ? find_tool(ucx_library) : NULL;
    g_autofree char *listing = tool ? mpi_ask(library->environment, NULL, tool, "-v", "-c", NULL) : NULL;
    g_autofree char *version = first_match("^# (?:Version |Library version: |UCT version=)([\\d.]+)", listing, -1);
    if (!version)
        return;
    text_map_set(library->facts, "ucx_version", version);
    text_map_set(library->facts, "ucx_library", ucx_library);
    mpi_note_listing(library, "ucx");
    g_auto(GStrv) lines = g_strsplit(listing, "\n", -1);
    g_autoptr(TextMap) variables = text_map_new();
    environment_collect(lines, "UCX_", 0, variables);
    FOR_EACH(const TextPair, variable, variables)
        library_set_parameter(library, variable->name, variable->value, "ucx_info");
}

void ucx_collect_own_settings(char *const *environment, TextMap *settings)
{
    const char *home = g_environ_getenv((char **)environment, "HOME");
    g_autofree char *path = g_build_filename(home ? home : "/", "ucx.conf", NULL);
    settings_file_collect(path, settings);
    environment_collect(environment, "UCX_", 0, settings);
}
