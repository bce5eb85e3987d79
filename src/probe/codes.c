#include "probe/codes.h"

void port_set_codes(Port *port, PortCodes codes)
{
    static const char *const states[] = {NULL, "down", "init", "armed", "active", "active"};
    static const char *const physical_states[] = {NULL,       "sleep",  "polling",  "disabled",
                                                  "training", "linkup", "recovery", "test"};
    if (codes.state < G_N_ELEMENTS(states))
        port->state = g_strdup(states[codes.state]);
    if (codes.physical_state < G_N_ELEMENTS(physical_states))
        port->physical_state = g_strdup(physical_states[codes.physical_state]);
    port->link_layer = g_strdup(codes.ethernet ? "Ethernet" : "InfiniBand");
    if (!codes.ethernet) {
        port->lid = codes.lid;
        port->sm_lid = codes.sm_lid;
    }
}

char *guid_text(uint64_t big_endian)
{
    uint64_t guid = GUINT64_FROM_BE(big_endian);
    return g_strdup_printf("%04x:%04x:%04x:%04x", (uint16_t)(guid >> 48), (uint16_t)(guid >> 32),
                           (uint16_t)(guid >> 16), (uint16_t)guid);
}
