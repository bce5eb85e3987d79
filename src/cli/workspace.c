#include "cli/workspace.h"
#include "model/files.h"
#include "reports/site_files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#define DEFAULT_FOLDER "ibtune-out"
#define SCRATCH_STEM ".trials-"

bool workspace_choose(Workspace *workspace, const Options *options, bool between_nodes, GError **error)
{
    workspace->out = path_absolute(options->out ? options->out : DEFAULT_FOLDER);
    workspace->files = options->profile ? g_build_filename(workspace->out, "profiles", options->profile, NULL)
                                        : g_strdup(workspace->out);
    return site_files_check_folder(workspace->out, between_nodes, error);
}

static void remove_old_scratch(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_str_has_prefix(name, SCRATCH_STEM))
            folder_remove(path);
    }
}

bool workspace_open(Workspace *workspace, GError **error)
{
    if (!folder_create(workspace->out, error) || !folder_create(workspace->files, error))
        return false;
    g_autofree char *lock = g_build_filename(workspace->files, ".lock", NULL);
    workspace->lock = open(lock, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    /* Some parallel file systems have no locks. There, an old scratch folder may be in use, and stays. */
    if (flock(workspace->lock, LOCK_EX | LOCK_NB) == 0)
        remove_old_scratch(workspace->files);
    else if (errno == EWOULDBLOCK)
        return fail(error, ERROR_FAILED, "another ibtune is tuning into %s; wait for it, or name another with --out",
                    workspace->files);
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
