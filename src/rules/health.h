/* What is wrong with the nodes themselves, whatever the library. */
#pragma once

#include "model/finding.h"
#include "rules/knowledge.h"

/* A finding that several nodes share names them all. `nodes` is of Node. An error means a mistake in a rule. */
bool health_check_nodes(Knowledge *knowledge, const GPtrArray *nodes, Findings *findings, GError **error);
