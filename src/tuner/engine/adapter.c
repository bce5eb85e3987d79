#include "tuner/engine/adapter.h"

#include <errno.h>
#include <poll.h>

/* Enough for the smallest queue's messages. Asking for more enlarges every entry of every send queue. */
#define MOST_INLINE_BYTES 192

bool fail_verbs(GError **error, const char *action)
{
    return fail(error, ERROR_FAILED, "cannot %s: %s", action, g_strerror(errno));
}

/* The manual promises an errno value, but some providers negate it, and mthca returns a bare -1. */
bool check_verbs(int status, const char *action, GError **error)
{
    return status == 0 || fail(error, ERROR_FAILED, "cannot %s: %s", action,
                               status == -1 ? "the provider refused it" : g_strerror(ABS(status)));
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

static bool read_partitions(Adapter *adapter, int count, GError **error)
{
    for (int i = 0; i < MIN(count, MAX_PARTITIONS); i++) {
        __be16 key = 0;
        if (ibv_query_pkey(adapter->context, adapter->address.port, i, &key) != 0)
            return fail_verbs(error, "read the port's partition keys");
        adapter->address.partitions[i] = GUINT16_FROM_BE(key);
    }
    return true;
}

static bool query(Adapter *adapter, GError **error)
{
    Address *address = &adapter->address;
    struct ibv_port_attr port = {0};
    if (!check_verbs(ibv_query_device(adapter->context, &adapter->limits), "query the adapter", error) ||
        !check_verbs(ibv_query_port(adapter->context, address->port, &port), "query the port", error))
        return false;
    address->ethernet = port.link_layer == IBV_LINK_LAYER_ETHERNET;
    address->needs_gid = (port.flags & IBV_QPF_GRH_REQUIRED) != 0;
    address->lid = port.lid;
    address->mtu = port.active_mtu;
    address->reads_served = MIN(adapter->limits.max_qp_rd_atom, UINT8_MAX);
    address->max_message_bytes = port.max_msg_sz;
    if (ibv_query_gid(adapter->context, address->port, address->gid_index, &address->gid) != 0)
        return fail_verbs(error, "read the port's GID");
    return address->ethernet || read_partitions(adapter, port.pkey_tbl_len, error);
}

Adapter *adapter_open(const json_t *request, GError **error)
{
    const char *name = json_get_text(request, "device");
    if (!name) {
        fail(error, ERROR_FAILED, "the request names no adapter");
        return NULL;
    }
    g_autoptr(Adapter) adapter = g_new0(Adapter, 1);
    adapter->address.port = (uint8_t)json_get_count(request, "port");
    adapter->address.gid_index = (uint8_t)json_get_count(request, "gid_index");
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

static bool tells_of_fault(const Adapter *adapter, const struct ibv_async_event *event)
{
    switch (event->event_type) {
    case IBV_EVENT_CQ_ERR:
    case IBV_EVENT_QP_FATAL:
    case IBV_EVENT_QP_REQ_ERR:
    case IBV_EVENT_QP_ACCESS_ERR:
    case IBV_EVENT_SRQ_ERR:
    case IBV_EVENT_DEVICE_FATAL:
        return true;
    case IBV_EVENT_PORT_ERR:
    case IBV_EVENT_LID_CHANGE:
    case IBV_EVENT_PKEY_CHANGE:
    case IBV_EVENT_GID_CHANGE:
        return event->element.port_num == adapter->address.port;
    default:
        return false;
    }
}

void adapter_explain(const Adapter *adapter, GError **error)
{
    const char *fault = NULL;
    struct pollfd events = {.fd = adapter->context->async_fd, .events = POLLIN};
    struct ibv_async_event event;
    while (poll(&events, 1, 0) == 1 && ibv_get_async_event(adapter->context, &event) == 0) {
        if (!fault && tells_of_fault(adapter, &event))
            fault = ibv_event_type_str(event.event_type);
        ibv_ack_async_event(&event); /* or destroying its queue would wait for ever */
    }
    if (fault)
        g_prefix_error(error, "the adapter reported '%s': ", fault);
}
