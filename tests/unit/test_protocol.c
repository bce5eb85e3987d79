#include "launch/protocol.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

static json_t *handle_fill(const json_t *arguments, G_GNUC_UNUSED GError **error)
{
    g_autofree char *text = g_strnfill((size_t)json_get_count(arguments, "bytes"), 'a');
    return json_string(text);
}

static void a_reply_past_the_limit_becomes_an_error(G_GNUC_UNUSED void **state)
{
    static const AgentHandler handlers[] = {{"fill", handle_fill}, {0}};
    const AgentHandler *const tables[] = {handlers, NULL};
    g_autofree char *within = protocol_answer(tables, "{\"op\": \"fill\", \"bytes\": 8388000}");
    assert_true(g_str_has_prefix(within, "{\"result\""));
    g_autofree char *past = protocol_answer(tables, "{\"op\": \"fill\", \"bytes\": 8388608}");
    assert_string_equal(past, "{\"error\":\"the reply is over the limit of 8 MiB\"}\n");
}

static void of_a_flood_only_the_end_is_kept(G_GNUC_UNUSED void **state)
{
    g_autofree char *piece = g_strnfill(MIB, 'a');
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 40; i++)
        protocol_unfold(text, piece);
    protocol_unfold(text, "last");
    assert_true(text->len < 20 * MIB && g_str_has_suffix(text->str, "a\nlast\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reply_past_the_limit_becomes_an_error),
        cmocka_unit_test(of_a_flood_only_the_end_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
