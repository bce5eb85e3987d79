#include "cli/workspace.h"
#include "model/draft.h"
#include "model/files.h"
#include "reports/generation.h"
#include "reports/site_files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define DEFAULT_FOLDER "ibtune-out"
#define SCRATCH_STEM ".trials-"
#define MARK_STEM ".ibtune-run-"
/* A run that no lock shows to have ended is taken to live this long. */
#define SECONDS_FOR_A_MARK (24.0 * 60 * 60)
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
        if (name_is_temporary(name, SCRATCH_STEM))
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

static char *mark_stem(const Workspace *workspace)
{
    return g_strconcat(MARK_STEM, workspace->holds_lock ? g_get_host_name() : "", "-", NULL);
}

/* Without room for it there is none for the files either, and tidying may make some. */
static void leave_mark(Workspace *workspace)
{
    g_autofree char *stem = mark_stem(workspace);
    workspace->mark = g_strconcat(workspace->files, "/", stem, RANDOM_PART, NULL);
    int descriptor = g_mkstemp(workspace->mark);
    if (descriptor >= 0)
        close(descriptor);
}

/* Whether what looks left over is so. Some parallel file systems have no locks, some keep them to one host, and NFS
 * gives none on a file that may only be read. So the lock speaks only for the runs on this host that held it too. */
static bool is_alone(const Workspace *workspace)
{
    if (!workspace->holds_lock)
        return false;
    g_autofree char *own_stem = mark_stem(workspace);
    g_autoptr(GDir) listing = g_dir_open(workspace->files, 0, NULL);
    bool alone = listing != NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_strconcat(workspace->files, "/", name, NULL);
        struct stat status;
        if (!g_str_has_prefix(name, MARK_STEM) || g_str_equal(path, workspace->mark) || lstat(path, &status) != 0)
            continue;
        if (name_is_temporary(name, own_stem) || difftime(time(NULL), status.st_mtime) > SECONDS_FOR_A_MARK)
            unlink(path);
        else
            alone = false;
    }
    return alone;
}

/* Whoever can open the lock can hold it, and so stop a rollback. So it is its folder's owner's alone, unless others
 * write there too: groups and access lists may then let in anyone. */
static int open_lock(const char *folder, const char *path)
{
    int lock = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600);
    if (lock < 0)
        return open(path, O_RDONLY | O_NOFOLLOW | O_CLOEXEC); /* another admin's */
    struct stat own;
    struct stat around;
    if (fstat(lock, &own) != 0 || own.st_nlink != 1 || own.st_size != 0 || stat(folder, &around) != 0)
        return lock;
    mode_t other_writers = around.st_mode & (S_IWGRP | S_IWOTH);
    bool is_private = !other_writers && fchown(lock, around.st_uid, (gid_t)-1) == 0;
    fchmod(lock, is_private ? 0600 : 0644 | other_writers);
    return lock;
}

bool workspace_lock(Workspace *workspace, GError **error)
{
    if (workspace->mark)
        return true;
    if (!folder_create(workspace->out, error) || !folder_create(workspace->files, error))
        return false;
    g_autofree char *path = g_build_filename(workspace->files, ".lock", NULL);
    int lock = open_lock(workspace->files, path);
    if (lock < 0 && errno == EACCES && access(workspace->files, W_OK) == 0)
        return fail(error, ERROR_INPUT, "%s is another user's; remove it, once no ibtune of theirs is running", path);
    for (double start = monotonic_seconds();
         !(workspace->holds_lock = flock(lock, LOCK_EX | LOCK_NB) == 0) && errno == EWOULDBLOCK;)
        if (!keep_waiting(workspace->files, monotonic_seconds() - start, error)) {
            close(lock);
            return false;
        }
    workspace->lock = lock;
    leave_mark(workspace);
    if (is_alone(workspace))
        remove_old_scratch(workspace->files);
    return true;
}

void workspace_tidy(const Workspace *workspace, const Library *library)
{
    if (is_alone(workspace))
        generation_tidy(workspace->files, library);
}

bool workspace_open(Workspace *workspace, GError **error)
{
    if (!workspace_lock(workspace, error))
        return false;
    g_autofree char *scratch = g_build_filename(workspace->files, SCRATCH_STEM RANDOM_PART, NULL);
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
    if (workspace->mark)
        unlink(workspace->mark);
    if (workspace->lock > 0)
        close(workspace->lock);
    g_free(workspace->mark);
    g_free(workspace->scratch);
    g_free(workspace->files);
    g_free(workspace->out);
}
