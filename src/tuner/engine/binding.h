/* Keeps this process, and so the memory that it first touches, next to the adapter. */
#pragma once

#include "model/base.h"

typedef struct Binding Binding;

/* NULL, with nothing changed, if the NUMA node is UNKNOWN or the process may use none of its CPUs. */
Binding *binding_to_numa_node(int64_t numa_node);
/* Gives the process its CPUs back. */
void binding_undo(Binding *binding);
