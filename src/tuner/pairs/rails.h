/* Sorts the active ports of many nodes into rails, so that like is measured against like. */
#pragma once

#include "model/finding.h"
#include "model/rail_group.h"

/* An array of RailGroup, each with two members or more. What fits none is a finding. */
GPtrArray *rails_find(const GPtrArray *nodes, Findings *findings);
