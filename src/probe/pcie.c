/* The PCIe path from an adapter to the CPU. */
#include "probe/sources.h"
#include "probe/sysfs.h"

#include <stdlib.h>

/* "8.0 GT/s PCIe", "2.5 GT/s" or "Unknown". */
static int64_t read_speed(const char *function, const char *file)
{
    g_autofree char *text = sysfs_text(function, file);
    double speed = text ? g_ascii_strtod(text, NULL) : 0;
    return speed >= 1 && speed < 1000 ? (int64_t)(speed * 1000) : UNKNOWN;
}

/* A virtual function has a width of 0 or 255. */
static int64_t read_width(const char *function, const char *file)
{
    int64_t lanes = sysfs_number(function, file);
    return lanes >= 1 && lanes <= 32 ? lanes : UNKNOWN;
}

/* False if the function has no link. */
static bool take_if_slower(Device *device, const char *function)
{
    int64_t mts = read_speed(function, "current_link_speed");
    int64_t lanes = read_width(function, "current_link_width");
    if (mts == UNKNOWN || lanes == UNKNOWN)
        return false;
    if (device->pcie_mts == UNKNOWN || mts * lanes < device->pcie_mts * device->pcie_lanes) {
        device->pcie_mts = mts;
        device->pcie_lanes = lanes;
    }
    return true;
}

void probe_pcie(Device *device, const char *folder)
{
    g_autofree char *link = g_build_filename(folder, "device", NULL);
    g_autofree char *function = realpath(link, NULL);
    if (!function)
        return;
    device->pcie_max_mts = read_speed(function, "max_link_speed");
    device->pcie_max_lanes = read_width(function, "max_link_width");
    /* The folders above a function are the bridges above it. */
    for (char *slash; (slash = strrchr(function, '/')) && take_if_slower(device, function);)
        *slash = '\0';
}
