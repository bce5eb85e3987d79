#include "tuner/engine/channel.h"
#include "tuner/engine/memory.h"

#define LEAST_SEND_SLOTS 2
#define MOST_SEND_SLOTS 128
#define ALARM_COMPLETIONS 2
#define ENDLESS_CREDITS (UNLIMITED / 2) /* with room for what a damaged header may add */

static bool is_shared(const Queue *queue)
{
    return queue->kind != QUEUE_PER_PEER;
}

/* Credits bound the sends to a per-peer queue. The peers divide a shared queue's sends in flight among them. */
static int64_t send_depth(const ChannelShape *shape, const Queue *queue)
{
    int64_t peers = (int64_t)shape->peers;
    int64_t allowed = is_shared(queue) ? MAX(queue->window / peers, 1) : queue->count;
    int64_t affordable = shape->send_bytes / peers / queue_buffer_bytes(queue->size);
    return MIN(allowed, CLAMP(affordable, LEAST_SEND_SLOTS, MOST_SEND_SLOTS));
}

int64_t channel_bytes(const ChannelShape *shape)
{
    int64_t sending = 0;
    for (size_t i = 0; i < shape->spec.count; i++) {
        const Queue *queue = &shape->spec.queues[i];
        sending += (int64_t)shape->peers * send_depth(shape, queue) * queue_buffer_bytes(queue->size);
    }
    int64_t receiving = queue_spec_receive_bytes(&shape->spec, (int64_t)shape->peers);
    return MIN(receiving, UNLIMITED - sending) + sending;
}

/* Sizes the lanes and the pools, and returns the most completions that can be waiting at once. */
static int64_t lay_out(Channel *channel)
{
    const ChannelShape *shape = &channel->shape;
    size_t reserved = 0;
    for (size_t q = shape->spec.count; q-- > 0;)
        if (!is_shared(&shape->spec.queues[q])) {
            channel->credit_queue = q;
            reserved += (size_t)shape->spec.queues[q].reserved;
        }

    int64_t completions = ALARM_COMPLETIONS;
    for (size_t q = 0; q < shape->spec.count; q++)
        for (size_t peer = 0; peer < shape->peers; peer++) {
            const Queue *queue = &shape->spec.queues[q];
            size_t buffer_bytes = (size_t)queue_buffer_bytes(queue->size);
            uint32_t depth = (uint32_t)MIN(send_depth(shape, queue), channel->adapter->limits.max_qp_wr);
            channel->lanes[q][peer] = (Lane){
                .depth = depth,
                .covered = g_new(uint32_t, depth),
                .slot_bytes = buffer_bytes,
                .inline_bytes = channel->adapter->inline_bytes,
                .credits = is_shared(queue) ? ENDLESS_CREDITS : queue->count,
            };
            if (peer == 0 || !is_shared(queue))
                channel->pools[q][peer] = (Pool){
                    .count = (size_t)queue->count + (q == channel->credit_queue ? reserved : 0),
                    .buffer_bytes = buffer_bytes,
                    .batch = (size_t)(queue->count - queue->low),
                };
            completions += depth + (int64_t)channel->pools[q][peer].count;
        }
    return completions;
}

static bool create_shared_queue(const Adapter *adapter, const Queue *queue, Pool *pool, GError **error)
{
    if (queue->kind == QUEUE_XRC)
        return fail(error, ERROR_FAILED, "the engine cannot measure XRC queues");
    if (adapter->limits.max_srq > 0 && queue->count > adapter->limits.max_srq_wr)
        return fail(error, ERROR_FAILED, "a shared queue of %" PRId64 " buffers is above the adapter's limit of %d",
                    queue->count, adapter->limits.max_srq_wr);
    struct ibv_srq_init_attr shape = {.attr = {.max_wr = (uint32_t)queue->count, .max_sge = 1}};
    pool->srq = ibv_create_srq(adapter->pd, &shape);
    return pool->srq || fail_verbs(error, "create a shared receive queue");
}

static bool create_queue(Channel *channel, size_t q, GError **error)
{
    const Queue *queue = &channel->shape.spec.queues[q];
    Pool *pools = channel->pools[q];
    if (is_shared(queue) && !create_shared_queue(channel->adapter, queue, pools, error))
        return false;
    for (size_t peer = 0; peer < channel->shape.peers; peer++) {
        Lane *lane = &channel->lanes[q][peer];
        Depths depths = {lane->depth, is_shared(queue) ? 0 : (uint32_t)pools[peer].count, pools->srq};
        pools[peer].qp = lane->qp = connection_new(channel->adapter, channel->cq, depths, error);
        if (!lane->qp)
            return false;
    }
    return true;
}

static bool create_alarm(Channel *channel, GError **error)
{
    channel->alarm = connection_new(channel->adapter, channel->cq, (Depths){.sends = 1, .receives = 1}, error);
    if (!channel->alarm)
        return false;
    struct ibv_recv_wr empty = {.wr_id = ALARM_ID};
    struct ibv_recv_wr *refused = NULL;
    return check_verbs(ibv_post_recv(channel->alarm, &empty, &refused), "post a receive", error);
}

static bool provide_buffers(Channel *channel, Arena *arena, GError **error)
{
    size_t bytes = (size_t)channel_bytes(&channel->shape);
    char *unused = arena_take(arena, bytes, error);
    if (!unused || !(channel->region = memory_register(channel->adapter->pd, unused, bytes, error)))
        return false;
    for (size_t q = 0; q < channel->shape.spec.count; q++)
        for (size_t peer = 0; peer < channel->shape.peers; peer++) {
            Lane *lane = &channel->lanes[q][peer];
            lane->slots = unused;
            lane->key = channel->region->lkey;
            unused += lane->depth * lane->slot_bytes;
            Pool *pool = &channel->pools[q][peer];
            if (pool->count > 0 && !pool_fill(pool, unused, channel->region, error))
                return false;
            unused += pool->count * pool->buffer_bytes;
        }
    return true;
}

static bool build(Channel *channel, Arena *arena, GError **error)
{
    /* Cut to the adapter's limit, as Open MPI does. An overrun shows as a stall, which adapter_explain() names. */
    int64_t completions = lay_out(channel);
    int entries = (int)MIN(completions, channel->adapter->limits.max_cqe);
    channel->wakeups = ibv_create_comp_channel(channel->adapter->context);
    if (!channel->wakeups)
        return fail_verbs(error, "create a completion channel");
    channel->cq = ibv_create_cq(channel->adapter->context, entries, NULL, channel->wakeups, 0);
    if (!channel->cq)
        return fail_verbs(error, "create a completion queue");
    for (size_t q = 0; q < channel->shape.spec.count; q++)
        if (!create_queue(channel, q, error))
            return false;
    return create_alarm(channel, error) && provide_buffers(channel, arena, error);
}

Channel *channel_new(const Adapter *adapter, Arena *arena, const ChannelShape *shape, GError **error)
{
    g_autoptr(Channel) channel = g_new0(Channel, 1);
    channel->adapter = adapter;
    channel->shape = *shape;
    return build(channel, arena, error) ? g_steal_pointer(&channel) : NULL;
}

void channel_free(Channel *channel)
{
    if (!channel)
        return;
    g_clear_pointer(&channel->alarm, ibv_destroy_qp);
    for (size_t q = 0; q < channel->shape.spec.count; q++) {
        for (size_t peer = 0; peer < channel->shape.peers; peer++) {
            g_clear_pointer(&channel->lanes[q][peer].qp, ibv_destroy_qp);
            g_free(channel->lanes[q][peer].covered);
            g_free(channel->pools[q][peer].receives);
        }
        g_clear_pointer(&channel->pools[q]->srq, ibv_destroy_srq);
    }
    g_clear_pointer(&channel->cq, ibv_destroy_cq);
    g_clear_pointer(&channel->wakeups, ibv_destroy_comp_channel);
    g_clear_pointer(&channel->region, ibv_dereg_mr);
    g_free(channel);
}

/* The lanes, then the alarm, then NULL. */
static struct ibv_qp *queue_pair_at(const Channel *channel, size_t index)
{
    size_t peers = channel->shape.peers;
    size_t lanes = channel->shape.spec.count * peers;
    if (index < lanes)
        return channel->lanes[index / peers][index % peers].qp;
    return index == lanes ? channel->alarm : NULL;
}

json_t *channel_queue_pairs(const Channel *channel)
{
    json_t *numbers = json_array();
    for (size_t i = 0; queue_pair_at(channel, i); i++)
        json_array_append_new(numbers, json_integer(queue_pair_at(channel, i)->qp_num));
    return numbers;
}

bool channel_join(Channel *channel, const Remote *remote, const json_t *queue_pairs, GError **error)
{
    channel->max_message_bytes = MIN(channel->adapter->address.max_message_bytes, remote->address.max_message_bytes);
    channel->loopback = address_equal(&channel->adapter->address, &remote->address);
    for (size_t i = 0; queue_pair_at(channel, i); i++) {
        uint32_t twin = (uint32_t)json_integer_value(json_array_get(queue_pairs, i));
        if (!connection_join(channel->adapter, queue_pair_at(channel, i), remote, twin, error))
            return false;
    }
    return true;
}

void channel_raise_alarm(const Channel *channel)
{
    struct ibv_send_wr empty = {.wr_id = ALARM_ID, .opcode = IBV_WR_SEND};
    struct ibv_send_wr *refused = NULL;
    ibv_post_send(channel->alarm, &empty, &refused);
}
