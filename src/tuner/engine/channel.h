/* Everything that one queue spec needs at one end: a queue pair for each peer and queue, their receive buffers, and one
 * completion queue. The other end plays all the peers. This file builds it; flow.h moves messages through it. */
#pragma once

#include "model/queue_spec.h"
#include "tuner/engine/arena.h"
#include "tuner/engine/connection.h"
#include "tuner/engine/lane.h"
#include "tuner/engine/pool.h"

#define MAX_PEERS 4

typedef struct {
    QueueSpec spec;
    size_t peers;
    int64_t send_bytes; /* roughly the most for the send buffers of one queue */
} ChannelShape;

typedef struct {
    const Adapter *adapter;
    ChannelShape shape;
    size_t credit_queue; /* the first per-peer queue, which carries the credit messages of all */
    uint32_t max_message_bytes;
    bool loopback;
    struct ibv_cq *cq;
    struct ibv_comp_channel *wakeups; /* costs nothing until the queue is armed */
    struct ibv_mr *region;
    Lane lanes[MAX_QUEUES][MAX_PEERS];
    Pool pools[MAX_QUEUES][MAX_PEERS]; /* a shared queue has only the first */
    struct ibv_qp *alarm;              /* tells the other end of a failure, which may have broken the lanes */
} Channel;

/* The most that its buffers pin. */
int64_t channel_bytes(const ChannelShape *shape);

/* The arena is the channel's until that is freed. */
Channel *channel_new(const Adapter *adapter, Arena *arena, const ChannelShape *shape, GError **error);
void channel_free(Channel *channel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Channel, channel_free)

/* For the other end's channel_join(). */
json_t *channel_queue_pairs(const Channel *channel);
bool channel_join(Channel *channel, const Remote *remote, const json_t *queue_pairs, GError **error);

/* The other end gets a completion with this wr_id. */
#define ALARM_ID 0
/* Spares the other end the wait for its deadline. */
void channel_raise_alarm(const Channel *channel);
