/* Holds the nodes against what the site expects of them. */
#pragma once

#include "model/expectation.h"
#include "model/finding.h"

/* Adds an error for whatever is unmet, and returns the folded list of the hosts to drain, which may be empty. `nodes`
 * is of Node. `hosts` are those that were asked, or NULL. */
char *acceptance_check(const ClusterExpectation *expected, const GPtrArray *nodes, char *const *hosts,
                       Findings *findings);
