#include "model/queue_spec.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

static QueueSpec parsed(const char *text)
{
    QueueSpec spec;
    assert_true(queue_spec_parse(text, &spec, NULL));
    return spec;
}

static void reads_every_field(void **state G_GNUC_UNUSED)
{
    QueueSpec spec = parsed("P,128,256,192,128,7:S,65536,1024,1008,64,100,9");
    assert_int_equal(spec.count, 2);
    const Queue *per_peer = &spec.queues[0];
    assert_int_equal(per_peer->kind, QUEUE_PER_PEER);
    assert_int_equal(per_peer->size, 128);
    assert_int_equal(per_peer->count, 256);
    assert_int_equal(per_peer->low, 192);
    assert_int_equal(per_peer->window, 128);
    assert_int_equal(per_peer->reserved, 7);
    const Queue *shared = &spec.queues[1];
    assert_int_equal(shared->kind, QUEUE_SHARED);
    assert_int_equal(shared->window, 64);
    assert_int_equal(shared->initial, 100);
    assert_int_equal(shared->limit, 9);
    assert_int_equal(shared->numbers, 6);
}

static void computes_what_is_omitted_or_empty(void **state G_GNUC_UNUSED)
{
    Queue per_peer = parsed("P,4096,256").queues[0];
    assert_int_equal(per_peer.low, 192);
    assert_int_equal(per_peer.window, 128);
    assert_int_equal(per_peer.reserved, 4);
    assert_int_equal(per_peer.numbers, 2);

    Queue shared = parsed("S,4096,256,,").queues[0];
    assert_int_equal(shared.low, 192);
    assert_int_equal(shared.window, 48);
    assert_int_equal(shared.initial, 64);
    assert_int_equal(shared.limit, 12);

    assert_int_equal(parsed("S,4096,4,2").queues[0].window, 1);

    QueueSpec loose = parsed(":P,128,,::S, 4096, 64:");
    assert_int_equal(loose.count, 2);
    assert_int_equal(loose.queues[0].count, 256);
    assert_int_equal(loose.queues[1].size, 4096);
    assert_int_equal(parsed("P,128,256,192,128,32,").queues[0].numbers, 5);
}

static void refuses_with_the_reason(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"", "1 to 16 queues"},
        {"p,128,256", "must begin with"},
        {"P128,256", "must begin with"},
        {"::", "1 to 16 queues"},
        {"P,128,256: S,4096,256", "must begin with"},
        {"P,128", "2 to 5 numbers"},
        {"P,128,:S,4096,256", "2 to 5 numbers, not 1"},
        {"P,1,9,3,4,5,6", "2 to 5 numbers"},
        {"S,1,9,3,4,5,6,7", "2 to 6 numbers"},
        {"P,64k,256", "'64k' is not a decimal"},
        {"P,0x1000,256", "not a decimal"},
        {"P,128,-1", "not a decimal"},
        {"P,4294967296,256", "not a decimal"},
        {"P,,256", "must be given"},
        {"P,128,256,256", "low watermark"},
        {"P,128,256,192,0", "credit window"},
        {"S,128,256,192,0", "in flight"},
        {"S,128,256,192,32,257", "initial count"},
        {"X,128,256:S,4096,256", "mixes X"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        QueueSpec spec;
        g_autoptr(GError) error = NULL;
        assert_false(queue_spec_parse(cases[i][0], &spec, &error));
        assert_true(g_error_matches(error, IBTUNE_ERROR, ERROR_INPUT));
        if (!strstr(error->message, cases[i][1]))
            fail_msg("'%s' gave: %s", cases[i][0], error->message);
    }
}

static void refuses_more_queues_than_it_holds(void **state G_GNUC_UNUSED)
{
    g_autoptr(GString) text = g_string_new("P,128,8");
    for (int i = 1; i < MAX_QUEUES; i++)
        g_string_append(text, ":P,128,8");
    QueueSpec spec = parsed(text->str);
    g_string_append(text, ":P,128,8");
    assert_false(queue_spec_parse(text->str, &spec, NULL));
}

static int64_t receive_bytes(const char *text, int64_t peers)
{
    QueueSpec spec = parsed(text);
    return queue_spec_receive_bytes(&spec, peers);
}

static void only_per_peer_queues_grow_with_the_job(void **state G_GNUC_UNUSED)
{
    assert_int_equal(queue_buffer_bytes(128), 192);
    assert_int_equal(receive_bytes("P,65536,256,192,128", 120), INT64_C(120) * 260 * 65600);
    assert_int_equal(receive_bytes("S,65536,256", 1), receive_bytes("S,65536,256", 1000));
    assert_int_equal(receive_bytes("P,128,256,192,128:P,4096,16,12,8", 1), (256 + 4 + 4) * 192 + 16 * 4160);
    assert_int_equal(receive_bytes("P,2147483647,2147483647", 100000), UNLIMITED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_field),
        cmocka_unit_test(computes_what_is_omitted_or_empty),
        cmocka_unit_test(refuses_with_the_reason),
        cmocka_unit_test(refuses_more_queues_than_it_holds),
        cmocka_unit_test(only_per_peer_queues_grow_with_the_job),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
