/* Intel MPI, with its Hydra launcher. */
#include "model/environment.h"
#include "model/version.h"
#include "mpi/family.h"
#include "mpi/shell_environment.h"
#include "mpi/ucx.h"

/* The first of these, below `prefix`, that exists. Releases differ in their layout. */
static char *first_existing(const char *prefix, const char *const *paths)
{
    for (const char *const *relative = paths; *relative; relative++) {
        g_autofree char *path = g_build_filename(prefix, *relative, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
    return NULL;
}

static char *program(const char *prefix, const char *name)
{
    g_autofree char *bin = first_existing(prefix, (const char *[]){"intel64/bin", "bin64", NULL});
    return bin ? g_build_filename(bin, name, NULL) : g_build_filename(prefix, "bin", name, NULL);
}

/* MPICH has the same launcher, but not this tool. */
static bool is_at(const char *prefix)
{
    g_autofree char *tool = program(prefix, "cpuinfo");
    g_autofree char *launcher = program(prefix, "mpiexec.hydra");
    return g_file_test(tool, G_FILE_TEST_IS_EXECUTABLE) && g_file_test(launcher, G_FILE_TEST_IS_EXECUTABLE);
}

/* "2021.17", or "2018 Update 4" as 2018.4. */
static char *version_after(const char *lead, const char *text, gssize length)
{
    g_autofree char *pattern = g_strconcat(lead, "(\\d+(?:\\.\\d+)*(?: Update \\d+)?)", NULL);
    g_autofree char *written = first_match(pattern, text, length);
    g_auto(GStrv) parts = written ? g_strsplit(written, " Update ", 2) : NULL;
    return parts ? g_strjoinv(".", parts) : NULL;
}

/* A runtime package has no headers, but the launcher holds the version next to its banner. */
static char *read_version(const char *prefix)
{
    static const char banner[] = "OS, Version ";
    g_autofree char *path = program(prefix, "mpiexec.hydra");
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    const char *start = file ? g_mapped_file_get_contents(file) : NULL;
    size_t length = file ? g_mapped_file_get_length(file) : 0;
    const char *found = start ? memmem(start, length, banner, strlen(banner)) : NULL;
    if (!found)
        return NULL;
    return version_after("(?:Version |\\x00)", found, MIN(start + length - found, 128));
}

static void add_names(Library *library, const char *listing, const char *pattern, const char *kind, const char *source)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (bool found = listing && g_regex_match(regex, listing, 0, &match); found;
         found = g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        if (source)
            library_set_parameter(library, name, NULL, source);
        else
            g_ptr_array_add(library->components, g_strconcat(kind, ":", name, NULL));
        if (source)
            mpi_note_listing(library, kind);
    }
}

/* Intel's own libfabric, which has other providers than the system's. Its listing can hold NUL bytes. */
static void add_libfabric(Library *library, const char *prefix)
{
    g_autofree char *tool =
        first_existing(prefix, (const char *[]){"opt/mpi/libfabric/bin/fi_info", "bin/libfabric/fi_info",
                                                "libfabric/bin/fi_info", "intel64/libfabric/bin/fi_info", NULL});
    if (!tool)
        return;
    g_auto(GStrv) unfiltered = g_environ_unsetenv(g_strdupv(library->environment), "FI_PROVIDER");
    g_autofree char *listing = mpi_ask(unfiltered, NULL, "sh", "-c",
                                       "{ \"$0\" --version; \"$0\" -l; \"$0\" -e; } | tr -d '\\000'", tool, NULL);
    g_autofree char *version = first_match("^libfabric: ([\\d.]+)", listing, -1);
    g_autofree char *path = mpi_find_dependency(library, tool, "libfabric");
    if (version)
        text_map_set(library->facts, "libfabric_version", version);
    if (path)
        text_map_set(library->facts, "libfabric_library", path);
    add_names(library, listing, "^(\\w+):\\n\\s+version", "provider", NULL);
    add_names(library, listing, "^# (FI_\\w+):", "libfabric", "fi_info");

    const char *providers = g_environ_getenv(library->environment, "FI_PROVIDER_PATH");
    g_autofree char *folder = providers ? g_strndup(providers, strcspn(providers, ":")) : g_strdup(prefix);
    g_autofree char *mlx = g_build_filename(folder, "libmlx-fi.so", NULL);
    ucx_add_listing(library, (const char *[]){mlx, NULL});
}

/* Without its set-up script the library loads the system's libfabric in silence. A module has done the same already. */
static char **set_up(const char *prefix, char **environment, GError **error)
{
    g_autofree char *script =
        first_existing(prefix, (const char *[]){"env/vars.sh", "intel64/bin/mpivars.sh", "bin/mpivars.sh", NULL});
    const char *root = g_environ_getenv(environment, "I_MPI_ROOT");
    if (!script || (root && *root && strncmp(prefix, root, strlen(root)) == 0))
        return g_strdupv(environment);
    return environment_with_script(environment, script, error);
}

static Library *identify(const char *prefix, char **environment, GError **error)
{
    g_auto(GStrv) given = environment;
    g_auto(GStrv) own = set_up(prefix, given, error);
    g_autofree char *launcher = program(prefix, "mpiexec.hydra");
    g_autofree char *banner = own ? mpi_ask(own, error, launcher, "-V", NULL) : NULL;
    g_autofree char *version = version_after("Version ", banner, -1);
    if (!version) {
        if (banner)
            fail(error, ERROR_FAILED, "%s -V names no version of Intel MPI", launcher);
        return NULL;
    }
    Library *library = library_new(intelmpi_family.name, version);
    library->environment = g_steal_pointer(&own);
    g_autofree char *build = first_match("Build (\\d+)", banner, -1);
    if (build)
        text_map_set(library->facts, "built", build);
    if (version_in(version, "2019-")) {
        g_autofree char *tool = program(prefix, "impi_info");
        g_autofree char *listing = mpi_ask(library->environment, NULL, tool, "-a", NULL);
        add_names(library, listing, "^[ |]*(I_MPI_\\w+)", "intelmpi", "impi_info");
        add_libfabric(library, prefix);
    }
    return library;
}

static void collect_own_settings(char *const *environment, TextMap *settings)
{
    static const char *const prefixes[] = {"I_MPI_", "FI_", "PSM3_", "DAPL_"};
    for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++)
        environment_collect(environment, prefixes[i], 0, settings);
    ucx_collect_own_settings(environment, settings);
}

static void add_setting_words(GPtrArray *words, G_GNUC_UNUSED const Library *library, const Setting *setting)
{
    add_words(words, "-genv", setting->name, setting->value, NULL);
}

static bool add_launch_words(GPtrArray *words, G_GNUC_UNUSED const Library *library, const Launch *launch,
                             GError **error)
{
    g_autofree char *host_file = mpi_write_host_file(launch, ":", error);
    if (!host_file)
        return false;
    g_autofree char *ranks = format_count(launch->ranks);
    add_words(words, "-machinefile", host_file, "-n", ranks, "-genv", "IBTUNE_MARK", launch->mark, NULL);
    return true;
}

const Family intelmpi_family = {
    .name = "intelmpi",
    .srun = {"pmi2", "I_MPI_PMI_LIBRARY", "libpmi2.so.0"},
    .is_at = is_at,
    .program = program,
    .read_version = read_version,
    .identify = identify,
    .collect_own_settings = collect_own_settings,
    .add_setting_words = add_setting_words,
    .add_launch_words = add_launch_words,
};
