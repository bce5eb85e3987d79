/* The one node that stands for many when settings are sized. */
#include "model/port_roles.h"

static void lower(int64_t *limit, int64_t other)
{
    if (other != UNKNOWN && (*limit == UNKNOWN || other < *limit))
        *limit = other;
}

static void lower_rail(Rail weakest, Rail other)
{
    Device *device = (Device *)weakest.device;
    Port *port = (Port *)weakest.port;
    lower(&device->max_qp, other.device->max_qp);
    lower(&device->max_qp_wr, other.device->max_qp_wr);
    lower(&device->max_cqe, other.device->max_cqe);
    lower(&device->max_srq, other.device->max_srq);
    lower(&device->max_srq_wr, other.device->max_srq_wr);
    lower(&device->registrable_bytes, other.device->registrable_bytes);
    lower(&device->srq, other.device->srq);
    lower(&port->max_message_bytes, other.port->max_message_bytes);
}

/* The devices are the first node's, so they alone would hide that another node names its ports otherwise. */
static void keep_differing_roles(Node *weakest, const GPtrArray *nodes)
{
    g_autoptr(GPtrArray) roles = port_roles_of(nodes);
    bool differ = false;
    FOR_EACH(const PortRole, role, roles)
        differ |= !role->everywhere;
    node_clear_port_roles(weakest);
    for (unsigned i = 0; differ && i < roles->len; i++)
        node_add_port_role(weakest, roles->pdata[i]);
}

Node *nodes_weakest(const GPtrArray *nodes)
{
    Node *weakest = node_copy(nodes->pdata[0]);
    /* They are one node's own, and change from one probe to the next. */
    FOR_EACH(const Device, device, weakest->devices)
        FOR_EACH(Port, port, device->ports)
            port_clear_errors(port);
    Rail rail = node_best_rail(weakest);
    FOR_EACH(const Node, node, nodes) {
        lower(&weakest->cores, node->cores);
        lower(&weakest->ram_bytes, node->ram_bytes);
        lower(&weakest->memlock_bytes, node->memlock_bytes);
        weakest->gpus = MAX(weakest->gpus, node->gpus);
        Rail other = node_best_rail(node);
        if (rail.port && other.port)
            lower_rail(rail, other);
    }
    keep_differing_roles(weakest, nodes);
    return weakest;
}
