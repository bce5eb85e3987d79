#include "fuzz.h"

#include "model/text_file.h"

#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_malloc0(size + 1);
    if (size > 0)
        memcpy(text, data, size);
    fuzz(text, size);
    return 0;
}

void broken(const char *place, const char *property, const char *text, const char *other)
{
    (void)fprintf(stderr, "%s: this does not hold: %s\n%s\n%s\n", place, property, text, other);
    abort();
}

void require_same_at(const char *place, const char *text, const char *other)
{
    if (g_strcmp0(text, other) != 0)
        broken(place, "these two are the same", text ? text : "(nothing)", other ? other : "(nothing)");
}

const char *fuzz_file(const char *bytes, size_t size)
{
    static char *path;
    static int file;
    if (!path) {
        file = memfd_create("input", MFD_CLOEXEC);
        path = g_strdup_printf("/proc/self/fd/%d", file);
    }
    require(pwrite(file, bytes, size, 0) == (ssize_t)size && ftruncate(file, (off_t)size) == 0);
    return path;
}

char *as_from_windows(const char *text, size_t size)
{
    if (size == 0 || strlen(text) != size || strchr(text, '\r') || g_str_has_prefix(text, BYTE_ORDER_MARK))
        return NULL;
    GString *saved = g_string_new(BYTE_ORDER_MARK);
    for (const char *at = text; *at; at++)
        g_string_append_c(*at == '\n' ? g_string_append_c(saved, '\r') : saved, *at);
    return g_string_free(saved, FALSE);
}

const Library *some_library(size_t number)
{
    static const char *const versions[] = {"1.2.8", "1.6.5", "1.8.8", "3.1.6", "4.1.4", "5.0.3", "2018.4", "2021.17"};
    static Library *libraries[G_N_ELEMENTS(versions) + 1];
    size_t i = number % G_N_ELEMENTS(libraries);
    if (i < G_N_ELEMENTS(versions) && !libraries[i])
        libraries[i] = library_new(g_str_has_prefix(versions[i], "20") ? "intelmpi" : "openmpi", versions[i]);
    return libraries[i];
}
