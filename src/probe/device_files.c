/* What only sysfs tells about a device and its ports. */
#include "model/text_match.h"
#include "probe/sources.h"
#include "probe/sysfs.h"

#include <unistd.h>

#define ZERO_HALF "0000:0000:0000:0000"
#define LINK_LOCAL_HALF "fe80:0000:0000:0000"
#define IPV4_PREFIX ZERO_HALF ":0000:ffff:"

/* An unused slot holds zeros, or a subnet prefix alone. An iWARP address also ends in zeros, but is in use. */
static bool gid_is_used(const Port *port, const char *address)
{
    if (!g_str_has_suffix(address, ZERO_HALF))
        return true;
    return port_is_ethernet(port) && !g_str_has_prefix(address, ZERO_HALF) &&
           !g_str_has_prefix(address, LINK_LOCAL_HALF);
}

static void read_gids(Port *port, const char *folder)
{
    g_autofree char *addresses = g_build_filename(folder, "gids", NULL);
    g_autofree char *types = g_build_filename(folder, "gid_attrs/types", NULL);
    g_autofree char *netdevs = g_build_filename(folder, "gid_attrs/ndevs", NULL);
    g_autoptr(GPtrArray) slots = sysfs_list(folder, "gids");
    FOR_EACH(const char, slot, slots) {
        g_autofree char *address = sysfs_text(addresses, slot);
        if (!address || !gid_is_used(port, address))
            continue;
        Gid *gid = port_add_gid(port, g_ascii_strtoll(slot, NULL, 10));
        gid->address = g_steal_pointer(&address);
        gid->type = sysfs_text(types, slot);
        gid->netdev = sysfs_text(netdevs, slot);
    }
}

/* RoCE v2 first; within a version IPv4, then IPv6 that can be routed. */
static int gid_merit(const Gid *gid)
{
    int version = g_strcmp0(gid->type, "RoCE v2") == 0 ? 4 : 0;
    if (g_str_has_prefix(gid->address, IPV4_PREFIX))
        return version + 2;
    return version + !gid_has_default_prefix(gid);
}

static const Gid *best_gid(const Port *port)
{
    const Gid *best = NULL;
    FOR_EACH(const Gid, gid, port->gids)
        if (!best || (port_is_ethernet(port) && gid_merit(gid) > gid_merit(best)))
            best = gid;
    return best;
}

/* "56 Gb/sec (4X FDR)". Unlike the code that verbs gives, it tells XDR from NDR. */
static void read_rate(Port *port, const char *folder)
{
    g_autofree char *text = sysfs_text(folder, "rate");
    g_auto(GStrv) parts = text ? text_groups(text, "^(\\d{1,5}(?:\\.\\d+)?) Gb/sec \\((\\d{1,2})X ?(\\w*)\\)") : NULL;
    if (!parts)
        return;
    port->rate_mbps = (int64_t)(g_ascii_strtod(parts[1], NULL) * 1000);
    if (port_is_ethernet(port))
        return; /* its lanes and speed are made up */
    port->lanes = g_ascii_strtoll(parts[2], NULL, 10);
    port->speed = g_strdup(*parts[3] ? parts[3] : "SDR");
}

/* Several drivers round an Ethernet rate to an InfiniBand one. */
static void read_netdev_rate(Port *port, const char *root, const char *netdev)
{
    g_autofree char *folder = g_build_filename(root, "sys/class/net", netdev, NULL);
    int64_t mbps = sysfs_number(folder, "speed");
    if (mbps > 0 && mbps < G_MAXINT32) /* older kernels print -1 unsigned */
        port->rate_mbps = mbps;
}

static void read_port(Port *port, const char *root, const char *device_folder)
{
    g_autofree char *folder = g_strdup_printf("%s/ports/%" PRId64, device_folder, port->number);
    read_gids(port, folder);
    const Gid *gid = best_gid(port);
    if (gid)
        port->gid_index = gid->index;
    if (g_strcmp0(port->state, "down") == 0)
        return; /* the rate of a link that is down means nothing */
    read_rate(port, folder);
    if (port_is_ethernet(port) && gid && gid->netdev)
        read_netdev_rate(port, root, gid->netdev);
}

/* The size of the memory translation table. Drivers without these parameters size it to fit the RAM. */
static int64_t registrable_bytes(const char *root, const char *driver)
{
    g_autofree char *folder = g_build_filename(root, "sys/module", driver, "parameters", NULL);
    int64_t segments = sysfs_number(folder, "num_mtt");
    int64_t log_segments = sysfs_number(folder, "log_num_mtt");
    int64_t log_pages = sysfs_number(folder, "log_mtts_per_seg");
    if (log_segments > 0 && log_segments <= 32)
        segments = INT64_C(1) << log_segments;
    if (segments <= 0 || segments > INT64_C(1) << 32 || log_pages < 0 || log_pages > 8)
        return UNKNOWN;
    return (segments << log_pages) * sysconf(_SC_PAGESIZE);
}

void probe_device_files(Node *node, const char *root)
{
    FOR_EACH(Device, device, node->devices) {
        g_autofree char *folder = g_build_filename(root, SYSFS_ADAPTERS, device->name, NULL);
        device->driver = sysfs_link_name(folder, "device/driver");
        device->board_id = sysfs_text(folder, "board_id");
        device->numa_node = sysfs_number(folder, "device/numa_node");
        probe_pcie(device, folder);
        if (device->driver)
            device->registrable_bytes = registrable_bytes(root, device->driver);
        FOR_EACH(Port, port, device->ports)
            read_port(port, root, folder);
    }
    probe_adapter_errors(node, root);
}
