#include "tuner/engine/adapter.h"

#include <errno.h>

/* Enough for the smallest queue's messages. Asking for more enlarges every entry of every send queue. */
#define MOST_INLINE_BYTES 192
#define HOP_LIMIT 64

bool fail_verbs(GError **error, const char *action)
{
    return fail(error, ERROR_FAILED, "cannot %s: %s", action, g_strerror(errno));
}

json_t *adapter_request(Rail rail)
{
    return json_pack("{s:s, s:i, s:i, s:i, s:I}", "device", rail.device->name, "port", (int)rail.port->number,
                     "gid_index", (int)MAX(rail.port->gid_index, 0), "inline_bytes",
                     (int)CLAMP(rail.device->max_inline_bytes, 0, MOST_INLINE_BYTES), "numa_node",
                     (json_int_t)rail.device->numa_node);
}

static struct ibv_context *open_by_name(const char *name)
{
    struct ibv_device **devices = ibv_get_device_list(NULL);
    if (!devices)
        return NULL;
    struct ibv_device **device = devices;
    while (*device && g_strcmp0(ibv_get_device_name(*device), name) != 0)
        device++;
    struct ibv_context *context = *device ? ibv_open_device(*device) : NULL;
    int cause = *device ? errno : ENODEV;
    ibv_free_device_list(devices);
    errno = cause;
    return context;
}

static bool query(Adapter *adapter, GError **error)
{
    struct ibv_port_attr port = {0};
    if ((errno = ibv_query_device(adapter->context, &adapter->limits)) ||
        (errno = ibv_query_port(adapter->context, adapter->port, &port)))
        return fail_verbs(error, "query the adapter");
    adapter->needs_gid = port.link_layer == IBV_LINK_LAYER_ETHERNET || (port.flags & IBV_QPF_GRH_REQUIRED);
    adapter->address = (Address){
        .lid = port.lid,
        .mtu = port.active_mtu,
        .reads_served = MIN(adapter->limits.max_qp_rd_atom, UINT8_MAX),
        .max_message_bytes = port.max_msg_sz,
    };
    return ibv_query_gid(adapter->context, adapter->port, adapter->gid_index, &adapter->address.gid) == 0 ||
           fail_verbs(error, "read the port's GID");
}

Adapter *adapter_open(const json_t *request, GError **error)
{
    const char *name = json_get_text(request, "device");
    g_autoptr(Adapter) adapter = g_new0(Adapter, 1);
    adapter->port = (uint8_t)json_get_count(request, "port");
    adapter->gid_index = (uint8_t)json_get_count(request, "gid_index");
    adapter->inline_bytes = (uint32_t)json_get_count(request, "inline_bytes");
    adapter->context = open_by_name(name);
    adapter->pd = adapter->context ? ibv_alloc_pd(adapter->context) : NULL;
    if (!adapter->pd) {
        fail(error, ERROR_FAILED, "cannot open %s: %s; check that this user may use /dev/infiniband/uverbs*", name,
             g_strerror(errno));
        return NULL;
    }
    return query(adapter, error) ? g_steal_pointer(&adapter) : NULL;
}

void adapter_close(Adapter *adapter)
{
    if (!adapter)
        return;
    if (adapter->pd)
        ibv_dealloc_pd(adapter->pd);
    if (adapter->context)
        ibv_close_device(adapter->context);
    g_free(adapter);
}

#define ADDRESS_FORMAT "{s:i, s:I, s:I, s:i, s:i, s:I}"

json_t *address_to_json(const Address *address)
{
    return json_pack(ADDRESS_FORMAT, "lid", address->lid, "subnet",
                     (json_int_t)GUINT64_FROM_BE(address->gid.global.subnet_prefix), "interface",
                     (json_int_t)GUINT64_FROM_BE(address->gid.global.interface_id), "mtu", address->mtu, "reads_served",
                     address->reads_served, "max_message_bytes", (json_int_t)address->max_message_bytes);
}

bool address_from_json(json_t *object, Address *address, GError **error)
{
    int lid = 0;
    int mtu = 0;
    json_int_t subnet = 0;
    json_int_t interface = 0;
    json_int_t max_message_bytes = 0;
    if (json_unpack(object, ADDRESS_FORMAT, "lid", &lid, "subnet", &subnet, "interface", &interface, "mtu", &mtu,
                    "reads_served", &address->reads_served, "max_message_bytes", &max_message_bytes) != 0)
        return fail(error, ERROR_FAILED, "the other end's address is malformed");
    address->lid = (uint16_t)lid;
    address->gid.global.subnet_prefix = GUINT64_TO_BE((uint64_t)subnet);
    address->gid.global.interface_id = GUINT64_TO_BE((uint64_t)interface);
    address->mtu = (enum ibv_mtu)mtu;
    address->max_message_bytes = (uint32_t)max_message_bytes;
    return true;
}

bool address_equal(const Address *a, const Address *b)
{
    return a->lid == b->lid && memcmp(a->gid.raw, b->gid.raw, sizeof a->gid.raw) == 0;
}

struct ibv_ah_attr adapter_route(const Adapter *adapter, const Address *remote)
{
    struct ibv_ah_attr route = {.dlid = remote->lid, .port_num = adapter->port};
    if (adapter->needs_gid || remote->gid.global.subnet_prefix != adapter->address.gid.global.subnet_prefix) {
        route.is_global = 1;
        route.grh =
            (struct ibv_global_route){.dgid = remote->gid, .sgid_index = adapter->gid_index, .hop_limit = HOP_LIMIT};
    }
    return route;
}
