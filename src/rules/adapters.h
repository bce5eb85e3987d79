/* What the rules know about adapters. */
#pragma once

#include "model/node.h"
#include "rules/knowledge.h"

/* By its IDs; without a part ID, by the description in its model, or else by its name. NULL for an adapter that the
 * table lacks, which works all the same. */
const Element *adapter_find(const Knowledge *knowledge, const Device *device);

/* Fills in the model of each device that has none, or only a description. `nodes` is of Node. */
void adapters_name(const Knowledge *knowledge, const GPtrArray *nodes);

/* The most bytes that the ports can have sent between two results of probe_counters(); UNKNOWN if a node has no
 * usable counter of traffic. */
int64_t adapters_bytes_sent(const Knowledge *knowledge, const json_t *before, const json_t *after);
