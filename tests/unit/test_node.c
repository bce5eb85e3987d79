#include "model/node.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

static Port *add_link(Node *node, const char *name, const char *state, const char *link_layer, int64_t rate_mbps)
{
    Port *port = device_add_port(node_add_device(node, name), 1);
    port->state = g_strdup(state);
    port->link_layer = g_strdup(link_layer);
    port->rate_mbps = rate_mbps;
    return port;
}

static void json_keeps_what_is_known_and_unknown(void **state G_GNUC_UNUSED)
{
    g_autoptr(Node) node = node_new("a");
    node->memlock_bytes = UNLIMITED;
    node->gpus = 0;
    port_add_gid(add_link(node, "mlx5_0", "active", "Ethernet", 25000), 3)->netdev = g_strdup("eth2");
    g_autoptr(json_t) json = node_to_json(node);
    assert_true(json_is_null(json_object_get(json, "cores")));
    assert_string_equal(json_get_text(json, "memlock_bytes"), "unlimited");

    g_autoptr(Node) copy = node_from_json(json);
    assert_int_equal(copy->gpus, 0);
    const Gid *gid = node_best_rail(copy).port->gids->pdata[0];
    assert_int_equal(gid->index, 3);
    assert_string_equal(gid->netdev, "eth2");
    g_autoptr(json_t) again = node_to_json(copy);
    assert_true(json_equal(json, again));
}

static void wrong_types_stay_unknown(void **state G_GNUC_UNUSED)
{
    g_autoptr(json_t) json =
        json_loads("{\"host\": 7, \"cores\": \"many\", \"gpus\": -3, \"devices\": [1, {\"ports\": 2}]}", 0, NULL);
    g_autoptr(Node) node = node_from_json(json);
    assert_null(node->host);
    assert_int_equal(node->cores, UNKNOWN);
    assert_int_equal(node->gpus, UNKNOWN);
    assert_int_equal(node->devices->len, 1);
    assert_int_equal(((const Device *)node->devices->pdata[0])->ports->len, 0);
}

static void best_rail_is_active_then_infiniband_then_fast(void **state G_GNUC_UNUSED)
{
    g_autoptr(Node) node = node_new("a");
    add_link(node, "unplugged", "down", "InfiniBand", 400000);
    assert_null(node_best_rail(node).port);
    add_link(node, "roce", "active", "Ethernet", 100000);
    assert_string_equal(node_best_rail(node).device->name, "roce");
    add_link(node, "qdr", "active", "InfiniBand", 40000);
    add_link(node, "fdr", "active", "InfiniBand", 56000);
    add_link(node, "second_fdr", "active", "InfiniBand", 56000);
    assert_string_equal(node_best_rail(node).device->name, "fdr");
}

static void class_names_hardware_and_not_hosts(void **state G_GNUC_UNUSED)
{
    g_autoptr(Node) node = node_new("a");
    node->cpu_model = g_strdup("Xeon");
    g_autofree char *bare = node_class(node);
    assert_string_equal(bare, "no adapter, Xeon");

    g_autoptr(Node) waiting = node_new("b");
    add_link(waiting, "mlx4_0", "init", "InfiniBand", 56000);
    g_autofree char *idle = node_class(waiting);
    assert_string_equal(idle, "no active port (init)");

    add_link(node, "mlx4_0", "active", "InfiniBand", 56000)->active_mtu = 4096;
    Device *device = node->devices->pdata[0];
    device->vendor_id = 713;
    device->part_id = 4099;
    device->firmware = g_strdup("2.42.5000");
    g_autofree char *full = node_class(node);
    assert_string_equal(full, "adapter 0x02c9:4099 firmware 2.42.5000, InfiniBand 56 Gb/s MTU 4096, Xeon");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_keeps_what_is_known_and_unknown),
        cmocka_unit_test(wrong_types_stay_unknown),
        cmocka_unit_test(best_rail_is_active_then_infiniband_then_fast),
        cmocka_unit_test(class_names_hardware_and_not_hosts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
