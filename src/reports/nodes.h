/* The facts of the nodes, a class at a time. */
#pragma once

#include "model/node_group.h"

/* `classes` is of NodeClass, the largest first. */
void report_classes(GString *out, const GPtrArray *classes);
json_t *report_class_to_json(const NodeClass *class, const NodeClass *largest);
