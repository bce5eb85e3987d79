#include "reports/install.h"
#include "model/files.h"
#include "model/mca_files.h"
#include "model/site_block.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#define BACKUP_STEM ".ibtune-backup-"
#define PUBLIC_MODE 0644
#define LOCK_ATTEMPTS 50
#define FOR_A_CLUSTER "# These settings are for jobs between nodes.\n"
#define USE_THE_SCRIPTS "Load the generation's modulefile from the library's own module, or source its env.sh there."

void installation_clear(Installation *installation)
{
    if (installation->lock > 0)
        close(installation->lock);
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

/* Keeps other runs from the site file until the installation is cleared, and makes sure that nobody has changed it
 * since the plan was made. Every user can lock a folder that they can read, so the wait has an end. */
static bool take_site_file(Installation *installation, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(installation->path);
    installation->lock = open(folder, O_RDONLY | O_CLOEXEC);
    for (int i = 0; i < LOCK_ATTEMPTS && flock(installation->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; i++)
        g_usleep(G_USEC_PER_SEC / 10);
    g_autofree char *now = read_text(installation->path, error);
    return now && (g_str_equal(now, installation->before) ||
                   fail(error, ERROR_FAILED, "%s has just been changed by another program; run the command again",
                        installation->path));
}

/* That of no backup is empty. */
static char *read_backup(const char *path, int64_t number, GError **error)
{
    g_autofree char *backup = path_numbered(path, BACKUP_STEM, number);
    return read_text(backup, error);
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
    if (!take_site_file(installation, error))
        return false;
    /* A run that was cut short may have saved this very text. */
    int64_t number = path_latest_number(path, BACKUP_STEM);
    g_autofree char *saved = number > 0 ? read_backup(path, number, NULL) : NULL;
    installation->backup = path_numbered(path, BACKUP_STEM, number + (g_strcmp0(saved, installation->before) != 0));
    if (!file_write_like(installation->backup, installation->before, path, PUBLIC_MODE, error))
        return false;
    if (file_write_like(path, installation->after, path, PUBLIC_MODE, error))
        return true;
    unlink(installation->backup);
    return false;
}

/* A backup with the block that is installed comes from a run that was cut short, and is no step back. */
static char *read_last_step(Installation *installation, const char *installed, GError **error)
{
    for (int64_t number = path_latest_number(installation->path, BACKUP_STEM);; number--) {
        g_autofree char *saved = read_backup(installation->path, number, error);
        g_autofree char *block = saved ? site_block_get(saved) : NULL;
        installation->step = number;
        if (!block || g_strcmp0(block, installed) != 0)
            return g_steal_pointer(&saved);
    }
}

bool rollback_plan(Installation *installation, const Library *library, GError **error)
{
    if (!read_site_file(installation, library, error))
        return false;
    if (!installation->path)
        return true;
    const char *path = installation->path;
    g_autofree char *installed = site_block_get(installation->before);
    g_autofree char *saved = read_last_step(installation, installed, error);
    if (!saved)
        return false;
    /* If the site has removed the block, an older one must not come back. */
    g_autofree char *earlier = installed ? site_block_get(saved) : NULL;
    g_autofree char *unedited = site_block_set(saved, installed, path, NULL);
    installation->after = g_strcmp0(unedited, installation->before) == 0 && installed
                              ? g_steal_pointer(&saved)
                              : site_block_set(installation->before, earlier, path, error);
    return installation->after != NULL;
}

bool rollback_apply(Installation *installation, GError **error)
{
    const char *path = installation->path;
    if (!take_site_file(installation, error) || !file_write_like(path, installation->after, path, PUBLIC_MODE, error))
        return false;
    for (int64_t number = path_latest_number(path, BACKUP_STEM); number >= MAX(installation->step, 1); number--) {
        g_autofree char *backup = path_numbered(path, BACKUP_STEM, number);
        if (unlink(backup) != 0 && errno != ENOENT)
            return fail(error, ERROR_FAILED, "cannot remove %s: %s", backup, g_strerror(errno));
    }
    return true;
}
