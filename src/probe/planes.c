/* An adapter with several planes, such as a ConnectX-8 at XDR, shows twice. The device that carries traffic takes no
 * subnet management; its twin has the same port GUID, a port for each plane, and no verbs. */
#include "probe/sources.h"
#include "probe/sysfs.h"

#define IS_SM_DISABLED (1 << 10)
#define PREFIX_LENGTH (sizeof "fe80:0000:0000:0000")

/* The GUID of the first port, if that takes subnet management or not, as asked. */
static char *port_guid(const char *root, const char *device, bool managed)
{
    g_autofree char *folder = g_build_filename(root, SYSFS_ADAPTERS, device, "ports/1", NULL);
    int64_t capabilities = sysfs_number(folder, "cap_mask");
    if (capabilities == UNKNOWN || ((capabilities & IS_SM_DISABLED) == 0) != managed)
        return NULL;
    g_autofree char *gid = sysfs_text(folder, "gids/0");
    const char *guid = gid && strlen(gid) > PREFIX_LENGTH ? gid + PREFIX_LENGTH : "";
    return guid[strspn(guid, "0:")] ? g_strdup(guid) : NULL;
}

GHashTable *probe_management_twins(const char *root)
{
    g_autoptr(GPtrArray) devices = sysfs_list(root, SYSFS_ADAPTERS);
    g_autoptr(GHashTable) unmanaged = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH(const char, device, devices) {
        char *guid = port_guid(root, device, false);
        if (guid)
            g_hash_table_add(unmanaged, guid);
    }
    GHashTable *twins = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH(const char, device, devices) {
        g_autofree char *guid = g_hash_table_size(unmanaged) > 0 ? port_guid(root, device, true) : NULL;
        if (guid && g_hash_table_contains(unmanaged, guid))
            g_hash_table_add(twins, g_strdup(device));
    }
    return twins;
}
