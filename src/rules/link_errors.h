/* Judges the ports' error counters by the <link-error> entries. The arrays are of Node. */
#pragma once

#include "model/finding.h"
#include "model/node.h"
#include "rules/knowledge.h"

/* Adds a finding for the counters that are saturated or over their limit. */
void link_errors_check(const Knowledge *knowledge, const GPtrArray *nodes, Findings *findings);

/* Says which counter of a node grew enough between two readings to void a trial; NULL if none did. */
char *link_errors_growth(const Knowledge *knowledge, const Node *before, const Node *after);
