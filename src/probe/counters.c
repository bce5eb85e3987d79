/* The counters of the ports, from sysfs, which any user may read. */
#include "probe/sources.h"
#include "probe/sysfs.h"

#include <infiniband/verbs.h>

static void add_counters(json_t *sums, const char *port_folder, const char *group, bool only_known)
{
    g_autofree char *folder = g_build_filename(port_folder, group, NULL);
    g_autoptr(GPtrArray) names = sysfs_list(port_folder, group);
    FOR_EACH(const char, name, names) {
        int64_t count = only_known && !json_object_get(sums, name) ? UNKNOWN : sysfs_number(folder, name);
        if (count == UNKNOWN || g_str_equal(name, "lifespan")) /* a setting that lives among the counters */
            continue;
        int64_t sum = json_integer_value(json_object_get(sums, name));
        json_object_set_new(sums, name, json_integer(sum + MIN(count, INT64_MAX - sum)));
    }
}

/* The folders of the active ports. */
static GPtrArray *active_ports(const char *root)
{
    GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) twins = probe_management_twins(root);
    g_autoptr(GPtrArray) devices = sysfs_list(root, SYSFS_ADAPTERS);
    FOR_EACH(const char, device, devices) {
        g_autofree char *device_folder = g_build_filename(root, SYSFS_ADAPTERS, device, NULL);
        g_autoptr(GPtrArray) ports = sysfs_list(device_folder, "ports");
        FOR_EACH(const char, port, ports) {
            g_autofree char *folder = g_build_filename(device_folder, "ports", port, NULL);
            if (!g_hash_table_contains(twins, device) && sysfs_number(folder, "state") >= IBV_PORT_ACTIVE)
                g_ptr_array_add(folders, g_steal_pointer(&folder));
        }
    }
    return folders;
}

json_t *probe_port_counters(const char *root)
{
    g_autoptr(GPtrArray) ports = active_ports(root);
    int64_t best_rate = UNKNOWN;
    FOR_EACH(const char, port, ports) {
        int64_t rate = sysfs_number(port, "rate");
        best_rate = MAX(best_rate, rate);
    }
    json_t *sums = json_object();
    for (int slower = 0; slower <= 1; slower++)
        FOR_EACH(const char, port, ports)
            if ((sysfs_number(port, "rate") < best_rate) == slower) {
                add_counters(sums, port, "counters", slower);
                add_counters(sums, port, "hw_counters", slower);
            }
    return sums;
}
