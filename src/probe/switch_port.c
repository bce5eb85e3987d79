#include "probe/switch_port.h"

#include <infiniband/umad.h>
#include <infiniband/umad_sm.h>
#include <infiniband/umad_types.h>

enum { TIMEOUT_MS = 200, RETRIES = 1, PERMISSIVE_LID = 0xffff, PORT_COUNTERS = 0x0012, SWITCH_NODE = 2 };
/* Offsets within NodeInfo, PortInfo and PortCounters. */
enum { NODE_TYPE_AT = 2, ARRIVAL_PORT_AT = 36, LID_AT = 16, PORT_SELECT_AT = 1 };

/* A performance datagram has its header and its data where a subnet management one has. */
typedef struct umad_smp Datagram;

static Datagram query(uint8_t class, uint16_t attribute)
{
    return (Datagram){
        .base_version = UMAD_BASE_VERSION,
        .mgmt_class = class,
        .class_version = 1,
        .method = UMAD_METHOD_GET,
        .tid = GUINT64_TO_BE(attribute),
        .attr_id = GUINT16_TO_BE(attribute),
    };
}

/* A timeout hands back the request itself, with a status. */
static bool exchange(int file, int lid, Datagram *datagram, uint8_t *data)
{
    int agent = umad_register(file, datagram->mgmt_class, 1, 0, NULL);
    if (agent < 0)
        return false;
    int length = sizeof *datagram;
    g_autofree void *buffer = g_malloc0(umad_size() + sizeof *datagram);
    memcpy(umad_get_mad(buffer), datagram, sizeof *datagram);
    bool directed = lid == PERMISSIVE_LID;
    umad_set_addr(buffer, lid, directed ? 0 : 1, 0, directed ? 0 : (int)UMAD_QKEY);
    bool answered = umad_send(file, agent, buffer, length, TIMEOUT_MS, RETRIES) == 0 &&
                    umad_recv(file, buffer, &length, TIMEOUT_MS * (RETRIES + 2)) >= 0 && umad_status(buffer) == 0;
    umad_unregister(file, agent);
    memcpy(datagram, umad_get_mad(buffer), sizeof *datagram);
    memcpy(data, datagram->data, MAD_DATA_BYTES);
    return answered && datagram->method == UMAD_METHOD_GET_RESP &&
           (GUINT16_FROM_BE(datagram->status) & ~UMAD_SMP_DIRECTION) == 0;
}

/* By a directed route of one hop, since the neighbour's LID is what we want to learn. */
static bool ask_neighbour(int file, const Port *port, uint16_t attribute, uint8_t *data)
{
    Datagram datagram = query(UMAD_CLASS_SUBN_DIRECTED_ROUTE, attribute);
    datagram.hop_cnt = 1;
    datagram.dr_slid = datagram.dr_dlid = PERMISSIVE_LID;
    datagram.initial_path[1] = (uint8_t)port->number;
    return exchange(file, PERMISSIVE_LID, &datagram, data);
}

static bool read_through(int file, Port *port, uint8_t *counters)
{
    uint8_t node_info[MAD_DATA_BYTES];
    uint8_t port_info[MAD_DATA_BYTES];
    if (!ask_neighbour(file, port, UMAD_SM_ATTR_NODE_INFO, node_info) || node_info[NODE_TYPE_AT] != SWITCH_NODE ||
        !ask_neighbour(file, port, UMAD_SM_ATTR_PORT_INFO, port_info))
        return false;
    int lid = port_info[LID_AT] << 8 | port_info[LID_AT + 1];
    Datagram datagram = query(UMAD_CLASS_PERF_MGMT, PORT_COUNTERS);
    datagram.data[PORT_SELECT_AT] = node_info[ARRIVAL_PORT_AT];
    if (!exchange(file, lid, &datagram, counters))
        return false;
    port->switch_lid = lid;
    port->switch_port = node_info[ARRIVAL_PORT_AT];
    return true;
}

bool switch_port_read(const Device *device, Port *port, uint8_t counters[MAD_DATA_BYTES])
{
    int file = umad_open_port(device->name, (int)port->number);
    if (file < 0)
        return false;
    bool ok = read_through(file, port, counters);
    umad_close_port(file);
    return ok;
}
