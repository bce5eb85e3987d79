/* The error counters of chosen nodes, of which some may be lost. */
#pragma once

#include "launch/agent.h"
#include "model/node.h"

typedef struct {
    Node *node;      /* with little more than each port's state and error counters; NULL if it did not answer */
    GError *failure; /* and then why */
} ErrorReading;

/* An array of ErrorReading, one for each Agent. All are asked at once. */
GPtrArray *error_readings_take(const GPtrArray *agents);
