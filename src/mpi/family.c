/* Finding and identifying a library, alike for every family. */
#include "mpi/family.h"
#include "model/draft.h"
#include "model/environment.h"
#include "model/files.h"
#include "model/mca_files.h"

#include <sys/stat.h>

static const Family *const families[] = {&intelmpi_family, &openmpi_family};

const Family *family_named(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++)
        if (g_str_equal(families[i]->name, name))
            return families[i];
    return NULL;
}

char *mpi_prefix_on_path(char *const *environment, GError **error)
{
    const char *path = g_environ_getenv((char **)environment, "PATH");
    g_auto(GStrv) folders = g_strsplit(path ? path : "", ":", -1);
    for (char **folder = folders; *folder; folder++) {
        g_autofree char *launcher = g_build_filename(*folder, "mpirun", NULL);
        if (!g_file_test(launcher, G_FILE_TEST_IS_EXECUTABLE))
            continue;
        /* /bin is often a link to /usr/bin. */
        g_autofree char *bin = g_str_equal(*folder, "/bin") ? realpath(*folder, NULL) : path_absolute(*folder);
        return g_path_get_dirname(bin);
    }
    fail(error, ERROR_INPUT,
         "there is no mpirun or mpicc on PATH; load the MPI library's module, or name its prefix with --mpi");
    return NULL;
}

static const Family *family_at(const char *prefix, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++)
        if (families[i]->is_at(prefix))
            return families[i];
    fail(
        error, ERROR_INPUT,
        "there is no MPI library that ibtune knows under %s; give --mpi the folder that holds bin/mpirun and bin/mpicc",
        prefix);
    return NULL;
}

Library *mpi_named(const char *name, GError **error)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    g_auto(GStrv) parts = g_strsplit(lower, "-", 3);
    if (g_strv_length(parts) == 2 && family_named(parts[0]) &&
        g_regex_match_simple("^\\d{1,4}(\\.\\d{1,4}){0,3}([a-z]+\\d*)?\\z", parts[1], G_REGEX_RAW, 0))
        return library_new(parts[0], parts[1]);
    fail(error, ERROR_INPUT,
         "'%s' names no MPI library that ibtune knows; write it as openmpi-4.1.4 or intelmpi-2018.4", name);
    return NULL;
}

char *mpi_name_at(const char *prefix, GError **error)
{
    const Family *family = family_at(prefix, error);
    g_autofree char *version = family ? family->read_version(prefix) : NULL;
    if (family && !version)
        fail(error, ERROR_INPUT, "cannot tell the version of the library under %s; name it with --mpi %s-VERSION",
             prefix, family->name);
    return version ? g_strconcat(family->name, "-", version, NULL) : NULL;
}

/* A rebuild or an upgrade replaces the launcher, or one of the parts that the family has named. */
static char *stamp_of(const Library *library)
{
    g_autofree char *launcher = family_named(library->family)->program(library->prefix, "mpirun");
    const char *const paths[] = {launcher, text_map_get(library->facts, "ucx_library"),
                                 text_map_get(library->facts, "libfabric_library")};
    GString *stamp = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        struct stat status;
        if (paths[i] && stat(paths[i], &status) == 0)
            g_string_append_printf(stamp, "%jd@%jd;", (intmax_t)status.st_size, (intmax_t)status.st_mtime);
    }
    return g_string_free(stamp, FALSE);
}

bool mpi_is_unchanged(const Library *library)
{
    g_autofree char *stamp = stamp_of(library);
    return g_strcmp0(stamp, text_map_get(library->facts, "stamp")) == 0;
}

static char *digest_build(const Library *library)
{
    g_autofree char *facts = text_map_describe(library->facts);
    g_autofree char *identity = g_strjoin("\n", library->name, library->prefix, facts, NULL);
    char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, identity, -1);
    digest[16] = '\0';
    return digest;
}

/* Values that `emit --install` put in the site file would pass for the library's own, so that a new tuning would tie
 * with them and drop them. The library is asked again without them. */
static bool forget_installed(Library *library, const char *prefix, GError **error)
{
    g_autofree char *installed = mca_installed_lines(library);
    if (!installed)
        return true;
    g_autoptr(Scratch) scratch = scratch_new(error);
    if (!scratch)
        return false;
    char **environment = mca_environment_without_ours(library, library->environment, scratch->path, error);
    g_autoptr(Library) plain = environment ? family_named(library->family)->identify(prefix, environment, error) : NULL;
    if (plain) {
        g_hash_table_unref(library->parameters);
        library->parameters = g_hash_table_ref(plain->parameters);
    }
    return plain != NULL;
}

Library *mpi_identify(const char *prefix, char *const *environment, GError **error)
{
    g_autofree char *absolute = path_absolute(prefix);
    const Family *family = family_at(absolute, error);
    if (!family)
        return NULL;
    char **own = environment_without_ours(environment);
    const char *path = g_environ_getenv(own, "PATH");
    g_autofree char *own_path = g_strconcat(absolute, "/bin:", path ? path : "/usr/bin:/bin", NULL);
    Library *library = family->identify(absolute, g_environ_setenv(own, "PATH", own_path, TRUE), error);
    if (library && !forget_installed(library, absolute, error))
        g_clear_pointer(&library, library_free);
    if (library) {
        library->prefix = g_steal_pointer(&absolute);
        library->build = digest_build(library);
        g_autofree char *stamp = stamp_of(library);
        text_map_set(library->facts, "stamp", stamp);
    }
    return library;
}

TextMap *mpi_own_settings(const Library *library, char *const *environment)
{
    g_auto(GStrv) own = environment_without_ours(environment);
    TextMap *settings = text_map_new();
    family_named(library->family)->collect_own_settings(own, settings);
    return settings;
}

void mpi_note_listing(Library *library, const char *kind)
{
    const char *known = text_map_get(library->facts, "listings");
    g_autofree char *kinds = known ? g_strconcat(known, " ", kind, NULL) : g_strdup(kind);
    if (!has_word(known, kind))
        text_map_set(library->facts, "listings", kinds);
}
