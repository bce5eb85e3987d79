/* What to measure in each dimension, sized to the memory, the link and the time that there is. */
#pragma once

#include "model/sweep.h"
#include "tuner/engine/setup.h"

/* Rounds that a dimension's time is divided for. */
#define PLANNED_ROUNDS 5

typedef struct {
    int64_t room; /* bytes that each end may pin */
    int64_t max_message_bytes;
    double message_seconds; /* of the smallest message */
    double byte_seconds;
} Scale;

/* Two ping-pongs that tell how fast the link is, and what they said. Only the room need be known. */
Setup *plan_pilot(const Scale *scale);
void scale_from_pilot(Scale *scale, const Setup *pilot);

/* An array of Setup. A queue spec that is malformed or cannot fit has failed already. */
GPtrArray *plan_dimension(Dimension dimension, const Scale *scale, const char *const *queue_specs, double seconds);

/* Send latency, then write bandwidth, each for this long. */
Setup *plan_link_speed(double seconds);
