/* Drives a fuzz target without libFuzzer: over its seeds, and then over mutations of them that are the same each time.
 *
 *   replay LAST_INPUT MUTATIONS DICTIONARY SEED...
 *
 * Each input is first written to LAST_INPUT, so after a failure that file holds the cause. */
#include "fuzz.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#define MOST_BYTES 4096
#define MOST_CHANGES 4

enum { LAST_INPUT = 1, MUTATIONS, DICTIONARY, FIRST_SEED };

static void free_text(void *text)
{
    g_string_free(text, TRUE);
}

static GString *read_file(const char *path)
{
    g_autofree char *bytes = NULL;
    size_t size = 0;
    require(g_file_get_contents(path, &bytes, &size, NULL));
    return g_string_new_len(bytes, (gssize)size);
}

/* As libFuzzer reads it: a word in quotes on each line, with \\, \" and \xHH. */
static void read_dictionary(const char *path, GPtrArray *words)
{
    g_autoptr(GString) text = read_file(path);
    for (const char *at = text->str; (at = strchr(at, '"')); at++) {
        GString *word = g_string_new(NULL);
        for (at++; *at != '"'; at++) {
            bool is_hex = g_str_has_prefix(at, "\\x");
            at += is_hex ? 3 : *at == '\\';
            g_string_append_c(word,
                              (char)(is_hex ? g_ascii_xdigit_value(at[-1]) * 16 + g_ascii_xdigit_value(*at) : *at));
        }
        g_ptr_array_add(words, word);
    }
}

static gssize below(GRand *random, size_t bound)
{
    return g_rand_int_range(random, 0, (gint32)bound);
}

static void change(GString *input, const GPtrArray *seeds, const GPtrArray *words, GRand *random)
{
    enum { ERASE, CUT, BYTE, WORD, OTHER_WORD, SPLICE, KINDS };
    gssize at = below(random, input->len + 1);
    gssize kind = below(random, KINDS);
    const GPtrArray *sources = kind == SPLICE ? seeds : words;
    const GString *source = sources->pdata[below(random, sources->len)];
    gssize start = kind == SPLICE ? below(random, source->len + 1) : 0;
    gssize length = 1 + below(random, kind == SPLICE ? 200 : 8);
    if (kind == ERASE || kind == OTHER_WORD)
        g_string_erase(input, at, MIN(length, (gssize)input->len - at));
    if (kind == CUT)
        g_string_truncate(input, (size_t)at);
    else if (kind == BYTE)
        g_string_insert_c(input, at, (char)below(random, 256));
    else if (kind == SPLICE)
        g_string_insert_len(input, at, source->str + start, MIN(length, (gssize)source->len - start));
    else if (kind != ERASE)
        g_string_insert_len(input, at, source->str, (gssize)source->len);
}

static void run(const GString *input, int record)
{
    require(pwrite(record, input->str, input->len, 0) >= 0 && ftruncate(record, (off_t)input->len) == 0);
    LLVMFuzzerTestOneInput((const uint8_t *)input->str, input->len);
}

int main(int argc, char **argv)
{
    require(argc > FIRST_SEED);
    int record = open(argv[LAST_INPUT], O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(free_text);
    read_dictionary(argv[DICTIONARY], words);
    g_autoptr(GPtrArray) seeds = g_ptr_array_new_with_free_func(free_text);
    for (int i = FIRST_SEED; i < argc; i++)
        g_ptr_array_add(seeds, read_file(argv[i]));
    FOR_EACH(const GString, seed, seeds)
        run(seed, record);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (uint64_t left = g_ascii_strtoull(argv[MUTATIONS], NULL, 10); left > 0; left--) {
        const GString *seed = seeds->pdata[below(random, seeds->len)];
        g_autoptr(GString) input = g_string_new_len(seed->str, (gssize)MIN(seed->len, MOST_BYTES));
        for (gssize changes = below(random, MOST_CHANGES); changes >= 0; changes--)
            change(input, seeds, words, random);
        run(input, record);
    }
    printf("%s: %u seeds and %s mutations passed\n", argv[0], seeds->len, argv[MUTATIONS]);
    return 0;
}
