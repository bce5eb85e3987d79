#include "probe/saved.h"

#include <glib/gstdio.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <unistd.h>

#include <cmocka.h>

#define IBSTAT \
    "CA 'mlx4_0'\n\tCA type: MT4099\n\tNumber of ports: 2\n\tFirmware version: 2.40.7000\n" \
    "\tNode GUID: 0x0a11220300b00001\n\tPort 1:\n\t\tState: Down\n\t\tPhysical state: Polling\n\t\tRate: 10\n" \
    "\tPort 2:\n\t\tState: Active\n\t\tRate: 56\n\t\tBase lid: 9\n\t\tLink layer: InfiniBand\n"
#define DEVINFO \
    "hca_id: mlx4_0\n node_guid: 0a11:2203:00b0:0001\n vendor_id: 0x02c9\n max_srq: -64\n" \
    " port: 2\n state: PORT_ACTIVE (4)\n active_mtu: 2048 (4)\n GID[  0]: ::ffff:10.0.0.1, RoCE v2\n"
#define LSPCI \
    "00:02.0 PCI bridge: Mellanox Technologies MT23108 PCI Bridge\n\tLnkSta: Speed 2.5GT/s, Width x1\n" \
    "05:00.0 Network controller [0280]: Mellanox Technologies MT27500 Family [ConnectX-3] [15b3:1003]\n" \
    "\tLnkCap: Port #8, Speed 8GT/s, Width x8, ASPM L0s\n\tLnkSta: Speed 5GT/s (downgraded), Width x4 (downgraded)\n"
#define RULE "---------------\n"

/* NULL if it is refused. */
static GPtrArray *read_nodes(const char *text)
{
    g_autofree char *path = NULL;
    int file = g_file_open_tmp(NULL, &path, NULL);
    assert_int_equal(write(file, text, strlen(text)), strlen(text));
    close(file);
    g_autoptr(Findings) findings = findings_new();
    GPtrArray *nodes = probe_saved((char *[]){path, NULL}, (char *[]){NULL}, findings, NULL);
    g_unlink(path);
    return nodes;
}

static const Device *only_device(const GPtrArray *nodes, unsigned index)
{
    const Node *node = nodes->pdata[index];
    assert_int_equal(node->devices->len, 1);
    return node->devices->pdata[0];
}

static const char *host(const GPtrArray *nodes, unsigned index)
{
    return ((const Node *)nodes->pdata[index])->host;
}

static void three_tools_describe_one_device(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) nodes = read_nodes(LSPCI IBSTAT DEVINFO);
    assert_int_equal(nodes->len, 1);
    const Device *device = only_device(nodes, 0);
    assert_int_equal(device->vendor_id, 0x2c9);
    assert_int_equal(device->part_id, 4099);
    assert_int_equal(device->srq, 0);
    assert_int_equal(device->max_qp, UNKNOWN);
    assert_int_equal(device->pcie_mts, 5000);
    assert_int_equal(device->pcie_lanes, 4);
    assert_int_equal(device->pcie_max_lanes, 8);
    assert_int_equal(device->ports->len, 2);
    assert_int_equal(((const Port *)device->ports->pdata[0])->rate_mbps, UNKNOWN);
    const Port *port = node_best_rail(nodes->pdata[0]).port;
    assert_int_equal(port->rate_mbps, 56000);
    assert_int_equal(port->active_mtu, 2048);
    assert_string_equal(((const Gid *)port->gids->pdata[0])->address, "0000:0000:0000:0000:0000:ffff:0a00:0001");
}

static void folded_blocks_reach_each_host(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) nodes = read_nodes(RULE "n[01-02,07] (3)\n" RULE IBSTAT RULE "n02\n" RULE DEVINFO);
    assert_int_equal(nodes->len, 3);
    assert_string_equal(host(nodes, 2), "n07");
    assert_int_equal(only_device(nodes, 1)->vendor_id, 0x2c9);
    assert_int_equal(only_device(nodes, 2)->vendor_id, UNKNOWN);
    assert_int_equal(only_device(nodes, 2)->part_id, 4099);
}

static void prefixed_lines_may_be_mixed_and_wrapped(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) nodes = read_nodes(
        "alpha: hca_id: x\nbeta: hca_id: x\nbeta: fw_ver:\n2.2\nalpha: fw_ver: 1.1\nn3: No IB devices found\n");
    assert_int_equal(nodes->len, 3);
    assert_string_equal(only_device(nodes, 0)->firmware, "1.1");
    assert_string_equal(only_device(nodes, 1)->firmware, "2.2");
    assert_int_equal(((const Node *)nodes->pdata[2])->devices->len, 0);
}

static void prompts_and_guids_tell_nodes_apart(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) nodes = read_nodes("[me@a ~]$ ibstat\n" IBSTAT "me@head:~$ ssh b ibstat\n" IBSTAT
                                            "And a third:\nCA 'mlx4_0'\nNode GUID: 0x0a11220300b00002\n");
    assert_int_equal(nodes->len, 3);
    assert_string_equal(host(nodes, 0), "a");
    assert_string_equal(host(nodes, 1), "b");
    assert_null(only_device(nodes, 2)->firmware);
}

static void prompts_may_have_a_mark_and_ssh_its_options(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) nodes = read_nodes("[me@a ~]$ ibstat\n" IBSTAT "(base) [me@b ~]$ ibstat\n" IBSTAT
                                            "(venv)me@head:~$ ssh root@c ibstat\n" IBSTAT
                                            "me@head:~$ ssh -q -l root -oBatchMode=yes d ibstat\n" IBSTAT);
    static const char *const hosts[] = {"a", "b", "c", "d"};
    assert_int_equal(nodes->len, G_N_ELEMENTS(hosts));
    for (unsigned i = 0; i < G_N_ELEMENTS(hosts); i++)
        assert_string_equal(host(nodes, i), hosts[i]);
}

static void other_rates_are_not_the_links(void **state G_GNUC_UNUSED)
{
    static const char *const remarks[] = {"Message rate: 5 million", "msg_rate: 5", "Transfer rate: 3200 MB/s",
                                          "Peak rate: 3.2 GB/sec", "Loss rate: 5%"};
    for (size_t i = 0; i < G_N_ELEMENTS(remarks); i++) {
        g_autofree char *text = g_strconcat(DEVINFO, remarks[i], NULL);
        g_autoptr(GPtrArray) nodes = read_nodes(text);
        assert_int_equal(node_best_rail(nodes->pdata[0]).port->rate_mbps, UNKNOWN);
    }
}

static void a_long_pci_domain_starts_another_function(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) nodes = read_nodes("0000:3b:00.1 Infiniband controller: Mellanox Technologies Device 101c\n"
                                            "10000:01:00.0 Non-Volatile memory controller: Intel Corporation SSD\n"
                                            "\tLnkSta: Speed 8GT/s, Width x4\n");
    assert_int_equal(only_device(nodes, 0)->pcie_lanes, UNKNOWN);
}

#define SLOW_LINK "\n\tLnkSta: Speed 5GT/s, Width x1\n"

static void another_adapter_lends_no_link(void **state G_GNUC_UNUSED)
{
    static const char *const texts[] = {
        DEVINFO "01:00.0 Ethernet controller [0200]: Intel Corporation E810-C [8086:1592]" SLOW_LINK,
        ("05:00.0 Infiniband controller: Mellanox Technologies Device 101b\n# lspci -s 01:00.0 -vv | grep "
         "Lnk" SLOW_LINK),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GPtrArray) nodes = read_nodes(texts[i]);
        assert_int_equal(only_device(nodes, 0)->pcie_lanes, UNKNOWN);
    }
    g_autoptr(GPtrArray) own = read_nodes("0000:05:00.0 Infiniband controller: Mellanox Technologies Device 101b\n"
                                          "# lspci -s 05:00.0 -vv | grep Lnk" SLOW_LINK);
    assert_int_equal(only_device(own, 0)->pcie_lanes, 1);
}

static void an_ethernet_adapter_lends_no_model_to_infiniband(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) nodes = read_nodes("CA 'mlx5_0' Port 1: State: Active Link layer: InfiniBand\n"
                                            "01:00.0 Ethernet controller [0200]: Intel Corporation E810-C [8086:1592]");
    assert_int_equal(only_device(nodes, 0)->part_id, UNKNOWN);
}

static void unshown_port_is_a_rail_and_a_dead_one_is_not(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) unshown = read_nodes("CA 'a' CA type: MT4099 CA 'b' Port 1: State: Down");
    assert_string_equal(node_best_rail(unshown->pdata[0]).device->name, "a");
    assert_null(node_best_rail(unshown->pdata[0]).port->state);
    g_autoptr(GPtrArray) active =
        read_nodes("CA 'a' CA type: MT4099 CA 'b' Port 1: State: Active Link layer: Ethernet");
    assert_string_equal(node_best_rail(active->pdata[0]).device->name, "b");
    g_autoptr(GPtrArray) down = read_nodes("hca_id: a state: PORT_DOWN (1) state: PORT_DOWN (1)");
    assert_int_equal(only_device(down, 0)->ports->len, 2);
    assert_null(node_best_rail(down->pdata[0]).port);
}

static void ibstatus_names_a_device_for_each_port(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) nodes = read_nodes(
        "Infiniband device 'x' port 1 status:\n state: 1: DOWN\n phys state: 2: Polling\n"
        "Infiniband device 'x' port 2 status:\n base lid: 0x1a\n state: 4: ACTIVE\n rate: 40 Gb/sec (4X QDR)\n");
    assert_int_equal(only_device(nodes, 0)->ports->len, 2);
    const Port *port = node_best_rail(nodes->pdata[0]).port;
    assert_int_equal(port->number, 2);
    assert_int_equal(port->lid, 26);
    assert_int_equal(port->rate_mbps, 40000);
    assert_int_equal(port->lanes, 4);
    assert_string_equal(port->speed, "QDR");
}

static void a_name_needs_no_quotes(void **state G_GNUC_UNUSED)
{
    static const char *const texts[] = {"CA x CA type: MT4099", "CA `x' CA type: MT4099", "CA \"x\"\nCA type: MT4099",
                                        "CA &#8216;x&#8217; CA type: MT4099 --mca 'btl' Rate: 40"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GPtrArray) nodes = read_nodes(texts[i]);
        assert_string_equal(only_device(nodes, 0)->name, "x");
    }
}

static void titles_name_hosts(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) nodes = read_nodes("a | CHANGED | rc=0 >>\n" IBSTAT "[1] 10:00:01 [SUCCESS] b\n" IBSTAT
                                            "c:~ # ibstat\n" IBSTAT "d4:\n" IBSTAT "mlx4_0:\n" DEVINFO);
    assert_int_equal(nodes->len, 4);
    static const char *const hosts[] = {"a", "b", "c", "d4"};
    for (unsigned i = 0; i < G_N_ELEMENTS(hosts); i++)
        assert_string_equal(host(nodes, i), hosts[i]);
}

static void without_guids_firmware_tells_nodes_apart(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) nodes = read_nodes("hca_id: x fw_ver: 5.3.000 vendor_id: 0x2c9 vendor_part_id: 25218 "
                                            "CA 'x' CA type: MT25208 Firmware version: 5.3.0 hca_id: x fw_ver: 5.1.0");
    assert_int_equal(nodes->len, 2);
    assert_int_equal(only_device(nodes, 0)->part_id, 25218);
    assert_string_equal(only_device(nodes, 1)->firmware, "5.1.0");
}

static void damaged_values_stay_unknown(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) nodes =
        read_nodes("hca_id: x fw_ver: vendor_part_id: 41xx max_qp: 65,536 port: 1 active_mtu: 20");
    const Device *device = only_device(nodes, 0);
    assert_null(device->firmware);
    assert_int_equal(device->part_id, UNKNOWN);
    assert_int_equal(device->max_qp, UNKNOWN);
    assert_int_equal(((const Port *)device->ports->pdata[0])->active_mtu, UNKNOWN);
}

static void only_a_refusal_denies_srq(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) refused = read_nodes(IBSTAT "UCX ERROR ibv_create_srq() failed: Operation not supported");
    assert_int_equal(only_device(refused, 0)->srq, 0);
    g_autoptr(GPtrArray) starved = read_nodes(IBSTAT "UCX ERROR ibv_create_srq() failed: Cannot allocate memory");
    assert_int_equal(only_device(starved, 0)->srq, UNKNOWN);
    g_autoptr(GPtrArray) asked = read_nodes(IBSTAT "Does ibv_create_srq() work here?");
    assert_int_equal(only_device(asked, 0)->srq, UNKNOWN);
}

static void text_cut_anywhere_invents_no_device(void **state G_GNUC_UNUSED)
{
    static const char whole[] = RULE "n[1-2] (2)\n" RULE "\033[1m" IBSTAT DEVINFO LSPCI;
    for (size_t cut = 0; cut < sizeof whole; cut++) {
        g_autofree char *head = g_strndup(whole, cut);
        g_autoptr(GPtrArray) nodes = read_nodes(head);
        if (nodes)
            assert_string_equal(only_device(nodes, 1)->name, "mlx4_0");
        g_autoptr(GPtrArray) rest = read_nodes(whole + cut);
        if (rest)
            assert_in_range(((const Node *)rest->pdata[0])->devices->len, 1, 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_tools_describe_one_device),
        cmocka_unit_test(folded_blocks_reach_each_host),
        cmocka_unit_test(prefixed_lines_may_be_mixed_and_wrapped),
        cmocka_unit_test(prompts_and_guids_tell_nodes_apart),
        cmocka_unit_test(prompts_may_have_a_mark_and_ssh_its_options),
        cmocka_unit_test(other_rates_are_not_the_links),
        cmocka_unit_test(a_long_pci_domain_starts_another_function),
        cmocka_unit_test(another_adapter_lends_no_link),
        cmocka_unit_test(an_ethernet_adapter_lends_no_model_to_infiniband),
        cmocka_unit_test(unshown_port_is_a_rail_and_a_dead_one_is_not),
        cmocka_unit_test(ibstatus_names_a_device_for_each_port),
        cmocka_unit_test(a_name_needs_no_quotes),
        cmocka_unit_test(titles_name_hosts),
        cmocka_unit_test(without_guids_firmware_tells_nodes_apart),
        cmocka_unit_test(damaged_values_stay_unknown),
        cmocka_unit_test(only_a_refusal_denies_srq),
        cmocka_unit_test(text_cut_anywhere_invents_no_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
