/* The checks of nodes, on a healthy cluster in which each test spoils something. */
#include "rules/health.h"
#include "rules/link_errors.h"
#include "rules_fixture.h"

#define SITE_PREFIX "fec0:0000:0000:0001:0002:c903:0000:0001"
#define DEFAULT_PREFIX "fe80:0000:0000:0000:0002:c903:0000:0001"

static void set_text(char **field, const char *text)
{
    g_free(*field);
    *field = g_strdup(text);
}

static Port *add_port(Device *device, int64_t lid)
{
    Port *port = device_add_port(device, device->ports->len + 1);
    port->state = g_strdup("active");
    port->link_layer = g_strdup("InfiniBand");
    port->active_mtu = 4096;
    port->rate_mbps = 100000;
    port->lanes = 4;
    port->lid = lid;
    port->sm_lid = 1;
    port->gid_index = 0;
    port_add_gid(port, 0)->address = g_strdup(DEFAULT_PREFIX);
    return port;
}

static GPtrArray *cluster_of(unsigned size)
{
    GPtrArray *nodes = nodes_new();
    for (unsigned i = 1; i <= size; i++) {
        g_autofree char *host = g_strdup_printf("n%u", i);
        Node *node = node_new(host);
        node->ram_bytes = 128 * GIB + 4 * KIB * i;
        Device *device = node_add_device(node, "mlx5_0");
        device->vendor_id = 0x2c9;
        device->part_id = 4119;
        device->firmware = g_strdup("16.35.10");
        device->pcie_mts = device->pcie_max_mts = 8000;
        device->pcie_lanes = device->pcie_max_lanes = 16;
        add_port(device, i);
        g_ptr_array_add(nodes, node);
    }
    return nodes;
}

static Node *node_at(const GPtrArray *nodes, unsigned number)
{
    return nodes->pdata[number - 1];
}

static Device *device_at(const GPtrArray *nodes, unsigned number)
{
    return node_at(nodes, number)->devices->pdata[0];
}

static Port *port_at(const GPtrArray *nodes, unsigned number)
{
    return device_at(nodes, number)->ports->pdata[0];
}

/* `expected` is a line of "id subject" for each finding; `part` is in the last one's message or fix. */
static void assert_found(void **state, const GPtrArray *nodes, const char *expected, const char *part)
{
    g_autoptr(Findings) findings = findings_new();
    g_autoptr(GError) error = NULL;
    health_check_nodes(*state, nodes, findings, &error);
    assert_no_error(error);
    g_autoptr(GString) lines = g_string_new(NULL);
    g_autoptr(GString) last = g_string_new(NULL);
    FOR_EACH(const Finding, finding, findings) {
        g_string_append_printf(lines, "%s%s %s", lines->len ? "\n" : "", finding->id, finding->subject);
        g_string_printf(last, "%s %s", finding->message, finding->fix);
    }
    assert_string_equal(lines->str, expected);
    assert_contains(last->str, part);
}

static void what_is_healthy_or_unknown_draws_nothing(void **state)
{
    g_autoptr(GPtrArray) nodes = cluster_of(3);
    Node *bare = node_new("bare");
    device_add_port(node_add_device(bare, "hca"), 1)->state = g_strdup("active");
    g_ptr_array_add(nodes, bare);
    assert_found(state, nodes, "", "");
}

static void a_missing_adapter_is_odd_only_among_nodes_that_have_one(void **state)
{
    g_autoptr(GPtrArray) nodes = cluster_of(2);
    g_ptr_array_add(nodes, node_new("bare"));
    assert_found(state, nodes, "adapter-missing bare", "lspci");
    g_ptr_array_remove_index(nodes, 0);
    g_ptr_array_add(nodes, node_new(NULL));
    assert_found(state, nodes, "", "");
}

/* Gives the new card's port. */
static Port *add_card(Node *node, const char *name, int64_t part)
{
    Device *device = node_add_device(node, name);
    device->part_id = part;
    device->firmware = g_strdup("16.35.10");
    Port *port = add_port(device, 1);
    set_text(&((Gid *)port->gids->pdata[0])->address, SITE_PREFIX);
    return port;
}

static void a_management_port_does_not_hide_a_dead_fabric_port(void **state)
{
    g_autoptr(GPtrArray) nodes = cluster_of(3);
    FOR_EACH(Node, node, nodes) {
        set_text(&add_card(node, "mlx5_1", 4119)->state, "down");
        set_text(&add_card(node, "mlx5_2", 4117)->link_layer, "Ethernet");
        void *first = node->devices->pdata[0];
        node->devices->pdata[0] = node->devices->pdata[1]; /* the uncabled one */
        node->devices->pdata[1] = first;
    }
    assert_found(state, nodes, "", "");
    const Device *cabled = node_at(nodes, 2)->devices->pdata[1];
    set_text(&((Port *)cabled->ports->pdata[0])->state, "down");
    assert_found(state, nodes, "port-down n2", "Port 1 of mlx5_0 is down");
}

static void each_card_is_compared_with_its_like(void **state)
{
    g_autoptr(GPtrArray) nodes = cluster_of(4);
    FOR_EACH(Node, node, nodes)
        add_card(node, "mlx5_1", 4119)->rate_mbps = 56000;
    set_text(&device_at(nodes, 1)->firmware, "16.35.0010");
    assert_found(state, nodes, "", "");
    port_at(nodes, 2)->rate_mbps = 56000;
    set_text(&((Device *)node_at(nodes, 3)->devices->pdata[1])->firmware, "16.20.1");
    assert_found(state, nodes, "link-slow n2\nfirmware-mixed n3", "mlx5_1 has firmware 16.20.1");
}

static void what_an_old_adapter_cannot_do_is_no_fault_of_its_slot_or_switch(void **state)
{
    g_autoptr(GPtrArray) nodes = cluster_of(3);
    Device *old = device_at(nodes, 1);
    old->part_id = 26428;
    old->pcie_mts = 5000;
    old->pcie_lanes = 8;
    port_at(nodes, 1)->rate_mbps = 40000;
    assert_found(state, nodes, "", "");
    port_at(nodes, 1)->active_mtu = port_at(nodes, 1)->max_mtu = 2048;
    assert_found(state, nodes, "mtu-mismatch n1", "can do no more");
}

static void the_odd_ones_among_thousands_are_named(void **state)
{
    g_autoptr(GPtrArray) nodes = cluster_of(10000);
    for (unsigned i = 17; i <= 19; i++)
        set_text(&device_at(nodes, i)->firmware, "16.35.9");
    port_at(nodes, 500)->active_mtu = 2048;
    port_at(nodes, 9999)->rate_mbps = 56000;
    assert_found(state, nodes, "firmware-mixed n[17-19]\nmtu-mismatch n500\nlink-slow n9999",
                 "at 56 Gb/s, and most with this adapter at 100 Gb/s");
}

static void a_tie_blames_the_older_and_another_adapter_is_no_peer(void **state)
{
    g_autoptr(GPtrArray) nodes = cluster_of(3);
    set_text(&device_at(nodes, 1)->firmware, "16.35.9");
    device_at(nodes, 3)->part_id = 4099;
    set_text(&device_at(nodes, 3)->firmware, "2.42.5000");
    port_at(nodes, 3)->rate_mbps = 56000;
    assert_found(state, nodes, "firmware-mixed n1", "16.35.10");
}

static void a_second_port_is_judged_too(void **state)
{
    g_autoptr(GPtrArray) nodes = cluster_of(4);
    Port *second[5];
    for (unsigned i = 1; i <= 4; i++) {
        second[i] = add_port(device_at(nodes, i), i);
        set_text(&((Gid *)second[i]->gids->pdata[0])->address, i == 4 ? DEFAULT_PREFIX : SITE_PREFIX);
    }
    set_text(&second[1]->state, "down");
    set_text(&second[2]->state, "init");
    second[3]->lanes = 2;
    second[3]->rate_mbps = 50000;
    assert_found(state, nodes, "port-down n1\nno-subnet-manager n2\nlink-narrow n3\ndefault-subnet-prefix n4",
                 "subnet_prefix");
}

static void a_poor_slot_and_a_small_table_are_reported(void **state)
{
    g_autoptr(GPtrArray) nodes = cluster_of(2);
    device_at(nodes, 2)->pcie_lanes = 8;
    assert_found(state, nodes, "pcie-slow n2", "at most 63 Gb/s, and its port 100 Gb/s. The card can do 8 GT/s x16");
    device_at(nodes, 2)->pcie_lanes = 16;
    device_at(nodes, 1)->registrable_bytes = 32 * GIB;
    assert_found(state, nodes, "mtt-small n1", "32 GiB");
}

static void each_launcher_has_its_cure_for_memlock(void **state)
{
    static const char *const cures[][2] = {
        {"slurm", "PropagateResourceLimitsExcept"},
        {"gridengine", "H_MEMORYLOCKED"},
        {"pbs", "pbs_mom"},
        {"systemd", "Services do not read"},
        {"login", "UsePAM"},
    };
    g_autoptr(GPtrArray) nodes = cluster_of(1);
    node_at(nodes, 1)->memlock_bytes = 64 * KIB;
    for (size_t i = 0; i < G_N_ELEMENTS(cures); i++) {
        set_text(&node_at(nodes, 1)->launcher, cures[i][0]);
        assert_found(state, nodes, "memlock-low n1", cures[i][1]);
    }
}

static void a_bad_roce_gid_is_reported(void **state)
{
    g_autoptr(GPtrArray) nodes = cluster_of(3);
    for (unsigned i = 1; i <= 3; i++) {
        set_text(&port_at(nodes, i)->link_layer, "Ethernet");
        Gid *gid = port_at(nodes, i)->gids->pdata[0];
        gid->type = g_strdup(i == 2 ? "IB/RoCE v1" : "RoCE v2");
        gid->netdev = g_strdup("eth2");
        set_text(&gid->address, i == 3 ? DEFAULT_PREFIX : "0000:0000:0000:0000:0000:ffff:c000:0201");
    }
    assert_found(state, nodes, "roce-gid n2\nroce-gid n3", "Give eth2 an IP address");
}

static void high_and_stuck_counters_are_reported(void **state)
{
    g_autoptr(GPtrArray) nodes = cluster_of(4);
    port_add_error(port_at(nodes, 1), "symbol_error", "adapter", 10);
    port_add_error(port_at(nodes, 2), "symbol_error", "adapter", 11);
    port_add_error(port_at(nodes, 3), "symbol_error", "adapter", 500);
    port_add_error(port_at(nodes, 4), "symbol_error", "adapter", 65535)->saturated = 1;
    assert_found(state, nodes, "counter-saturated n4\nlink-errors n[2-3]", "500, at port 1 of mlx5_0 on n3");
}

static void only_new_errors_of_a_link_are_growth(void **state)
{
    g_autoptr(GPtrArray) readings = cluster_of(2);
    port_add_error(port_at(readings, 1), "port_rcv_errors", "adapter", 40);
    ErrorCount *later = port_add_error(port_at(readings, 2), "port_rcv_errors", "adapter", 40);
    port_add_error(port_at(readings, 2), "port_xmit_discards", "adapter", 9000);
    port_add_error(port_at(readings, 2), "ack_deferred", "adapter", 9000);
    port_add_error(port_at(readings, 2), "link_downed", "switch", 3); /* the switch did not answer before */
    assert_null(link_errors_growth(*state, node_at(readings, 1), node_at(readings, 2)));
    later->count += 2;
    g_autofree char *growth = link_errors_growth(*state, node_at(readings, 1), node_at(readings, 2));
    assert_contains(growth, "port_rcv_errors grew by 2 at port 1 of mlx5_0");
    later->count = 1;
    port_at(readings, 1)->switch_port = 7;
    g_autofree char *far_growth = link_errors_growth(*state, node_at(readings, 1), node_at(readings, 2));
    assert_contains(far_growth, "link_downed grew by 3");
}

static int load_rules(void **state)
{
    *state = knowledge_load(NULL);
    return *state == NULL;
}

static int free_rules(void **state)
{
    knowledge_free(*state);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_healthy_or_unknown_draws_nothing),
        cmocka_unit_test(the_odd_ones_among_thousands_are_named),
        cmocka_unit_test(a_tie_blames_the_older_and_another_adapter_is_no_peer),
        cmocka_unit_test(a_second_port_is_judged_too),
        cmocka_unit_test(a_missing_adapter_is_odd_only_among_nodes_that_have_one),
        cmocka_unit_test(a_management_port_does_not_hide_a_dead_fabric_port),
        cmocka_unit_test(each_card_is_compared_with_its_like),
        cmocka_unit_test(what_an_old_adapter_cannot_do_is_no_fault_of_its_slot_or_switch),
        cmocka_unit_test(a_poor_slot_and_a_small_table_are_reported),
        cmocka_unit_test(each_launcher_has_its_cure_for_memlock),
        cmocka_unit_test(a_bad_roce_gid_is_reported),
        cmocka_unit_test(high_and_stuck_counters_are_reported),
        cmocka_unit_test(only_new_errors_of_a_link_are_growth),
    };
    return cmocka_run_group_tests(tests, load_rules, free_rules);
}
