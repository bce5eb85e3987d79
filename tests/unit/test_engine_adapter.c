/* What the engine does with addresses, statuses and events that only a real adapter gives. */
#include "tuner/engine/flow.h"

#include <errno.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <unistd.h>

#include <cmocka.h>

static Address on_infiniband(uint16_t lid, uint16_t first_key, uint16_t second_key)
{
    return (Address){.port = 2,
                     .gid_index = 3,
                     .lid = lid,
                     .gid.raw = {0xfe, 0x80, [8] = 0xff, [15] = (uint8_t)lid},
                     .mtu = IBV_MTU_4096,
                     .max_message_bytes = UINT32_MAX,
                     .partitions = {first_key, second_key}};
}

/* As the other end gets it. */
static Address received(Address sent)
{
    g_autoptr(json_t) wire = address_to_json(&sent);
    Address address = {0};
    assert_true(address_from_json(wire, &address, NULL));
    assert_int_equal(address.max_message_bytes, sent.max_message_bytes);
    return address;
}

static Path path_between(Address own, Address other)
{
    Address remote = received(other);
    Path path;
    assert_true(address_find_path(&own, &remote, &path, NULL));
    return path;
}

static void assert_no_path(Address own, Address other, const char *reason)
{
    Address remote = received(other);
    Path path;
    g_autoptr(GError) error = NULL;
    assert_false(address_find_path(&own, &remote, &path, &error));
    assert_non_null(strstr(error->message, reason));
}

static void infiniband_goes_by_lid_at_the_smaller_mtu(void **state G_GNUC_UNUSED)
{
    Address other = on_infiniband(26, 0xffff, 0);
    other.mtu = IBV_MTU_2048;
    Path path = path_between(on_infiniband(1, 0xffff, 0), other);
    assert_false(path.route.is_global);
    assert_int_equal(path.route.dlid, 26);
    assert_int_equal(path.route.port_num, 2);
    assert_int_equal(path.mtu, IBV_MTU_2048);
    assert_int_equal(path.partition_index, 0);
}

static void both_ends_use_gids_if_one_is_a_virtual_function(void **state G_GNUC_UNUSED)
{
    Address physical = on_infiniband(1, 0xffff, 0);
    Address virtual = on_infiniband(26, 0xffff, 0);
    virtual.needs_gid = true;
    assert_true(path_between(virtual, physical).route.is_global);
    Path path = path_between(physical, virtual);
    assert_true(path.route.is_global);
    assert_int_equal(path.route.grh.sgid_index, 3);
    assert_memory_equal(path.route.grh.dgid.raw, virtual.gid.raw, sizeof virtual.gid.raw);
}

static void only_ethernet_crosses_subnets(void **state G_GNUC_UNUSED)
{
    Address own = on_infiniband(1, 0xffff, 0);
    Address other = on_infiniband(26, 0xffff, 0);
    other.gid.raw[7] = 1;
    assert_no_path(own, other, "fe80000000000000 and fe80000000000001");
    own.ethernet = true;
    own.partitions[0] = 0;
    assert_true(path_between(own, other).route.is_global);
}

static void the_ends_agree_on_a_partition_with_a_full_member(void **state G_GNUC_UNUSED)
{
    Address limited = on_infiniband(1, 0x7fff, 0x8002);
    assert_int_equal(path_between(limited, limited).partition_index, 1);
    assert_int_equal(path_between(limited, on_infiniband(2, 0xffff, 0x8002)).partition_index, 0);

    Address falling = on_infiniband(1, 0x8003, 0x8002);
    Address rising = on_infiniband(2, 0x8002, 0x8003);
    assert_int_equal(path_between(falling, rising).partition_index, 1);
    assert_int_equal(path_between(rising, falling).partition_index, 0);

    assert_no_path(limited, on_infiniband(2, 0x7fff, 0x8000), "share no partition");
}

static void a_status_of_either_sign_names_its_cause(void **state G_GNUC_UNUSED)
{
    static const struct {
        int status;
        const char *message;
    } cases[] = {{EINVAL, "cannot post: Invalid argument"},
                 {-EINVAL, "cannot post: Invalid argument"},
                 {-1, "cannot post: the provider refused it"}};
    assert_true(check_verbs(0, "post", NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_false(check_verbs(cases[i].status, "post", &error));
        assert_string_equal(error->message, cases[i].message);
    }
}

static size_t acknowledged;

int ibv_get_async_event(struct ibv_context *context, struct ibv_async_event *event)
{
    return read(context->async_fd, event, sizeof *event) == sizeof *event ? 0 : -1;
}

void ibv_ack_async_event(struct ibv_async_event *event G_GNUC_UNUSED)
{
    acknowledged++;
}

static void a_stall_is_explained_by_the_first_fault_on_its_port(void **state G_GNUC_UNUSED)
{
    const struct ibv_async_event events[] = {
        {.event_type = IBV_EVENT_COMM_EST},
        {.event_type = IBV_EVENT_PORT_ERR, .element.port_num = 2},
        {.event_type = IBV_EVENT_CQ_ERR},
        {.event_type = IBV_EVENT_QP_FATAL},
    };
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    Adapter adapter = {.context = &(struct ibv_context){.async_fd = ends[0]}, .address.port = 1};
    g_autoptr(GError) error = NULL;
    g_set_error_literal(&error, IBTUNE_ERROR, ERROR_FAILED, "stalled");
    adapter_explain(&adapter, &error);
    assert_string_equal(error->message, "stalled");

    assert_int_equal(write(ends[1], events, sizeof events), sizeof events);
    adapter_explain(&adapter, &error);
    assert_string_equal(error->message, "the adapter reported 'CQ error': stalled");
    assert_int_equal(acknowledged, G_N_ELEMENTS(events));
    close(ends[0]);
    close(ends[1]);
}

static int poll_alarm_then_errors(struct ibv_cq *cq G_GNUC_UNUSED, int most G_GNUC_UNUSED, struct ibv_wc *completions)
{
    completions[0] = (struct ibv_wc){.wr_id = ALARM_ID, .opcode = IBV_WC_RECV};
    completions[1] = (struct ibv_wc){.status = IBV_WC_REM_ACCESS_ERR};
    completions[2] = (struct ibv_wc){.status = IBV_WC_WR_FLUSH_ERR};
    return 3;
}

static void an_alarm_does_not_hide_the_error_behind_it(void **state G_GNUC_UNUSED)
{
    struct ibv_context context = {.ops.poll_cq = poll_alarm_then_errors};
    Flow flow = {.channel = &(Channel){.cq = &(struct ibv_cq){.context = &context}}};
    g_autoptr(GError) error = NULL;
    assert_false(flow_progress(&flow, &error));
    assert_non_null(strstr(error->message, "remote access error"));
    assert_false(flow.alarmed);
    assert_int_equal(flow.completion_errors, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(infiniband_goes_by_lid_at_the_smaller_mtu),
        cmocka_unit_test(both_ends_use_gids_if_one_is_a_virtual_function),
        cmocka_unit_test(only_ethernet_crosses_subnets),
        cmocka_unit_test(the_ends_agree_on_a_partition_with_a_full_member),
        cmocka_unit_test(a_status_of_either_sign_names_its_cause),
        cmocka_unit_test(a_stall_is_explained_by_the_first_fault_on_its_port),
        cmocka_unit_test(an_alarm_does_not_hide_the_error_behind_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
