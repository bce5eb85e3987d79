/* The pairs of one rail: a few lines for a terminal, however many nodes there are, and all of them as JSON. */
#pragma once

#include "model/rail_group.h"

void report_pairs(GString *out, const RailGroup *group);
json_t *pairs_to_json(const RailGroup *group);
