/* Reads from a copy of /sys what a live probe asks verbs for, as far as sysfs has it. */
#include "probe/saved.h"

#include "probe/saved_parts.h"
#include "probe/sources.h"
#include "probe/sysfs.h"

static void read_word(Port *port, void (*set)(Port *, const char *), const char *folder, const char *file)
{
    g_autofree char *text = sysfs_text(folder, file);
    if (text)
        set(port, text);
}

static void read_port(Port *port, const char *folder)
{
    read_word(port, saved_set_state, folder, "state");
    read_word(port, saved_set_physical_state, folder, "phys_state");
    read_word(port, saved_set_link_layer, folder, "link_layer");
    port->lid = sysfs_number(folder, "lid");
    port->sm_lid = sysfs_number(folder, "sm_lid");
    saved_finish_port(port);
}

static void read_device(Device *device, const char *folder)
{
    enum { CHANNEL_ADAPTER = 1, RNIC = 4 };
    int64_t type = sysfs_number(folder, "node_type");
    device->transport = g_strdup(type == CHANNEL_ADAPTER ? "InfiniBand" : type == RNIC ? "iWARP" : NULL);
    device->firmware = sysfs_text(folder, "fw_ver");
    device->guid = sysfs_text(folder, "node_guid");
    saved_set_pci_ids(device, sysfs_number(folder, "device/vendor"), sysfs_number(folder, "device/device"));
    g_autofree char *ca_type = sysfs_text(folder, "hca_type");
    if (ca_type)
        saved_set_ca_type(device, ca_type);
    g_autoptr(GPtrArray) numbers = sysfs_list(folder, "ports");
    FOR_EACH(const char, number, numbers) {
        g_autofree char *port_folder = g_build_filename(folder, "ports", number, NULL);
        read_port(device_add_port(device, g_ascii_strtoll(number, NULL, 10)), port_folder);
    }
    device->port_count = numbers->len ? (int64_t)numbers->len : UNKNOWN;
}

static bool check_folder(const char *folder, GError **error)
{
    return g_file_test(folder, G_FILE_TEST_IS_DIR) ||
           fail(error, ERROR_INPUT,
                "%s is not a folder; --sysroot takes the folder that holds sys/, copied with the targets of its links",
                folder);
}

GPtrArray *probe_sysroot(const char *root, GError **error)
{
    g_autofree char *classes = g_build_filename(root, "sys/class", NULL);
    if (!check_folder(classes, error))
        return NULL;
    g_autofree char *host = sysfs_text(root, "proc/sys/kernel/hostname");
    g_autoptr(Node) node = node_new(host ? host : root);
    node->kernel = sysfs_text(root, "proc/sys/kernel/osrelease");
    g_autoptr(GPtrArray) names = sysfs_list(root, SYSFS_ADAPTERS);
    g_autoptr(GHashTable) twins = probe_management_twins(root);
    FOR_EACH(const char, name, names) {
        if (g_hash_table_contains(twins, name))
            continue;
        g_autofree char *folder = g_build_filename(root, SYSFS_ADAPTERS, name, NULL);
        if (!check_folder(folder, error))
            return NULL;
        read_device(node_add_device(node, name), folder);
    }
    probe_device_files(node, root);
    GPtrArray *nodes = nodes_new();
    g_ptr_array_add(nodes, g_steal_pointer(&node));
    return nodes;
}
