/* Two passes, each nearly free of branches: gather the letters, then look up a hash of every six in a row. */
#include "inspect/log_phrases.h"

#include "inspect/log_context.h"
#include "model/pasted.h"

enum {
    HASH_BITS = 16,
    NO_LETTER = 0,
    MAY_HIDE_LETTERS = 0x80, /* begins markup or a line's prefix, whose letters are not the text's */
    ROOM = SLICE_BYTES + SLICE_OVERHANG,
    SPLICED_LINES = 20000,  /* splicing is slow, and only a pasted text is re-wrapped */
    SPLICE_ROOM = 8 * ROOM, /* letters in one slice */
    SPLICED = UINT16_MAX,   /* in place of an offset: no phrase begins here */
};

typedef struct Phrase {
    const char *letters;
    size_t length;
    unsigned signature;
    struct Phrase *next; /* of the same hash */
} Phrase;

struct PhraseFinder {
    guchar kinds[256]; /* each byte's lower-case letter, or one of the kinds above */
    bool taken[1 << HASH_BITS];
    Phrase *buckets[1 << HASH_BITS];
    guchar letters[ROOM + SPLICE_ROOM + sizeof(uint64_t)];
    uint16_t offsets[ROOM + SPLICE_ROOM + 1]; /* of each letter in the slice */
    size_t count;
    const char *end; /* of the text */
    int lines_to_splice;
};

static unsigned hash_at(const void *letters)
{
    uint64_t word = 0;
    memcpy(&word, letters, sizeof word);
    const uint64_t mixer = UINT64_C(0x9e3779b97f4a7c15) << (64 - 8 * PHRASE_LEAST_LETTERS); /* drops the rest */
    return (unsigned)(GUINT64_FROM_LE(word) * mixer >> (64 - HASH_BITS));
}

static void add_phrase(PhraseFinder *finder, const char *letters, unsigned signature)
{
    char head[sizeof(uint64_t)] = {0};
    memcpy(head, letters, PHRASE_LEAST_LETTERS);
    unsigned hash = hash_at(head);
    Phrase *phrase = g_new(Phrase, 1);
    *phrase = (Phrase){letters, strlen(letters), signature, finder->buckets[hash]};
    finder->buckets[hash] = phrase;
    finder->taken[hash] = true;
}

PhraseFinder *phrase_finder_new(const GPtrArray *signatures)
{
    PhraseFinder *finder = g_new0(PhraseFinder, 1);
    finder->lines_to_splice = SPLICED_LINES;
    for (int byte = 0; byte < 128; byte++)
        finder->kinds[byte] = g_ascii_isalpha(byte) ? (guchar)g_ascii_tolower((char)byte) : NO_LETTER;
    for (const char *byte = "\n\033&\\<"; *byte; byte++)
        finder->kinds[(guchar)*byte] = MAY_HIDE_LETTERS;
    for (unsigned i = 0; i < signatures->len; i++)
        FOR_EACH(const char, letters, ((const Signature *)signatures->pdata[i])->phrases)
            add_phrase(finder, letters, i);
    return finder;
}

void phrase_finder_free(PhraseFinder *finder)
{
    for (size_t i = 0; i < G_N_ELEMENTS(finder->buckets); i++)
        for (Phrase *phrase = finder->buckets[i], *next = NULL; phrase; phrase = next) {
            next = phrase->next;
            g_free(phrase);
        }
    g_free(finder);
}

static const char *skip_hidden(const char *at, int64_t *lines)
{
    if (*at == '\n') {
        ++*lines;
        return at[1] == '\n' ? at + 1 : log_prefix(at + 1).text;
    }
    if (!g_ascii_islower(at[1]) && at[1] != '[' && at[1] != '#' && at[1] != '/')
        return at + 1;
    pasted_take(&at);
    return at;
}

static void add_spliced(PhraseFinder *finder, guchar letter)
{
    finder->letters[finder->count] = letter;
    finder->offsets[finder->count++] = SPLICED;
}

/* Where another rank cuts in, a phrase goes on in its own rank's next line, and not in that one. */
static void splice(PhraseFinder *finder, const char *start, const char *newline)
{
    finder->lines_to_splice--;
    if (finder->count + PHRASE_MOST_LETTERS >= SPLICE_ROOM)
        return;
    g_autofree char *rest = log_continuation(start, newline, finder->end, PHRASE_MOST_LETTERS);
    if (!rest)
        return;
    size_t most = finder->count + PHRASE_MOST_LETTERS;
    for (const char *at = rest; *at && finder->count < most; at++)
        if (g_ascii_isalpha(*at))
            add_spliced(finder, finder->kinds[(guchar)*at]);
    add_spliced(finder, NO_LETTER);
}

static const char *gather(PhraseFinder *finder, const char *start, const char *at, const char *stop, int64_t *lines)
{
    size_t count = finder->count;
    size_t offset = (size_t)(at - start);
    size_t end = (size_t)(stop - start);
    while (offset < end) {
        guchar kind = finder->kinds[(guchar)start[offset]];
        if (G_UNLIKELY(kind == MAY_HIDE_LETTERS)) {
            if (G_UNLIKELY(finder->lines_to_splice > 0) && start[offset] == '\n') {
                finder->count = count;
                splice(finder, start, start + offset);
                count = finder->count;
            }
            offset = (size_t)(skip_hidden(start + offset, lines) - start);
            continue;
        }
        finder->letters[count] = kind;
        finder->offsets[count] = (uint16_t)offset++;
        count += kind != NO_LETTER;
    }
    finder->count = count;
    return start + offset;
}

static void verify(const PhraseFinder *finder, size_t i, const char *start, PhraseFound *found, void *data)
{
    if (finder->offsets[i] == SPLICED)
        return;
    const guchar *letters = finder->letters + i;
    for (const Phrase *phrase = finder->buckets[hash_at(letters)]; phrase; phrase = phrase->next)
        if (phrase->length <= finder->count - i &&
            letters[phrase->length - 1] == (guchar)phrase->letters[phrase->length - 1] &&
            memcmp(letters, phrase->letters, phrase->length) == 0)
            found(data, phrase->signature, start + finder->offsets[i]);
}

const char *phrase_finder_search(PhraseFinder *finder, const char *start, const char *end, int64_t *lines,
                                 PhraseFound *found, void *data)
{
    int64_t own_lines = 0;
    int64_t later_lines = 0;
    finder->count = 0;
    finder->end = end;
    const char *next = gather(finder, start, start, start + MIN(end - start, SLICE_BYTES), &own_lines);
    size_t own = finder->count;
    gather(finder, start, next, start + MIN(end - start, ROOM), &later_lines);
#pragma GCC unroll 4
    for (size_t i = 0; i < own; i++)
        if (G_UNLIKELY(finder->taken[hash_at(finder->letters + i)]))
            verify(finder, i, start, found, data);
    *lines += own_lines;
    return next;
}
