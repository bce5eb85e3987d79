#include "model/node.h"

#include "model/record.h"

// clang-format off
#define COUNT(type, name) {#name, offsetof(type, name), FIELD_COUNT, NULL}
#define TEXT(type, name) {#name, offsetof(type, name), FIELD_TEXT, NULL}
#define LIST(type, name, element) {#name, offsetof(type, name), FIELD_LIST, &(element)}

static const Field gid_fields[] = {
    COUNT(Gid, index),
    TEXT(Gid, address),
    TEXT(Gid, type),
    TEXT(Gid, netdev),
    {0},
};
static const RecordType gid_type = {sizeof(Gid), gid_fields};

static const Field error_fields[] = {
    TEXT(ErrorCount, name),
    TEXT(ErrorCount, side),
    COUNT(ErrorCount, count),
    COUNT(ErrorCount, saturated),
    {0},
};
static const RecordType error_type = {sizeof(ErrorCount), error_fields};

static const Field port_fields[] = {
    COUNT(Port, number),
    TEXT(Port, state),
    TEXT(Port, physical_state),
    TEXT(Port, link_layer),
    COUNT(Port, active_mtu),
    COUNT(Port, max_mtu),
    COUNT(Port, rate_mbps),
    COUNT(Port, lanes),
    TEXT(Port, speed),
    COUNT(Port, lid),
    COUNT(Port, sm_lid),
    COUNT(Port, max_message_bytes),
    COUNT(Port, gid_index),
    LIST(Port, gids, gid_type),
    COUNT(Port, switch_lid),
    COUNT(Port, switch_port),
    LIST(Port, errors, error_type),
    {0},
};
static const RecordType port_type = {sizeof(Port), port_fields};

static const Field device_fields[] = {
    TEXT(Device, name),
    TEXT(Device, model),
    TEXT(Device, driver),
    TEXT(Device, transport),
    COUNT(Device, vendor_id),
    COUNT(Device, part_id),
    TEXT(Device, firmware),
    TEXT(Device, board_id),
    TEXT(Device, guid),
    COUNT(Device, port_count),
    COUNT(Device, numa_node),
    COUNT(Device, pcie_mts),
    COUNT(Device, pcie_lanes),
    COUNT(Device, pcie_max_mts),
    COUNT(Device, pcie_max_lanes),
    COUNT(Device, max_qp),
    COUNT(Device, max_qp_wr),
    COUNT(Device, max_cqe),
    COUNT(Device, max_srq),
    COUNT(Device, max_srq_wr),
    COUNT(Device, max_mr),
    COUNT(Device, max_mr_bytes),
    COUNT(Device, max_inline_bytes),
    COUNT(Device, registrable_bytes),
    COUNT(Device, srq),
    COUNT(Device, xrc),
    TEXT(Device, verbs_failure),
    LIST(Device, ports, port_type),
    {0},
};
static const RecordType device_type = {sizeof(Device), device_fields};

static const Field role_fields[] = {
    TEXT(PortRole, device),
    COUNT(PortRole, port),
    TEXT(PortRole, link_layer),
    TEXT(PortRole, role),
    COUNT(PortRole, outrun),
    COUNT(PortRole, everywhere),
    TEXT(PortRole, host),
    {0},
};
static const RecordType role_type = {sizeof(PortRole), role_fields};

static const Field node_fields[] = {
    TEXT(Node, host),
    TEXT(Node, kernel),
    TEXT(Node, cpu_model),
    COUNT(Node, cores),
    COUNT(Node, ram_bytes),
    COUNT(Node, memlock_bytes),
    COUNT(Node, memlock_exempt),
    TEXT(Node, launcher),
    TEXT(Node, partitions),
    COUNT(Node, gpus),
    LIST(Node, devices, device_type),
    LIST(Node, port_roles, role_type),
    {0},
};
static const RecordType node_type = {sizeof(Node), node_fields};
// clang-format on

Node *node_new(const char *host)
{
    Node *node = record_new(&node_type);
    node->host = g_strdup(host);
    return node;
}

Device *node_add_device(Node *node, const char *name)
{
    Device *device = record_new(&device_type);
    device->name = g_strdup(name);
    g_ptr_array_add(node->devices, device);
    return device;
}

Port *device_add_port(Device *device, int64_t number)
{
    Port *port = record_new(&port_type);
    port->number = number;
    g_ptr_array_add(device->ports, port);
    return port;
}

Gid *port_add_gid(Port *port, int64_t index)
{
    Gid *gid = record_new(&gid_type);
    gid->index = index;
    g_ptr_array_add(port->gids, gid);
    return gid;
}

ErrorCount *port_add_error(Port *port, const char *name, const char *side, int64_t count)
{
    ErrorCount *counter = record_new(&error_type);
    counter->name = g_strdup(name);
    counter->side = g_strdup(side);
    counter->count = count;
    g_ptr_array_add(port->errors, counter);
    return counter;
}

PortRole *node_add_port_role(Node *node, const PortRole *like)
{
    PortRole *role = record_copy(&role_type, like);
    g_ptr_array_add(node->port_roles, role);
    return role;
}

void node_clear_port_roles(Node *node)
{
    FOR_EACH(PortRole, role, node->port_roles)
        record_free(&role_type, role);
    g_ptr_array_set_size(node->port_roles, 0);
}

void port_clear_errors(Port *port)
{
    FOR_EACH(ErrorCount, counter, port->errors)
        record_free(&error_type, counter);
    g_ptr_array_set_size(port->errors, 0);
    port->switch_lid = port->switch_port = UNKNOWN;
}

Node *node_copy(const Node *node)
{
    return record_copy(&node_type, node);
}

void node_free(Node *node)
{
    record_free(&node_type, node);
}

static void free_element(void *node)
{
    node_free(node);
}

GPtrArray *nodes_new(void)
{
    return g_ptr_array_new_with_free_func(free_element);
}

json_t *node_to_json(const Node *node)
{
    return record_to_json(&node_type, node);
}

Node *node_from_json(const json_t *object)
{
    return record_from_json(&node_type, object);
}

void node_append_key(const Node *node, GHashTable *names, GString *key)
{
    record_append_key(&node_type, node, names, key);
}

bool port_is_active(const Port *port)
{
    return g_strcmp0(port->state, "active") == 0;
}

bool port_is_ethernet(const Port *port)
{
    return g_strcmp0(port->link_layer, "Ethernet") == 0;
}

const Gid *port_gid(const Port *port)
{
    FOR_EACH(const Gid, gid, port->gids)
        if (gid->address && gid->index == port->gid_index)
            return gid;
    return NULL;
}

bool gid_has_default_prefix(const Gid *gid)
{
    return g_str_has_prefix(gid->address, "fe80:0000:0000:0000");
}

int64_t node_active_ports(const Node *node)
{
    int64_t count = 0;
    FOR_EACH(const Device, device, node->devices)
        FOR_EACH(const Port, port, device->ports)
            count += port_is_active(port);
    return count;
}

static bool port_is_better(const Port *port, const Port *other)
{
    if (port_is_active(port) != port_is_active(other))
        return port_is_active(port);
    if (port_is_ethernet(port) != port_is_ethernet(other))
        return port_is_ethernet(other);
    return port->rate_mbps > other->rate_mbps;
}

/* Saved text, which never tells the kernel, may name an adapter and not show whether its link is up. */
static bool port_may_be_active(const Node *node, const Port *port)
{
    return !node->kernel && !port->state && (!port->physical_state || g_str_equal(port->physical_state, "linkup"));
}

Rail node_best_rail(const Node *node)
{
    Rail best = {0};
    FOR_EACH(const Device, device, node->devices)
        FOR_EACH(const Port, port, device->ports)
            if ((port_is_active(port) || port_may_be_active(node, port)) &&
                (!best.port || port_is_better(port, best.port)))
                best = (Rail){device, port};
    return best;
}

/* By its numbers and not its model, so that a class stays the same when the adapter table learns a name. */
static void describe_rail(GString *line, Rail rail)
{
    g_string_append(line, "adapter");
    if (rail.device->vendor_id != UNKNOWN && rail.device->part_id != UNKNOWN)
        g_string_append_printf(line, " 0x%04" PRIx64 ":%" PRId64, rail.device->vendor_id, rail.device->part_id);
    if (rail.device->firmware)
        g_string_append_printf(line, " firmware %s", rail.device->firmware);
    g_string_append_printf(line, ", %s", rail.port->link_layer ? rail.port->link_layer : "link");
    if (rail.port->rate_mbps != UNKNOWN)
        g_string_append_printf(line, " %g Gb/s", (double)rail.port->rate_mbps / 1000);
    if (rail.port->active_mtu != UNKNOWN)
        g_string_append_printf(line, " MTU %" PRId64, rail.port->active_mtu);
}

/* A port that is down has another fault than one that waits for a subnet manager. */
static void describe_idle_ports(GString *line, const Node *node)
{
    g_string_append(line, "no active port");
    FOR_EACH(const Device, device, node->devices)
        FOR_EACH(const Port, port, device->ports)
            if (port->state && !g_str_equal(port->state, "down")) {
                g_string_append_printf(line, " (%s)", port->state);
                return;
            }
}

char *node_class(const Node *node)
{
    GString *line = g_string_new(NULL);
    Rail rail = node_best_rail(node);
    if (rail.port)
        describe_rail(line, rail);
    else if (node->devices->len > 0)
        describe_idle_ports(line, node);
    else
        g_string_append(line, "no adapter");
    if (node->cpu_model)
        g_string_append_printf(line, ", %s", node->cpu_model);
    return g_string_free(line, FALSE);
}
