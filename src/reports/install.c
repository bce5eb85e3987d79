#include "reports/install.h"
#include "model/files.h"
#include "model/mca_files.h"
#include "model/site_block.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#define BACKUP_STEM ".ibtune-backup-"
#define FOR_A_CLUSTER "# These settings are for jobs between nodes.\n"
#define USE_THE_SCRIPTS "Load the generation's modulefile from the library's own module, or source its env.sh there."

void installation_clear(Installation *installation)
{
    g_free(installation->path);
    g_free(installation->before);
    g_free(installation->after);
    g_free(installation->backup);
}

bool installation_changes(const Installation *installation)
{
    return g_strcmp0(installation->before, installation->after) != 0;
}

/* A missing file is empty. */
static char *read_text(const char *path, GError **error)
{
    g_autofree char *text = NULL;
    gsize length = 0;
    g_autoptr(GError) cause = NULL;
    if (g_file_get_contents(path, &text, &length, &cause) && length == strlen(text))
        return g_steal_pointer(&text);
    if (g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_NOENT))
        return g_strdup("");
    fail(error, ERROR_INPUT, "cannot read %s: %s", path, cause ? cause->message : "it is not plain text");
    return NULL;
}

/* Through any link, which must stay one. */
static bool read_site_file(Installation *installation, const Library *library, GError **error)
{
    g_autofree char *path = mca_site_file(library);
    if (!path)
        return true;
    char *target = realpath(path, NULL);
    installation->path = target ? target : g_steal_pointer(&path);
    return (installation->before = read_text(installation->path, error)) != NULL;
}

/* With the owner and mode of `model`, if that exists. Only root can give a file away, so the owner may become us. */
static bool write_like(const char *path, const char *text, const char *model, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    struct stat status;
    bool exists = stat(model, &status) == 0;
    if (!file_write(folder, name, text, error))
        return false;
    if (!exists || (chmod(path, status.st_mode & 0777) == 0 &&
                    (chown(path, geteuid() == 0 ? status.st_uid : (uid_t)-1, status.st_gid) == 0 || errno == EPERM)))
        return true;
    return fail(error, ERROR_FAILED, "cannot give %s its earlier owner and mode: %s", path, g_strerror(errno));
}

/* The last backup's path plus `step`; NULL if that is none. */
static char *backup_path(const char *path, int step)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *stem = g_strconcat(name, BACKUP_STEM, NULL);
    int64_t number = folder_latest_number(folder, stem) + step;
    return number > 0 ? g_strdup_printf("%s" BACKUP_STEM "%" PRId64, path, number) : NULL;
}

static void report_the_rest(const Library *library, const Advice *advice, Findings *findings)
{
    g_autoptr(GString) names = g_string_new(NULL);
    FOR_EACH(const Setting, setting, advice->settings)
        if (!g_str_equal(setting->scope, "mca") && !g_str_equal(setting->scope, "ini"))
            g_string_append_printf(names, " %s", setting->name);
    g_autofree char *message = g_strconcat(
        "These are not installed, since only the environment, or a file that all UCX programs share, could hold them:",
        names->str, NULL);
    if (names->len > 0)
        findings_add(findings, "install-by-hand", SEVERITY_WARNING, library->name, message, USE_THE_SCRIPTS);
}

bool install_plan(Installation *installation, const Library *library, const Advice *advice, const char *generation,
                  Findings *findings, GError **error)
{
    if (!library->prefix)
        return fail(error, ERROR_INPUT,
                    "%s is known only by name, so there is no site file to install into; give --mpi its prefix",
                    library->name);
    if (!read_site_file(installation, library, error))
        return false;
    if (!installation->path) {
        findings_add(findings, "install-by-hand", SEVERITY_WARNING, library->name,
                     "Nothing is installed: this library's site file would overrule what users export, and srun does "
                     "not read it.",
                     USE_THE_SCRIPTS);
        return true;
    }
    g_autofree char *installed = site_block_get(installation->before);
    if (!advice->between_nodes && installed && g_str_has_prefix(installed, FOR_A_CLUSTER))
        return fail(
            error, ERROR_FAILED,
            "%s holds settings for jobs between nodes, which those for one node do not replace; use --rollback first",
            installation->path);
    report_the_rest(library, advice, findings);
    g_autofree char *source = g_build_filename(generation, MCA_FILE_NAME, NULL);
    g_autofree char *settings = read_text(source, error);
    g_autofree char *lines = settings ? g_strconcat(advice->between_nodes ? FOR_A_CLUSTER : "", settings, NULL) : NULL;
    return lines && (installation->after = site_block_set(installation->before, lines, installation->path, error));
}

bool install_apply(Installation *installation, GError **error)
{
    const char *path = installation->path;
    if (!installation_changes(installation))
        return true;
    installation->backup = backup_path(path, 1);
    if (!write_like(installation->backup, installation->before, path, error))
        return false;
    if (write_like(path, installation->after, path, error))
        return true;
    unlink(installation->backup);
    return false;
}

bool rollback_plan(Installation *installation, const Library *library, GError **error)
{
    if (!read_site_file(installation, library, error))
        return false;
    if (!installation->path)
        return true;
    const char *path = installation->path;
    installation->backup = backup_path(path, 0);
    g_autofree char *saved = installation->backup ? read_text(installation->backup, error) : g_strdup("");
    if (!saved)
        return false;
    g_autofree char *installed = site_block_get(installation->before);
    /* If the site has removed the block, an older one must not come back. */
    g_autofree char *earlier = installed ? site_block_get(saved) : NULL;
    g_autofree char *unedited = site_block_set(saved, installed, path, NULL);
    installation->after = g_strcmp0(unedited, installation->before) == 0 && installed
                              ? g_steal_pointer(&saved)
                              : site_block_set(installation->before, earlier, path, error);
    return installation->after != NULL;
}

bool rollback_apply(const Installation *installation, GError **error)
{
    if (!write_like(installation->path, installation->after, installation->path, error))
        return false;
    return !installation->backup || unlink(installation->backup) == 0 ||
           fail(error, ERROR_FAILED, "cannot remove %s: %s", installation->backup, g_strerror(errno));
}
