#include "model/files.h"
#include "model/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define PUBLIC_UMASK 022
#define LEAST_ROOM MIB

static bool fail_to_write(const char *path, GError **error)
{
    bool full = errno == ENOSPC || errno == EDQUOT;
    return fail(error, ERROR_FAILED, "cannot write %s: %s%s", path, g_strerror(errno),
                full ? "; free some space on its disk" : "");
}

bool file_write(const char *directory, const char *name, const char *text, GError **error)
{
    g_autofree char *path = g_build_filename(directory, name, NULL);
    bool replaces = g_file_test(path, G_FILE_TEST_EXISTS);
    g_auto(Draft) draft = {0};
    mode_t mask = umask(PUBLIC_UMASK);
    bool begun = draft_begin(&draft, path, 0666);
    umask(mask);
    return (begun && draft_write(&draft, text) && draft_commit(&draft, replaces)) || fail_to_write(path, error);
}

/* Only root can give a file away, so the owner may become us. */
static bool resemble(int descriptor, const struct stat *model)
{
    return (fchown(descriptor, geteuid() == 0 ? model->st_uid : (uid_t)-1, model->st_gid) == 0 || errno == EPERM) &&
           fchmod(descriptor, model->st_mode & 0777) == 0;
}

bool file_write_like(const char *path, const char *text, const char *model, mode_t otherwise, GError **error)
{
    struct stat status;
    bool exists = stat(model, &status) == 0;
    g_auto(Draft) draft = {0};
    return (draft_begin(&draft, path, 0600) && draft_write(&draft, text) &&
            (exists ? resemble(draft.descriptor, &status) : fchmod(draft.descriptor, otherwise) == 0) &&
            draft_commit(&draft, true)) ||
           fail_to_write(path, error);
}

bool path_flush(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    bool flushed = descriptor >= 0 && (fsync(descriptor) == 0 || errno == EINVAL);
    int cause = errno;
    if (descriptor >= 0)
        close(descriptor);
    errno = cause;
    return flushed;
}

bool path_is_same(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool folder_is_full(const char *path)
{
    struct statvfs disk;
    return statvfs(path, &disk) == 0 && disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < LEAST_ROOM;
}

bool folder_create(const char *path, GError **error)
{
    mode_t mask = umask(PUBLIC_UMASK);
    bool usable = g_mkdir_with_parents(path, 0777) == 0 && access(path, W_OK | X_OK) == 0;
    int cause = errno;
    umask(mask);
    return usable || fail(error, cause == ENOSPC || cause == EDQUOT ? ERROR_FAILED : ERROR_INPUT,
                          "cannot write to the folder %s: %s; name another with --out", path, g_strerror(cause));
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status, G_GNUC_UNUSED int type,
                        G_GNUC_UNUSED struct FTW *walk)
{
    (void)remove(path);
    return 0;
}

void folder_remove(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

char *path_absolute(const char *path)
{
    g_autofree char *here = g_get_current_dir();
    g_auto(GStrv) parts = g_strsplit(path, "/", -1);
    GString *absolute = g_string_new(g_path_is_absolute(path) || g_str_equal(here, "/") ? "" : here);
    for (char **part = parts; *part; part++)
        if (**part && !g_str_equal(*part, "."))
            g_string_append_printf(absolute, "/%s", *part);
    if (absolute->len == 0)
        g_string_append_c(absolute, '/');
    return g_string_free(absolute, FALSE);
}

int64_t folder_latest_number(const char *folder, const char *stem)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    int64_t latest = 0;
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (g_str_has_prefix(name, stem))
            latest = MAX(latest, MIN(g_ascii_strtoll(name + strlen(stem), NULL, 10), G_MAXINT32));
    return latest;
}

char *path_numbered(const char *path, const char *stem, int64_t number)
{
    return g_strdup_printf("%s%s%" PRId64, path, stem, number);
}

int64_t path_latest_number(const char *path, const char *stem)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *whole_stem = g_strconcat(name, stem, NULL);
    return folder_latest_number(folder, whole_stem);
}
