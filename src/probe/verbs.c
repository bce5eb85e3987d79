/* What libibverbs reports about each device, and what it really grants. */
#include "probe/codes.h"
#include "probe/sources.h"

#include <errno.h>
#include <infiniband/verbs.h>
#include <unistd.h>

#define LARGEST_INLINE_TRIED 4096
#define TRIAL_DEPTH 2 /* so that a trial queue fits any locked-memory limit that allows a queue at all */

static int64_t mtu_bytes(enum ibv_mtu code)
{
    return code >= IBV_MTU_256 && code <= IBV_MTU_4096 ? INT64_C(128) << code : UNKNOWN;
}

static void query_port(struct ibv_context *context, uint8_t number, Port *port)
{
    struct ibv_port_attr attributes = {0};
    if (ibv_query_port(context, number, &attributes) != 0)
        return;
    port_set_codes(port, (PortCodes){
                             .state = attributes.state,
                             .physical_state = attributes.phys_state,
                             .ethernet = attributes.link_layer == IBV_LINK_LAYER_ETHERNET,
                             .lid = attributes.lid,
                             .sm_lid = attributes.sm_lid,
                         });
    /* Old InfiniBand drivers name no link layer. Nor does EFA, which has no subnet. */
    if (attributes.link_layer == IBV_LINK_LAYER_UNSPECIFIED && context->device->transport_type != IBV_TRANSPORT_IB) {
        g_clear_pointer(&port->link_layer, g_free);
        port->lid = port->sm_lid = UNKNOWN;
    }
    port->active_mtu = mtu_bytes(attributes.active_mtu);
    port->max_mtu = mtu_bytes(attributes.max_mtu);
    port->max_message_bytes = attributes.max_msg_sz;
}

static void copy_attributes(const struct ibv_device_attr *attributes, Device *device)
{
    if (attributes->fw_ver[0])
        device->firmware = g_strndup(attributes->fw_ver, sizeof attributes->fw_ver);
    device->guid = guid_text(attributes->node_guid);
    device->vendor_id = attributes->vendor_id;
    device->part_id = attributes->vendor_part_id;
    device->port_count = attributes->phys_port_cnt;
    device->max_qp = attributes->max_qp;
    device->max_qp_wr = attributes->max_qp_wr;
    device->max_cqe = attributes->max_cqe;
    device->max_srq = MAX(attributes->max_srq, 0); /* mthca subtracts its reserve even from none */
    device->max_srq_wr = attributes->max_srq_wr;
    device->max_mr = attributes->max_mr;
    device->max_mr_bytes = (int64_t)MIN(attributes->max_mr_size, (uint64_t)UNLIMITED);
    device->xrc = (attributes->device_cap_flags & IBV_DEVICE_XRC) != 0;
}

/* The inline size that a queue pair gets when it asks for `bytes`, or UNKNOWN if it is refused. */
static int64_t try_inline(struct ibv_pd *domain, struct ibv_cq *completions, uint32_t bytes)
{
    struct ibv_qp_init_attr wanted = {
        .send_cq = completions,
        .recv_cq = completions,
        .qp_type = IBV_QPT_RC,
        .cap = {.max_send_wr = TRIAL_DEPTH,
                .max_recv_wr = TRIAL_DEPTH,
                .max_send_sge = 1,
                .max_recv_sge = 1,
                .max_inline_data = bytes},
    };
    struct ibv_qp *pair = ibv_create_qp(domain, &wanted);
    if (!pair)
        return UNKNOWN;
    ibv_destroy_qp(pair);
    return wanted.cap.max_inline_data;
}

/* The limit has no query, so this bisects. UNKNOWN if no queue pair can be created at all. */
static int64_t find_inline_limit(struct ibv_pd *domain)
{
    struct ibv_cq *completions = ibv_create_cq(domain->context, 2 * TRIAL_DEPTH, NULL, NULL, 0);
    if (!completions)
        return UNKNOWN;
    int64_t granted = try_inline(domain, completions, 0);
    int64_t refused = LARGEST_INLINE_TRIED + 1;
    while (granted != UNKNOWN && granted + 1 < refused) {
        int64_t middle = (granted + refused) / 2;
        int64_t got = try_inline(domain, completions, (uint32_t)middle);
        if (got >= middle)
            granted = got;
        else
            refused = middle;
    }
    ibv_destroy_cq(completions);
    return granted;
}

/* Early firmware advertises shared queues and then refuses them. A failure can also come from the locked-memory limit,
 * but not where a queue pair, which locks more, could be created. */
static int64_t try_shared_queue(struct ibv_pd *domain, bool memory_suffices)
{
    struct ibv_srq_init_attr wanted = {.attr = {.max_wr = TRIAL_DEPTH, .max_sge = 1}};
    errno = 0;
    struct ibv_srq *queue = ibv_create_srq(domain, &wanted);
    if (!queue)
        return memory_suffices || errno == EINVAL || errno == EOPNOTSUPP || errno == ENOSYS ? 0 : UNKNOWN;
    ibv_destroy_srq(queue);
    return 1;
}

static void try_queues(struct ibv_context *context, Device *device)
{
    if (device->max_srq == 0)
        device->srq = 0;
    struct ibv_pd *domain = ibv_alloc_pd(context);
    if (!domain)
        return;
    device->max_inline_bytes = find_inline_limit(domain);
    if (device->max_srq > 0)
        device->srq = try_shared_queue(domain, device->max_inline_bytes != UNKNOWN);
    ibv_dealloc_pd(domain);
}

static void query_device(struct ibv_context *context, Device *device)
{
    struct ibv_device_attr attributes;
    int failure = ibv_query_device(context, &attributes);
    if (failure) {
        device->verbs_failure = g_strdup_printf("cannot be queried: %s", g_strerror(failure));
        return;
    }
    copy_attributes(&attributes, device);
    for (int number = 1; number <= attributes.phys_port_cnt; number++)
        query_port(context, (uint8_t)number, device_add_port(device, number));
    try_queues(context, device);
}

/* libibverbs goes on to other paths when the device file is closed to us, and reports only that those are missing. */
static char *explain_open_failure(const struct ibv_device *handle, int failure)
{
    g_autofree char *path = g_build_filename("/dev/infiniband", handle->dev_name, NULL);
    if (failure == ENOENT && access(path, R_OK | W_OK) != 0)
        return g_strdup_printf("cannot be opened: %s: %s", path, g_strerror(errno));
    return g_strdup_printf("cannot be opened: %s", g_strerror(failure));
}

/* EFA and usNIC have no reliable-connected queue pairs. */
static const char *transport_name(enum ibv_transport_type type)
{
    return type == IBV_TRANSPORT_IB ? "InfiniBand" : type == IBV_TRANSPORT_IWARP ? "iWARP" : "proprietary";
}

static void add_device(Node *node, struct ibv_device *handle)
{
    Device *device = node_add_device(node, ibv_get_device_name(handle));
    device->transport = g_strdup(transport_name(handle->transport_type));
    struct ibv_context *context = ibv_open_device(handle);
    if (!context) {
        device->verbs_failure = explain_open_failure(handle, errno);
        return;
    }
    query_device(context, device);
    ibv_close_device(context);
}

void probe_verbs(Node *node)
{
    struct ibv_device **handles = ibv_get_device_list(NULL);
    if (!handles)
        return; /* a kernel without RDMA */
    for (struct ibv_device **handle = handles; *handle; handle++)
        add_device(node, *handle);
    ibv_free_device_list(handles);
}
