/* The probe's readers of sysfs and /proc, on a tree that each test makes. */
#include "launch/process.h"
#include "probe/sources.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <unistd.h>

#include <cmocka.h>

#define DEVICE "sys/class/infiniband/hca0/"
#define PORT DEVICE "ports/1/"

static char *root;

static int make_root(void **state G_GNUC_UNUSED)
{
    root = g_dir_make_tmp("ibtune-sysfs-XXXXXX", NULL);
    return root == NULL;
}

static int remove_root(void **state G_GNUC_UNUSED)
{
    Command command = {.argv = (const char *const[]){"rm", "-r", root, NULL}, .seconds = 20};
    g_autoptr(Completed) completed = process_run(&command, NULL);
    g_free(root);
    return completed->exit_status;
}

static char *prepare(const char *file)
{
    char *path = g_build_filename(root, file, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, 0700), 0);
    return path;
}

static void put(const char *file, const char *text)
{
    g_autofree char *path = prepare(file);
    g_autofree char *line = g_strconcat(text, "\n", NULL);
    assert_true(g_file_set_contents(path, line, -1, NULL));
}

static void put_driver(const char *target)
{
    g_autofree char *path = prepare(DEVICE "device/driver");
    assert_int_equal(symlink(target, path), 0);
}

static Node *probe_one_port(const char *state, const char *link_layer)
{
    Node *node = node_new("a");
    Port *port = device_add_port(node_add_device(node, "hca0"), 1);
    port->state = g_strdup(state);
    port->link_layer = g_strdup(link_layer);
    probe_device_files(node, root);
    return node;
}

static const Device *device_of(const Node *node)
{
    return node->devices->pdata[0];
}

static const Port *port_of(const Node *node)
{
    return device_of(node)->ports->pdata[0];
}

static void an_infiniband_port_is_completed(void **state G_GNUC_UNUSED)
{
    put_driver("../../bus/pci/drivers/mlx4_core");
    put(DEVICE "board_id", "MT_1090120019");
    put(DEVICE "device/numa_node", "-1");
    put(PORT "rate", "56 Gb/sec (4X FDR)");
    put(PORT "gids/0", "fe80:0000:0000:0000:0002:c903:00a1:b2c1");
    put(PORT "gids/1", "fec0:0000:0000:0001:0000:0000:0000:0000");
    put("sys/module/mlx4_core/parameters/log_mtts_per_seg", "3");
    g_autoptr(Node) node = probe_one_port("active", "InfiniBand");
    assert_string_equal(device_of(node)->driver, "mlx4_core");
    assert_string_equal(device_of(node)->board_id, "MT_1090120019");
    assert_int_equal(device_of(node)->numa_node, UNKNOWN);
    assert_int_equal(device_of(node)->registrable_bytes, UNKNOWN);
    assert_int_equal(port_of(node)->rate_mbps, 56000);
    assert_int_equal(port_of(node)->lanes, 4);
    assert_string_equal(port_of(node)->speed, "FDR");
    assert_int_equal(port_of(node)->gids->len, 1);
    assert_int_equal(port_of(node)->gid_index, 0);

    put("sys/module/mlx4_core/parameters/log_num_mtt", "19");
    g_autoptr(Node) limited = probe_one_port("down", "InfiniBand");
    assert_int_equal(device_of(limited)->registrable_bytes, 4 * MIB * sysconf(_SC_PAGESIZE));
    assert_int_equal(port_of(limited)->rate_mbps, UNKNOWN);
}

static void an_old_adapter_and_kernel_are_understood(void **state G_GNUC_UNUSED)
{
    put_driver("../ib_mthca");
    put("sys/module/ib_mthca/parameters/num_mtt", "1048576");
    put("sys/module/ib_mthca/parameters/log_mtts_per_seg", "3");
    put(PORT "rate", "2.5 Gb/sec (1X)");
    g_autoptr(Node) node = probe_one_port("init", "InfiniBand");
    assert_int_equal(device_of(node)->registrable_bytes, 8 * MIB * sysconf(_SC_PAGESIZE));
    assert_int_equal(port_of(node)->rate_mbps, 2500);
    assert_string_equal(port_of(node)->speed, "SDR");
}

static void roce_takes_the_v2_ipv4_gid_and_the_netdev_rate(void **state G_GNUC_UNUSED)
{
    put(PORT "gids/1", "fe80:0000:0000:0000:5054:00ff:fe00:0102");
    put(PORT "gid_attrs/types/1", "RoCE v2");
    put(PORT "gids/2", "0000:0000:0000:0000:0000:ffff:c000:0202");
    put(PORT "gid_attrs/types/2", "IB/RoCE v1");
    put(PORT "gids/3", "0000:0000:0000:0000:0000:0000:0000:0000");
    put(PORT "gids/10", "0000:0000:0000:0000:0000:ffff:c000:0202");
    put(PORT "gid_attrs/types/10", "RoCE v2");
    put(PORT "gid_attrs/ndevs/10", "eth2");
    put(PORT "rate", "100 Gb/sec (4X EDR)");
    put("sys/class/net/eth2/speed", "50000");
    g_autoptr(Node) node = probe_one_port("active", "Ethernet");
    assert_int_equal(port_of(node)->gids->len, 3);
    assert_int_equal(port_of(node)->gid_index, 10);
    assert_int_equal(port_of(node)->rate_mbps, 50000);
    assert_null(port_of(node)->speed);
}

static void counters_are_summed_over_active_ports(void **state G_GNUC_UNUSED)
{
    put(PORT "state", "4: ACTIVE");
    put(PORT "counters/port_xmit_data", "5000000000");
    put(PORT "counters/symbol_error", "N/A (no PMA)");
    put(PORT "hw_counters/out_of_buffer", "18446744073709551615");
    put(PORT "hw_counters/lifespan", "10");
    put(DEVICE "ports/2/state", "4: ACTIVE");
    put(DEVICE "ports/2/counters/port_xmit_data", "7");
    put(DEVICE "ports/2/hw_counters/out_of_buffer", "1");
    put(DEVICE "ports/3/state", "1: DOWN");
    put(DEVICE "ports/3/counters/port_xmit_data", "100");
    g_autoptr(json_t) sums = probe_port_counters(root);
    assert_int_equal(json_object_size(sums), 2);
    assert_int_equal(json_get_count(sums, "port_xmit_data"), 5000000007);
    assert_int_equal(json_get_count(sums, "out_of_buffer"), INT64_MAX);
}

static void put_port(const char *device, const char *file, const char *text)
{
    g_autofree char *path = g_strconcat("sys/class/infiniband/", device, "/ports/1/", file, NULL);
    put(path, text);
}

static void a_counter_that_the_fastest_port_lacks_is_left_out(void **state G_GNUC_UNUSED)
{
    put_port("service", "state", "4: ACTIVE");
    put_port("service", "rate", "25 Gb/sec (1X EDR)");
    put_port("service", "counters/port_xmit_data", "7");
    put_port("service", "hw_counters/out_of_buffer", "1");
    put_port("fabric", "state", "4: ACTIVE");
    put_port("fabric", "rate", "100 Gb/sec (4X EDR)");
    put_port("fabric", "hw_counters/tx_bytes", "9");
    put_port("fabric", "hw_counters/out_of_buffer", "2");
    g_autoptr(json_t) sums = probe_port_counters(root);
    assert_int_equal(json_get_count(sums, "port_xmit_data"), UNKNOWN);
    assert_int_equal(json_get_count(sums, "tx_bytes"), 9);
    assert_int_equal(json_get_count(sums, "out_of_buffer"), 3);
}

static void the_manager_of_planes_is_no_second_adapter(void **state G_GNUC_UNUSED)
{
    static const char *const devices[][3] = {
        {"xdr", "0xa751ec48", "fe80:0000:0000:0000:5c25:7303:0000:0001"},
        {"planes", "0xa751e848", "fe80:0000:0000:0000:5c25:7303:0000:0001"},
        {"ndr", "0xa751e848", "fe80:0000:0000:0000:5c25:7303:0000:0002"},
        {"virtual", "0xa751ec48", "fe80:0000:0000:0000:0000:0000:0000:0000"},
        {"roce", "0x00010000", "0000:0000:0000:0000:0000:0000:0000:0000"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(devices); i++) {
        put_port(devices[i][0], "cap_mask", devices[i][1]);
        put_port(devices[i][0], "gids/0", devices[i][2]);
        put_port(devices[i][0], "state", "4: ACTIVE");
        put_port(devices[i][0], "counters/port_xmit_data", "1");
    }
    g_autoptr(GHashTable) twins = probe_management_twins(root);
    assert_int_equal(g_hash_table_size(twins), 1);
    assert_true(g_hash_table_contains(twins, "planes"));
    g_autoptr(json_t) sums = probe_port_counters(root);
    assert_int_equal(json_get_count(sums, "port_xmit_data"), G_N_ELEMENTS(devices) - 1);
}

static Node *probed_machine(void)
{
    Node *node = node_new("a");
    probe_machine(node, root);
    return node;
}

static void a_management_chip_is_no_gpu(void **state G_GNUC_UNUSED)
{
    g_autoptr(Node) without_pci = probed_machine();
    assert_int_equal(without_pci->gpus, UNKNOWN);
    put("sys/bus/pci/devices/aspeed/class", "0x030000");
    put("sys/bus/pci/devices/aspeed/vendor", "0x1a03");
    put("sys/bus/pci/devices/nvswitch/class", "0x068000");
    put("sys/bus/pci/devices/nvswitch/vendor", "0x10de");
    put("sys/bus/pci/devices/a100/class", "0x030200");
    put("sys/bus/pci/devices/a100/vendor", "0x10de");
    put("sys/bus/pci/devices/mi300/class", "0x120000");
    put("sys/bus/pci/devices/mi300/vendor", "0x1002");
    g_autoptr(Node) node = probed_machine();
    assert_int_equal(node->gpus, 2);
}

static void only_the_real_capability_exempts_from_memlock(void **state G_GNUC_UNUSED)
{
    put("proc/self/status", "CapPrm:\t000001ffffffffff\nCapEff:\t0000000000003fff");
    put("proc/self/uid_map", "         0          0 4294967295");
    g_autoptr(Node) user = probed_machine();
    assert_int_equal(user->memlock_exempt, 0);
    put("proc/self/status", "CapEff:\t0000000000004000");
    g_autoptr(Node) capable = probed_machine();
    assert_int_equal(capable->memlock_exempt, 1);
    put("proc/self/uid_map", "         0       1000          1");
    g_autoptr(Node) contained = probed_machine();
    assert_int_equal(contained->memlock_exempt, 0);
}

#define TREE_TEST(test) cmocka_unit_test_setup_teardown(test, make_root, remove_root)

#define BRIDGE "sys/devices/pci0000:00/0000:00:01.0/"
#define FUNCTION BRIDGE "0000:01:00.0/"

static void a_narrow_bridge_limits_the_pcie_path(void **state G_GNUC_UNUSED)
{
    put(BRIDGE "current_link_speed", "8 GT/s");
    put(BRIDGE "current_link_width", "8");
    put(FUNCTION "current_link_speed", "16.0 GT/s PCIe");
    put(FUNCTION "current_link_width", "16");
    put(FUNCTION "max_link_speed", "Unknown");
    put(FUNCTION "max_link_width", "16");
    g_autofree char *link = prepare(DEVICE "device");
    assert_int_equal(symlink("../../../../" FUNCTION, link), 0);
    g_autoptr(Node) node = probe_one_port("active", "InfiniBand");
    assert_int_equal(device_of(node)->pcie_mts, 8000);
    assert_int_equal(device_of(node)->pcie_lanes, 8);
    assert_int_equal(device_of(node)->pcie_max_mts, UNKNOWN);
    assert_int_equal(device_of(node)->pcie_max_lanes, 16);
}

static void error_counters_above_zero_are_kept(void **state G_GNUC_UNUSED)
{
    put(PORT "counters/symbol_error", "255");
    put(PORT "counters/link_downed", "255");
    put(PORT "counters/port_rcv_errors", "0");
    put(PORT "counters/port_xmit_discards", "N/A (no PMA)");
    g_autoptr(Node) node = probe_one_port("active", "InfiniBand");
    const GPtrArray *errors = port_of(node)->errors;
    assert_int_equal(errors->len, 2);
    assert_int_equal(((ErrorCount *)errors->pdata[0])->saturated, 0);
    assert_int_equal(((ErrorCount *)errors->pdata[1])->saturated, 1);
}

static void a_batch_system_counts_before_the_login_that_used_it(void **state G_GNUC_UNUSED)
{
    assert_string_equal(probe_launcher((char *[]){"SSH_CONNECTION=x", "SLURMD_NODENAME=n1", NULL}), "slurm");
    assert_string_equal(probe_launcher((char *[]){"SSH_CONNECTION=x", "SLURM_JOB_ID=7", NULL}), "login");
    assert_null(probe_launcher((char *[]){"HOME=/", NULL}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TREE_TEST(an_infiniband_port_is_completed),
        TREE_TEST(a_narrow_bridge_limits_the_pcie_path),
        TREE_TEST(error_counters_above_zero_are_kept),
        TREE_TEST(a_batch_system_counts_before_the_login_that_used_it),
        TREE_TEST(an_old_adapter_and_kernel_are_understood),
        TREE_TEST(roce_takes_the_v2_ipv4_gid_and_the_netdev_rate),
        TREE_TEST(counters_are_summed_over_active_ports),
        TREE_TEST(a_counter_that_the_fastest_port_lacks_is_left_out),
        TREE_TEST(the_manager_of_planes_is_no_second_adapter),
        TREE_TEST(a_management_chip_is_no_gpu),
        TREE_TEST(only_the_real_capability_exempts_from_memlock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
