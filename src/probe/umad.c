/* libibumad needs neither a provider library nor access to /dev/infiniband, so it still sees an adapter that MPI cannot
 * use. Without it, such a node would pass for one with no adapter. */
#include "probe/codes.h"
#include "probe/sources.h"

#include <infiniband/umad.h>

static Device *find_device(const Node *node, const char *name)
{
    FOR_EACH(Device, device, node->devices)
        if (g_str_equal(device->name, name))
            return device;
    return NULL;
}

static void add_port(Device *device, const umad_port_t *port)
{
    port_set_codes(device_add_port(device, port->portnum), (PortCodes){
                                                               .state = port->state,
                                                               .physical_state = port->phys_state,
                                                               .ethernet = g_str_equal(port->link_layer, "Ethernet"),
                                                               .lid = port->base_lid,
                                                               .sm_lid = port->sm_lid,
                                                           });
}

static void describe(Device *device)
{
    umad_ca_t adapter = {0};
    if (umad_get_ca(device->name, &adapter) < 0)
        return;
    if (adapter.fw_ver[0])
        device->firmware = g_strndup(adapter.fw_ver, sizeof adapter.fw_ver);
    device->guid = guid_text(adapter.node_guid);
    device->port_count = adapter.numports;
    for (size_t number = 0; number < G_N_ELEMENTS(adapter.ports); number++)
        if (adapter.ports[number])
            add_port(device, adapter.ports[number]);
    umad_release_ca(&adapter);
}

void probe_umad(Node *node)
{
    if (umad_init() < 0)
        return;
    g_autoptr(GHashTable) twins = probe_management_twins("/");
    /* Not umad_get_cas_names(), which invents an "mthca0" where there is no adapter. */
    struct umad_device_node *list = umad_get_ca_device_list();
    for (const struct umad_device_node *entry = list; entry; entry = entry->next) {
        if (g_hash_table_contains(twins, entry->ca_name))
            continue;
        Device *device = find_device(node, entry->ca_name);
        if (!device) {
            device = node_add_device(node, entry->ca_name);
            device->transport = g_strdup("InfiniBand"); /* libibumad lists no other kind */
            device->verbs_failure = g_strdup("is not listed by libibverbs");
        }
        if (device->verbs_failure)
            describe(device);
    }
    umad_free_ca_device_list(list);
    umad_done();
}
