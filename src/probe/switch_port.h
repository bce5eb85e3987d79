/* Asks the switch at the other end of a cable for its counters, with management datagrams that only read. */
#pragma once

#include "model/node.h"

#define MAD_DATA_BYTES 64

/* Fills `counters` with the PortCounters attribute, and sets the port's switch_lid and switch_port. False if we may not
 * ask, which by default only root may, or if no switch answers. */
bool switch_port_read(const Device *device, Port *port, uint8_t counters[MAD_DATA_BYTES]);
