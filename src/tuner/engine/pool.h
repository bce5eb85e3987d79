/* The buffers of one receive queue, per-peer or shared, reposted in a batch at the low watermark. */
#pragma once

#include "model/base.h"
#include <infiniband/verbs.h>

typedef struct Pool Pool;

/* The wr_id of a receive is the address of its Receive. */
typedef struct {
    struct ibv_recv_wr request;
    struct ibv_sge piece;
    char *start;
    Pool *pool;
} Receive;

struct Pool {
    struct ibv_qp *qp; /* borrowed; unused if there is an `srq` */
    struct ibv_srq *srq;
    size_t count;
    size_t buffer_bytes;
    size_t batch; /* used buffers at the low watermark */
    Receive *receives;
    struct ibv_recv_wr *used;
    size_t used_count;
};

/* Lays the buffers out from `start`, within `region`, and posts them all. */
bool pool_fill(Pool *pool, char *start, const struct ibv_mr *region, GError **error);
/* Takes back a used buffer. `reposted` is how many that put back on the queue: none, or a batch. */
bool pool_return(Receive *receive, size_t *reposted, GError **error);
/* For a buffer that took no credit, and so must not wait for the watermark. */
bool pool_repost(Receive *receive, GError **error);
