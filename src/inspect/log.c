#include "inspect/log.h"

#include "inspect/log_context.h"
#include "inspect/log_phrases.h"
#include "inspect/log_tally.h"

#include <errno.h>
#include <stdio.h>

enum { BUFFER_BYTES = 512 * 1024, LOOKAHEAD = SLICE_BYTES + CONTEXT_AFTER };

typedef struct {
    char *buffer;
    LogWindow window;
    PhraseFinder *finder;
    LogTally *tally;
    bool saw_text;
} Reader;

/* Searching one would find nothing, and that would pass for an answer. */
static bool is_packed(const char *text)
{
    static const char *const signs[] = {"\x1f\x8b", "\xfd\x37zXZ", "\x28\xb5\x2f\xfd", "BZh91AY", "PK\x03\x04"};
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
        if (g_str_has_prefix(text, signs[i]))
            return true;
    return false;
}

/* Keeps what is not searched yet, and a little before it. */
static void refill(Reader *reader, FILE *file)
{
    LogWindow *window = &reader->window;
    size_t dropped = (size_t)MAX(window->slice - window->start - CONTEXT_BEFORE, 0);
    size_t length = (size_t)(window->end - window->start) - dropped;
    memmove(reader->buffer, reader->buffer + dropped, length);
    length += fread(reader->buffer + length, 1, BUFFER_BYTES - length, file);
    reader->buffer[length] = '\0';
    window->offset += (int64_t)dropped;
    window->slice -= dropped;
    window->end = reader->buffer + length;
}

static bool read_stream(Reader *reader, FILE *file, const char *name, GError **error)
{
    LogWindow *window = &reader->window;
    reader->buffer[0] = '\n'; /* so that the first line begins as the others do */
    *window = (LogWindow){
        .name = name,
        .start = reader->buffer,
        .end = reader->buffer + 1,
        .offset = window->offset + (window->end - window->start),
        .slice = reader->buffer,
    };
    refill(reader, file);
    reader->saw_text = reader->saw_text || window->end > reader->buffer + 1;
    if (is_packed(reader->buffer + 1))
        return fail(error, ERROR_INPUT, "%s is compressed; unpack it, as in 'zcat FILE | ibtune diagnose -'", name);
    while (window->slice < window->end && !ferror(file)) {
        window->slice = phrase_finder_search(reader->finder, window->slice, window->end, &window->line, log_tally_add,
                                             reader->tally);
        if (window->end - window->slice < LOOKAHEAD && !feof(file))
            refill(reader, file);
    }
    return !ferror(file) || fail(error, ERROR_INPUT, "cannot read %s: %s", name, g_strerror(errno));
}

static bool read_file(Reader *reader, const char *path, GError **error)
{
    if (g_str_equal(path, "-"))
        return read_stream(reader, stdin, "standard input", error);
    FILE *file = fopen(path, "re");
    if (!file)
        return fail(error, ERROR_INPUT, "cannot read %s: %s", path, g_strerror(errno));
    bool ok = read_stream(reader, file, path, error);
    fclose(file);
    return ok;
}

GPtrArray *logs_read(char *const *paths, const GPtrArray *signatures, GError **error)
{
    Reader reader = {.buffer = g_malloc(BUFFER_BYTES + 1), .finder = phrase_finder_new(signatures)};
    reader.tally = log_tally_new(signatures, &reader.window);
    bool ok = true;
    for (char *const *path = paths; ok && *path; path++)
        ok = read_file(&reader, *path, error);
    if (ok && !reader.saw_text)
        ok = fail(error, ERROR_INPUT, "%s is empty; give the job's output and its errors", reader.window.name);
    g_autoptr(GPtrArray) sightings = log_tally_finish(reader.tally);
    phrase_finder_free(reader.finder);
    g_free(reader.buffer);
    return ok ? g_steal_pointer(&sightings) : NULL;
}
