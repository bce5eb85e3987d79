#include "model/files.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define PUBLIC_UMASK 022

bool file_write(const char *directory, const char *name, const char *text, GError **error)
{
    g_autofree char *path = g_build_filename(directory, name, NULL);
    g_autoptr(GError) cause = NULL;
    mode_t mask = umask(PUBLIC_UMASK);
    bool written = g_file_set_contents(path, text, -1, &cause);
    umask(mask);
    return written || fail(error, ERROR_FAILED, "cannot write %s: %s", path, cause->message);
}

bool folder_create(const char *path, GError **error)
{
    mode_t mask = umask(PUBLIC_UMASK);
    bool usable = g_mkdir_with_parents(path, 0777) == 0 && access(path, W_OK | X_OK) == 0;
    int cause = errno;
    umask(mask);
    return usable || fail(error, ERROR_INPUT, "cannot write to the folder %s: %s; name another with --out", path,
                          g_strerror(cause));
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
