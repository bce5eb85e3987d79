/* The counters of the ports, from sysfs, which any user may read. */
#include "probe/sources.h"
#include "probe/sysfs.h"

#include <infiniband/verbs.h>

static void add_counters(json_t *sums, const char *port_folder, const char *group)
{
    g_autofree char *folder = g_build_filename(port_folder, group, NULL);
    g_autoptr(GPtrArray) names = sysfs_list(port_folder, group);
    FOR_EACH(const char, name, names) {
        int64_t count = sysfs_number(folder, name);
        if (count == UNKNOWN || g_str_equal(name, "lifespan")) /* a setting that lives among the counters */
            continue;
        int64_t sum = json_integer_value(json_object_get(sums, name));
        json_object_set_new(sums, name, json_integer(sum + MIN(count, INT64_MAX - sum)));
    }
}

json_t *probe_port_counters(const char *root)
{
    json_t *sums = json_object();
    g_autoptr(GPtrArray) devices = sysfs_list(root, "sys/class/infiniband");
    FOR_EACH(const char, device, devices) {
        g_autofree char *device_folder = g_build_filename(root, "sys/class/infiniband", device, NULL);
        g_autoptr(GPtrArray) ports = sysfs_list(device_folder, "ports");
        FOR_EACH(const char, port, ports) {
            g_autofree char *folder = g_build_filename(device_folder, "ports", port, NULL);
            if (sysfs_number(folder, "state") < IBV_PORT_ACTIVE)
                continue;
            add_counters(sums, folder, "counters");
            add_counters(sums, folder, "hw_counters");
        }
    }
    return sums;
}
