/* Which active ports MPI should use and which it should avoid, by name, across nodes that need not name them alike. */
#pragma once

#include "model/node.h"

/* An array of PortRole, with one for each name and role that occurs. Their texts are borrowed from the nodes. */
GPtrArray *port_roles_of(const GPtrArray *nodes);
