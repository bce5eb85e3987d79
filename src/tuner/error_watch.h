/* Watches the ports' error counters while the engine measures. */
#pragma once

#include "model/finding.h"
#include "probe/error_reading.h"
#include "rules/knowledge.h"

typedef struct {
    GPtrArray *agents; /* of Agent, borrowed */
    GPtrArray *before; /* of ErrorReading, one for each agent */
    GPtrArray *after;
} ErrorWatch;

/* Takes the first reading, and takes over the array. */
void error_watch_begin(ErrorWatch *watch, GPtrArray *agents);
/* Takes the second, and adds a finding for each node on which link errors grew. `measured` is what they put in doubt,
 * such as "the sweep". */
void error_watch_end(ErrorWatch *watch, const Knowledge *knowledge, const char *measured, Findings *findings);
/* Why the agent at this index gave no second reading; NULL if it gave one. */
const GError *error_watch_failure(const ErrorWatch *watch, size_t index);

void error_watch_clear(ErrorWatch *watch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ErrorWatch, error_watch_clear)
