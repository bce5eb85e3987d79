/* How much the engine may pin. */
#pragma once

#include "model/node.h"

/* The least of memlock, what the adapter can register, and a quarter of the RAM. May be UNLIMITED. */
int64_t node_room(const Node *node, Rail rail);
