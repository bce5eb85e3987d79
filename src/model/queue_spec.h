/* Receive-queue specs, in the grammar of Open MPI's btl_openib_receive_queues: "P,128,256,192,128:S,65536,256". */
#pragma once

#include "model/base.h"

#define MAX_QUEUES 16

typedef enum { QUEUE_PER_PEER = 'P', QUEUE_SHARED = 'S', QUEUE_XRC = 'X' } QueueKind;

/* Fields that the text omits hold the values that Open MPI computes for them. */
typedef struct {
    QueueKind kind;
    int64_t size;     /* payload bytes of a buffer */
    int64_t count;    /* buffers: for each peer if per-peer, else in all */
    int64_t low;      /* refill when this many are left */
    int64_t window;   /* per-peer: the credit window; else the most sends in flight */
    int64_t reserved; /* per-peer: further buffers for credit messages */
    int64_t initial;  /* shared: buffers posted at first */
    int64_t limit;    /* shared: the level at which the queue grows */
    int numbers;      /* how many numbers the text gave */
    unsigned given;   /* a bit for each of those that is not empty, the lowest for the size */
} Queue;

typedef struct {
    Queue queues[MAX_QUEUES];
    size_t count;
} QueueSpec;

/* Refuses what every version of Open MPI refuses, and what it would misread in silence, such as "64k". */
bool queue_spec_parse(const char *text, QueueSpec *spec, GError **error);

/* Registered bytes of one buffer that carries `size` payload bytes, with Open MPI's header and alignment. */
int64_t queue_buffer_bytes(int64_t size);
/* Registered bytes of all receive buffers of one process with this many peers, at full growth. */
int64_t queue_spec_receive_bytes(const QueueSpec *spec, int64_t peers);
