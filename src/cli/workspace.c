#include "cli/workspace.h"
#include "model/files.h"
#include "reports/generation.h"
#include "reports/site_files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#define DEFAULT_FOLDER "ibtune-out"
#define SCRATCH_STEM ".trials-"
/* How long to wait for the folder: a tuning takes too long, and an emit is soon done. */
#define SECONDS_FOR_A_TUNING 2
#define SECONDS_FOR_AN_EMIT 60

void workspace_name(Workspace *workspace, const Options *options)
{
    workspace->out = path_absolute(options->out ? options->out : DEFAULT_FOLDER);
    workspace->files = options->profile ? g_build_filename(workspace->out, "profiles", options->profile, NULL)
                                        : g_strdup(workspace->out);
}

bool workspace_choose(Workspace *workspace, const Options *options, bool between_nodes, GError **error)
{
    workspace_name(workspace, options);
    return site_files_check_folder(workspace->out, between_nodes, error);
}

/* The path of a tuning's scratch folder; NULL if there is none. */
static char *find_scratch(const char *folder, GDir *listing)
{
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (g_str_has_prefix(name, SCRATCH_STEM))
            return g_build_filename(folder, name, NULL);
    return NULL;
}

static void remove_old_scratch(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (char *path; (path = find_scratch(folder, listing)); g_free(path))
        folder_remove(path);
}

static bool keep_waiting(const char *folder, double waited, GError **error)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autofree char *scratch = find_scratch(folder, listing);
    if (waited >= (scratch ? SECONDS_FOR_A_TUNING : SECONDS_FOR_AN_EMIT))
        return fail(error, ERROR_FAILED, "another ibtune is %s into %s; wait for it, or name another with --out",
                    scratch ? "tuning" : "writing", folder);
    g_usleep(G_USEC_PER_SEC / 50);
    return true;
}

bool workspace_lock(Workspace *workspace, GError **error)
{
    if (workspace->lock > 0)
        return true;
    if (!folder_create(workspace->out, error) || !folder_create(workspace->files, error))
        return false;
    g_autofree char *path = g_build_filename(workspace->files, ".lock", NULL);
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0)
        lock = open(path, O_RDONLY | O_CLOEXEC); /* another admin's */
    /* Some parallel file systems have no locks. There, what looks left over may be in use, and stays. */
    for (double start = monotonic_seconds();
         !(workspace->is_alone = flock(lock, LOCK_EX | LOCK_NB) == 0) && errno == EWOULDBLOCK;)
        if (!keep_waiting(workspace->files, monotonic_seconds() - start, error)) {
            close(lock);
            return false;
        }
    workspace->lock = lock;
    if (workspace->is_alone)
        remove_old_scratch(workspace->files);
    return true;
}

void workspace_tidy(const Workspace *workspace, const Library *library)
{
    if (workspace->is_alone)
        generation_tidy(workspace->files, library);
}

bool workspace_open(Workspace *workspace, GError **error)
{
    if (!workspace_lock(workspace, error))
        return false;
    g_autofree char *scratch = g_build_filename(workspace->files, SCRATCH_STEM "XXXXXX", NULL);
    if (!g_mkdtemp(scratch))
        return fail(error, ERROR_INPUT, "cannot write to the folder %s: %s; name another with --out", workspace->files,
                    g_strerror(errno));
    workspace->scratch = g_steal_pointer(&scratch);
    return true;
}

void workspace_clear(Workspace *workspace)
{
    if (workspace->scratch)
        folder_remove(workspace->scratch);
    if (workspace->lock > 0)
        close(workspace->lock);
    g_free(workspace->scratch);
    g_free(workspace->files);
    g_free(workspace->out);
}
