#include "model/text_file.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

static bool read_into(GString *text, const char *path, int limit_mib, const char *cure, GError **error)
{
    bool piped = g_str_equal(path, "-");
    g_autoptr(FILE) opened = piped ? NULL : fopen(path, "re");
    FILE *file = piped ? stdin : opened;
    struct stat status;
    if (!file || fstat(fileno(file), &status) != 0)
        return fail(error, ERROR_INPUT, "cannot read %s: %s", path, g_strerror(errno));
    char piece[64 * KIB];
    for (size_t length; (length = fread(piece, 1, sizeof piece, file)) > 0;) {
        if (MAX(status.st_size, (int64_t)(text->len + length)) > limit_mib * MIB)
            return fail(error, ERROR_INPUT, "%s is over the limit of %d MiB; %s", path, limit_mib, cure);
        if (memchr(piece, '\0', length))
            return fail(error, ERROR_INPUT, "%s is binary or UTF-16; save it as plain text, in UTF-8", path);
        g_string_append_len(text, piece, (gssize)length);
    }
    return !ferror(file) || fail(error, ERROR_INPUT, "cannot read %s: %s", path, g_strerror(errno));
}

char *text_file_read(const char *path, int limit_mib, const char *cure, GError **error)
{
    GString *text = g_string_new(NULL);
    bool ok = read_into(text, path, limit_mib, cure, error);
    return g_string_free(text, !ok);
}

char *text_past_mark(char *text)
{
    return text + (g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0);
}
