/* Runs an exercise at one end. The initiator keeps the time, and tells the responder when to stop. */
#pragma once

#include "tuner/engine/buffers.h"
#include "tuner/engine/exercise.h"
#include "tuner/engine/flow.h"

typedef enum { ROLE_INITIATOR, ROLE_RESPONDER } Role;

/* `number` is the same at both ends and new for each exercise. After a failure the channel is of no further use. */
bool traffic_run(Flow *flow, const Exercise *exercise, Role role, uint32_t number, Reading *reading, GError **error);

/* The rest is for the kinds of traffic. */

typedef struct {
    Flow *flow;
    const Exercise *exercise;
    Buffers *buffers;
    size_t bytes;
    uint64_t stamp; /* of the first message */
    double seconds; /* the initiator's result, for one message */
} Run;

/* Repeats the step for the exercise's time, and sets the result to the median step, divided by `messages`. */
bool run_timed(Run *run, bool (*step)(void *state, GError **error), void *state, int64_t messages, GError **error);
/* For the responder. */
static inline bool run_is_over(const Run *run)
{
    return run->flow->pending[FRAGMENT_STOP] > 0;
}

/* An initiator starts once the responder is ready. A responder says that it is, and returns when the run is over. */
bool burst_initiate(Run *run, GError **error);
bool burst_respond(Run *run, GError **error);
bool ping_pong_initiate(Run *run, GError **error);
bool ping_pong_respond(Run *run, GError **error);
bool latency_initiate(Run *run, GError **error);
bool latency_respond(Run *run, GError **error);
bool one_sided_initiate(Run *run, GError **error);
bool one_sided_respond(Run *run, GError **error);
