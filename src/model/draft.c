#include "model/draft.h"
#include "model/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define DRAFT_STEM ".ibtune-draft-"

bool name_is_temporary(const char *name, const char *stem)
{
    return g_str_has_prefix(name, stem) && strlen(name) == strlen(stem) + strlen(RANDOM_PART);
}

static void remove_abandoned(const char *folder, const char *stem)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (!name_is_temporary(name, stem))
            continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        int descriptor = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
        if (descriptor < 0)
            continue;
        struct stat status;
        if (fstat(descriptor, &status) == 0 && status.st_uid == geteuid() && flock(descriptor, LOCK_SH | LOCK_NB) == 0)
            folder_remove(path);
        close(descriptor);
    }
}

/* False, and closed, if another process removed it as abandoned before it was locked. */
static bool claim(int descriptor, const char *path)
{
    flock(descriptor, LOCK_EX); /* where there are no locks, nothing is taken for abandoned either */
    if (access(path, F_OK) == 0 || errno != ENOENT)
        return true;
    close(descriptor);
    return false;
}

bool draft_begin(Draft *draft, const char *target, mode_t mode)
{
    g_autofree char *folder = g_path_get_dirname(target);
    remove_abandoned(folder, DRAFT_STEM);
    for (;;) {
        g_autofree char *path = g_build_filename(folder, DRAFT_STEM RANDOM_PART, NULL);
        int descriptor = g_mkstemp_full(path, O_RDWR | O_CLOEXEC, (int)mode);
        if (descriptor < 0)
            return false;
        if (claim(descriptor, path)) {
            *draft = (Draft){g_steal_pointer(&path), g_strdup(target), descriptor};
            return true;
        }
    }
}

bool draft_write(const Draft *draft, const char *text)
{
    /* A descriptor of its own, since NFS reports a full disk only on closing. */
    int descriptor = fcntl(draft->descriptor, F_DUPFD_CLOEXEC, 0);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    if (!file)
        return false;
    bool written = fputs(text, file) != EOF;
    return fclose(file) == 0 && written;
}

bool draft_commit(Draft *draft, bool durable)
{
    if ((durable && !path_flush(draft->path)) || rename(draft->path, draft->target) != 0)
        return false;
    g_clear_pointer(&draft->path, g_free);
    g_autofree char *folder = g_path_get_dirname(draft->target);
    /* It is in place by now, so a folder that we may not read is no failure. */
    if (durable)
        path_flush(folder);
    return true;
}

void draft_clear(Draft *draft)
{
    if (draft->path)
        unlink(draft->path);
    if (draft->target)
        close(draft->descriptor);
    g_free(draft->path);
    g_free(draft->target);
}

Scratch *scratch_new(GError **error)
{
    /* NFS keeps the lock of a folder to one host. */
    g_autofree char *stem = g_strdup_printf("ibtune-scratch-%s-", g_get_host_name());
    remove_abandoned(g_get_tmp_dir(), stem);
    for (;;) {
        g_autofree char *path = g_strconcat(g_get_tmp_dir(), "/", stem, RANDOM_PART, NULL);
        bool made = g_mkdtemp(path) != NULL;
        int descriptor = made ? open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
        if (descriptor >= 0 && claim(descriptor, path)) {
            Scratch *scratch = g_new(Scratch, 1);
            *scratch = (Scratch){g_steal_pointer(&path), descriptor};
            return scratch;
        }
        if (!made || (descriptor < 0 && errno != ENOENT)) {
            fail(error, ERROR_FAILED, "cannot make a folder in %s: %s; set TMPDIR to another", g_get_tmp_dir(),
                 g_strerror(errno));
            return NULL;
        }
    }
}

void scratch_free(Scratch *scratch)
{
    if (!scratch)
        return;
    folder_remove(scratch->path);
    close(scratch->descriptor);
    g_free(scratch->path);
    g_free(scratch);
}
