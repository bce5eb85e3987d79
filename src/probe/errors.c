/* The error counters at both ends of each cable. They are only ever read: others may be watching them too. */
#include "probe/sources.h"
#include "probe/switch_port.h"
#include "probe/sysfs.h"

/* A field of InfiniBand's PortCounters attribute, under its name in sysfs. */
typedef struct {
    const char *name;
    unsigned first_bit;
    unsigned bits;
} CounterField;

static const CounterField fields[] = {
    {"symbol_error", 32, 16},
    {"link_error_recovery", 48, 8},
    {"link_downed", 56, 8},
    {"port_rcv_errors", 64, 16},
    {"port_rcv_remote_physical_errors", 80, 16},
    {"port_rcv_switch_relay_errors", 96, 16},
    {"port_xmit_discards", 112, 16},
    {"port_xmit_constraint_errors", 128, 8},
    {"port_rcv_constraint_errors", 136, 8},
    {"local_link_integrity_errors", 152, 4},
    {"excessive_buffer_overrun_errors", 156, 4},
    {0},
};

static int64_t all_ones(const CounterField *field)
{
    return (INT64_C(1) << field->bits) - 1;
}

static void add_count(Port *port, const CounterField *field, const char *side, int64_t count)
{
    if (count > 0)
        port_add_error(port, field->name, side, count)->saturated = count == all_ones(field);
}

static int64_t unpack(const uint8_t *counters, const CounterField *field)
{
    const uint8_t *start = counters + field->first_bit / 8;
    return (start[0] << 8 | start[1]) >> (16 - field->first_bit % 8 - field->bits) & all_ones(field);
}

void probe_adapter_errors(Node *node, const char *root)
{
    FOR_EACH(const Device, device, node->devices)
        FOR_EACH(Port, port, device->ports) {
            g_autofree char *folder = g_strdup_printf("%s/" SYSFS_ADAPTERS "/%s/ports/%" PRId64 "/counters", root,
                                                      device->name, port->number);
            for (const CounterField *field = fields; field->name && port_is_active(port); field++)
                add_count(port, field, "adapter", sysfs_number(folder, field->name));
        }
}

void probe_switch_errors(Node *node)
{
    FOR_EACH(const Device, device, node->devices)
        FOR_EACH(Port, port, device->ports) {
            uint8_t counters[MAD_DATA_BYTES];
            if (!port_is_active(port) || port_is_ethernet(port) || !switch_port_read(device, port, counters))
                continue;
            for (const CounterField *field = fields; field->name; field++)
                add_count(port, field, "switch", unpack(counters, field));
        }
}
