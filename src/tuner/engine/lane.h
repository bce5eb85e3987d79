/* The sending side of one queue pair: a ring of registered slots, batched posts, and few signalled completions. */
#pragma once

#include "model/base.h"
#include <infiniband/verbs.h>

#define BATCH_REQUESTS 16

/* The wr_id of a send is the address of its Lane. */
typedef struct {
    struct ibv_qp *qp;
    uint32_t depth;
    uint32_t in_flight;   /* queued or posted, and not known to be complete */
    uint32_t unsignalled; /* since the last signalled request */
    uint32_t *covered;    /* a ring of `depth`: how many requests each awaited completion stands for */
    uint32_t oldest_signal;
    uint32_t next_signal;

    char *slots; /* a ring of `depth` */
    size_t slot_bytes;
    uint32_t next_slot;
    uint32_t key;
    uint32_t inline_bytes;

    int64_t credits; /* messages that the other end has buffers for; without end on a shared queue */
    int64_t owed;    /* buffers reposted here, of which the other end has not been told */
} Lane;

/* Requests for one lane that wait to be posted in one call. */
typedef struct {
    Lane *lane;
    size_t count;
    struct ibv_send_wr requests[BATCH_REQUESTS];
    struct ibv_sge pieces[BATCH_REQUESTS];
} Batch;

/* Registered memory at the other end. */
typedef struct {
    uint64_t address;
    uint32_t key;
} RemoteBuffer;

typedef struct {
    enum ibv_wr_opcode opcode;
    struct ibv_sge local;
    RemoteBuffer remote;
} Rdma;

static inline bool lane_has_room(const Lane *lane)
{
    return lane->in_flight < lane->depth;
}

/* Where to put the next message. */
static inline char *lane_slot(const Lane *lane)
{
    return lane->slots + lane->next_slot * lane->slot_bytes;
}

/* Both need room in the lane. A request that will be waited for must be `signalled`. */
bool lane_send(Lane *lane, Batch *batch, size_t bytes, GError **error);
bool lane_rdma(Lane *lane, Batch *batch, const Rdma *rdma, bool signalled, GError **error);
/* For each completion of the lane. */
void lane_complete(Lane *lane);

bool batch_post(Batch *batch, GError **error);
