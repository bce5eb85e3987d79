/* The parts of the verbs engine that need no adapter. */
#include "tuner/engine/binding.h"
#include "tuner/engine/channel.h"
#include "tuner/engine/payload.h"
#include "tuner/engine/plan.h"

#include <sched.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define STOCK_SPEC "P,128,256,192,128:S,2048,1024,1008,64:S,12288,1024,1008,64:S,65536,1024,1008,64"
#define SMALL_SPEC "P,4096,16,12,6:P,32768,16,12,6"

static Scale fast_link(int64_t room)
{
    return (Scale){.room = room, .max_message_bytes = GIB, .message_seconds = 1e-6, .byte_seconds = 1e-10};
}

static int64_t most_pinned(const Setup *setup)
{
    ChannelShape shape = {.peers = (size_t)setup->peers, .send_bytes = setup->send_bytes};
    assert_true(queue_spec_parse(setup->spec, &shape.spec, NULL));
    int64_t buffers = 0;
    FOR_EACH(const Measurement, measurement, setup->measurements) {
        const Exercise *exercise = &measurement->exercise;
        if (exercise->traffic != TRAFFIC_BURST && exercise->traffic != TRAFFIC_COPY)
            buffers = MAX(buffers, exercise->buffers * exercise->bytes);
    }
    return channel_bytes(&shape) + buffers;
}

static void plans_keep_within_memlock(void **state G_GNUC_UNUSED)
{
    static const char *const specs[] = {"P,4096,16,12,6", NULL};
    for (int64_t room = 512 * KIB; room <= GIB; room *= 2)
        for (int dimension = 0; dimension < DIMENSION_COUNT; dimension++) {
            Scale scale = fast_link(room);
            g_autoptr(GPtrArray) setups = plan_dimension((Dimension)dimension, &scale, specs, 5);
            assert_int_equal(setups->len, 1);
            assert_null(setup_first_failure(setups->pdata[0]));
            assert_in_range(most_pinned(setups->pdata[0]), 1, room);
        }
}

static void a_spec_that_cannot_run_fails_in_the_plan(void **state G_GNUC_UNUSED)
{
    static const char *const specs[] = {STOCK_SPEC, "P,64k,8", SMALL_SPEC, SMALL_SPEC, NULL};
    Scale scale = fast_link(8 * MIB);
    g_autoptr(GPtrArray) setups = plan_dimension(DIMENSION_QUEUES, &scale, specs, 5);
    assert_int_equal(setups->len, 3);
    assert_non_null(strstr(setup_first_failure(setups->pdata[0]), "may pin 8 MiB"));
    assert_non_null(strstr(setup_first_failure(setups->pdata[1]), "64k"));
    assert_null(setup_first_failure(setups->pdata[2]));
    assert_int_equal(((const Setup *)setups->pdata[2])->peers, MAX_PEERS);
}

static void all_specs_meet_as_many_peers_as_the_largest_can(void **state G_GNUC_UNUSED)
{
    static const char *const specs[] = {SMALL_SPEC, "P,65536,40", NULL};
    Scale scale = fast_link(8 * MIB);
    g_autoptr(GPtrArray) setups = plan_dimension(DIMENSION_QUEUES, &scale, specs, 5);
    FOR_EACH(const Setup, setup, setups)
        assert_int_equal(setup->peers, 2);
}

static int64_t transfer_bytes(Scale scale)
{
    g_autoptr(GPtrArray) setups = plan_dimension(DIMENSION_RDMA, &scale, NULL, 5);
    const Setup *setup = setups->pdata[0];
    return ((const Measurement *)setup->measurements->pdata[0])->exercise.bytes;
}

static void transfers_follow_the_link(void **state G_GNUC_UNUSED)
{
    Scale scale = fast_link(UNLIMITED);
    assert_int_equal(transfer_bytes(scale), 256 * MIB);
    scale.max_message_bytes = 8 * MIB;
    assert_int_equal(transfer_bytes(scale), 8 * MIB);
    scale.byte_seconds = 2e-8;
    assert_int_equal(transfer_bytes(scale), 2 * MIB);
}

static bool agent_accepts(Exercise exercise)
{
    g_autoptr(json_t) request = exercise_to_json(&exercise);
    return exercise_from_json(request, &exercise, NULL);
}

static void assert_agent_accepts_all(const Setup *setup)
{
    FOR_EACH(const Measurement, measurement, setup->measurements)
        assert_true(agent_accepts(measurement->exercise));
}

static void agents_accept_all_that_is_planned(void **state G_GNUC_UNUSED)
{
    static const char *const specs[] = {SMALL_SPEC, NULL};
    static const double budgets[] = {0, 5, 1e6};
    const Scale scales[] = {fast_link(512 * KIB), fast_link(UNLIMITED), {GIB, UNLIMITED, 1e-2, 1e-6}};
    for (size_t i = 0; i < G_N_ELEMENTS(scales); i++) {
        g_autoptr(Setup) pilot = plan_pilot(&scales[i]);
        assert_agent_accepts_all(pilot);
        for (size_t j = 0; j < G_N_ELEMENTS(budgets); j++)
            for (int dimension = 0; dimension < DIMENSION_COUNT; dimension++) {
                g_autoptr(GPtrArray) setups = plan_dimension((Dimension)dimension, &scales[i], specs, budgets[j]);
                assert_agent_accepts_all(setups->pdata[0]);
            }
    }
    g_autoptr(Setup) link_speed = plan_link_speed(0);
    assert_agent_accepts_all(link_speed);
}

static void agents_refuse_what_cannot_run(void **state G_GNUC_UNUSED)
{
    static const Exercise exercises[] = {
        {.traffic = TRAFFIC_COUNT, .bytes = 8, .buffers = 2},
        {.traffic = TRAFFIC_COPY, .bytes = 4, .buffers = 2},
        {.traffic = TRAFFIC_COPY, .bytes = 8, .buffers = 1},
        {.traffic = TRAFFIC_COPY, .bytes = 8, .buffers = UNLIMITED},
        {.traffic = TRAFFIC_COPY, .bytes = 8, .buffers = 2, .seconds = 1e300},
        {.traffic = TRAFFIC_READ, .bytes = 8, .buffers = 1, .piece_bytes = 0},
        {.traffic = TRAFFIC_WRITE, .bytes = 4 * GIB, .buffers = 1, .piece_bytes = MIB},
        {.traffic = TRAFFIC_BURST, .bytes = 8, .buffers = 1, .burst = 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(exercises); i++)
        assert_false(agent_accepts(exercises[i]));
}

static void damaged_and_stale_payloads_are_noticed(void **state G_GNUC_UNUSED)
{
    uint64_t words[1500] = {0};
    assert_false(payload_check(words, sizeof words, 0, PAYLOAD_SAMPLED, NULL));
    payload_write(words, sizeof words, 7, PAYLOAD_WHOLE);
    assert_true(payload_check(words, sizeof words, 7, PAYLOAD_WHOLE, NULL));
    assert_false(payload_check(words, sizeof words, 8, PAYLOAD_SAMPLED, NULL));

    words[3] ^= 1;
    g_autoptr(GError) error = NULL;
    assert_false(payload_check(words, sizeof words, 7, PAYLOAD_WHOLE, &error));
    assert_non_null(strstr(error->message, "at byte 24"));

    payload_write(words, sizeof words, 8, PAYLOAD_SAMPLED);
    assert_true(payload_check(words, sizeof words, 8, PAYLOAD_SAMPLED, NULL));
    words[G_N_ELEMENTS(words) - 1] ^= 1;
    assert_false(payload_check(words, sizeof words, 8, PAYLOAD_SAMPLED, NULL));
}

static void the_arena_keeps_its_pages_as_it_grows(void **state G_GNUC_UNUSED)
{
    Arena arena = {0};
    char *first = arena_take(&arena, 5000, NULL);
    first[4999] = 'x';
    assert_ptr_equal(arena_take(&arena, 100, NULL), first);
    char *grown = arena_take(&arena, 4 * MIB, NULL);
    assert_int_equal(grown[4999], 'x');
    assert_int_equal(grown[4 * MIB - 1], 0);
    arena_clear(&arena);
}

static cpu_set_t allowed_cpus(void)
{
    cpu_set_t cpus;
    assert_int_equal(sched_getaffinity(0, sizeof cpus, &cpus), 0);
    return cpus;
}

/* hwloc is told that the first two CPUs are two NUMA nodes, and binds for real. */
static void binding_moves_to_the_numa_node_and_back(void **state G_GNUC_UNUSED)
{
    cpu_set_t before = allowed_cpus();
    if (!CPU_ISSET(0, &before) || !CPU_ISSET(1, &before))
        skip();
    g_setenv("HWLOC_SYNTHETIC", "numa:2 pu:1", TRUE);
    g_setenv("HWLOC_THISSYSTEM", "1", TRUE);
    assert_null(binding_to_numa_node(UNKNOWN));
    assert_null(binding_to_numa_node(2));

    Binding *binding = binding_to_numa_node(1);
    cpu_set_t bound = allowed_cpus();
    assert_true(CPU_COUNT(&bound) == 1 && CPU_ISSET(1, &bound));
    binding_undo(binding);
    cpu_set_t after = allowed_cpus();
    assert_true(CPU_ISSET(0, &after) && CPU_ISSET(1, &after));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plans_keep_within_memlock),
        cmocka_unit_test(a_spec_that_cannot_run_fails_in_the_plan),
        cmocka_unit_test(all_specs_meet_as_many_peers_as_the_largest_can),
        cmocka_unit_test(transfers_follow_the_link),
        cmocka_unit_test(agents_accept_all_that_is_planned),
        cmocka_unit_test(agents_refuse_what_cannot_run),
        cmocka_unit_test(damaged_and_stale_payloads_are_noticed),
        cmocka_unit_test(the_arena_keeps_its_pages_as_it_grows),
        cmocka_unit_test(binding_moves_to_the_numa_node_and_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
