/* One measurement, as the planner asks for it and as the two ends report it. */
#pragma once

#include "model/json.h"

typedef enum {
    TRAFFIC_BURST,      /* every peer sends to one receiver at once */
    TRAFFIC_COPY,       /* ping-pong */
    TRAFFIC_RENDEZVOUS, /* ping-pong */
    TRAFFIC_READ,
    TRAFFIC_WRITE,
    TRAFFIC_SEND_LATENCY,
    TRAFFIC_WRITE_BANDWIDTH,
    TRAFFIC_COUNT,
} Traffic;

typedef struct {
    Traffic traffic;
    bool fresh;          /* a buffer is mapped anew for every message */
    int64_t bytes;       /* of one message */
    int64_t buffers;     /* that the application uses in turn */
    int64_t cache_limit; /* bytes */
    int64_t piece_bytes; /* the largest RDMA operation */
    int64_t burst;       /* messages from each peer */
    double seconds;      /* to go on for; it is timed at least once */
} Exercise;

json_t *exercise_to_json(const Exercise *exercise);
/* Refuses what its kind of traffic cannot run. */
bool exercise_from_json(json_t *object, Exercise *exercise, GError **error);

typedef struct {
    double seconds; /* for one message */
    int64_t pinned_bytes;
    int64_t completion_errors;
} Reading;
