/* The facts of nodes, for a terminal. */
#pragma once

#include "model/node.h"

/* Appends a paragraph for each Node. What is unknown is left out. */
void report_nodes(GString *out, const GPtrArray *nodes);
