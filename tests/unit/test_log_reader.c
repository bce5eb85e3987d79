#include "inspect/log.h"
#include "inspect/log_phrases.h"
#include "rules_fixture.h"

#include <glib/gstdio.h>
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define MESSAGE "\nwidget 7 has\n> quite jammed on cn3\n"

/* Of Sighting; `signatures` gets the one signature. */
static GPtrArray *read_text(const GString *text, GPtrArray *signatures)
{
    Signature *signature = signature_new("jam", 40);
    g_ptr_array_add(signature->phrases, g_strdup("hasquitejammed"));
    signature->shows = pattern_new("widget (?<widget>\\d+) #has quite jammed on (?'host'\\w+)", NULL);
    g_ptr_array_add(signatures, signature);
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp(NULL, &path, NULL), NULL);
    assert_true(g_file_set_contents(path, text->str, (gssize)text->len, NULL));
    GPtrArray *sightings = logs_read((char *[]){path, NULL}, signatures, NULL);
    g_remove(path);
    assert_non_null(sightings);
    return sightings;
}

static void assert_found(const GString *text, int64_t count, const char *line)
{
    g_autoptr(GPtrArray) signatures = g_ptr_array_new_with_free_func((GDestroyNotify)signature_free);
    g_autoptr(GPtrArray) sightings = read_text(text, signatures);
    assert_int_equal(sightings->len, 1);
    const Sighting *sighting = sightings->pdata[0];
    assert_int_equal(sighting->count, count);
    assert_string_equal(text_map_get(sighting->fields, "widget"), "7");
    assert_true(g_hash_table_contains(sighting->hosts, "cn3"));
    if (line)
        assert_string_equal(strrchr(sighting->place, ':') + 1, line);
}

static void a_message_is_found_once_across_any_seam(void **state G_GNUC_UNUSED)
{
    static const size_t seams[] = {SLICE_BYTES, 29 * SLICE_BYTES, 30 * SLICE_BYTES, 32 * SLICE_BYTES};
    for (size_t i = 0; i < G_N_ELEMENTS(seams); i++)
        for (size_t before = seams[i] - sizeof MESSAGE; before <= seams[i]; before++) {
            g_autoptr(GString) text = g_string_new(NULL);
            g_string_set_size(text, before);
            memset(text->str, 'x', before);
            g_string_append_printf(text, MESSAGE "%70000s", "");
            assert_found(text, 1, "2");
        }
}

static void noise_neither_hides_nor_makes_a_message(void **state G_GNUC_UNUSED)
{
    static const char alphabet[] = "\n\r\033[&#;\\<>/=0123456789:,] nbrgt\xff";
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 200; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int part = 0; part < 3; part++) {
            for (int i = g_rand_int_range(random, 0, 20000); i > 0; i--)
                g_string_append_c(text, alphabet[g_rand_int_range(random, 0, sizeof alphabet)]);
            g_string_append(text, part < 2 ? "..>.\n" MESSAGE : "");
        }
        assert_found(text, 2, NULL);
    }
}

static void a_flood_is_sampled_and_counted(void **state G_GNUC_UNUSED)
{
    enum { REPEATS = 60000 };
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < REPEATS; i++)
        g_string_append(text, MESSAGE);
    g_autoptr(GPtrArray) signatures = g_ptr_array_new_with_free_func((GDestroyNotify)signature_free);
    g_autoptr(GPtrArray) sightings = read_text(text, signatures);
    const Sighting *sighting = sightings->pdata[0];
    assert_true(sighting->sampled);
    assert_int_equal(sighting->count, REPEATS);
    assert_in_range(GPOINTER_TO_SIZE(g_hash_table_lookup(sighting->hosts, "cn3")), REPEATS * 99 / 100, REPEATS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_message_is_found_once_across_any_seam),
        cmocka_unit_test(noise_neither_hides_nor_makes_a_message),
        cmocka_unit_test(a_flood_is_sampled_and_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
