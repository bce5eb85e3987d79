/* InfiniBand's codes, as both libibverbs and libibumad report them, in the words of node.h. */
#pragma once

#include "model/node.h"

typedef struct {
    unsigned state;
    unsigned physical_state;
    bool ethernet;
    unsigned lid;
    unsigned sm_lid;
} PortCodes;

void port_set_codes(Port *port, PortCodes codes);
/* Four groups of four hex digits. */
char *guid_text(uint64_t big_endian);
