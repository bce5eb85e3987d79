#include "tuner/engine/message.h"

bool copy_send(Flow *flow, size_t peer, const char *message, size_t bytes, GError **error)
{
    size_t queue = flow_queue_for(flow, bytes);
    size_t most = (size_t)flow->channel->shape.spec.queues[queue].size;
    for (size_t sent = 0; sent < bytes; sent += most)
        if (!flow_send(flow, queue, &(Fragment){FRAGMENT_DATA, peer, message + sent, MIN(most, bytes - sent)}, error))
            return false;
    return true;
}

bool copy_receive(Inbox *inbox, const Fragment *fragment, GError **error)
{
    if (fragment->bytes > inbox->bytes - inbox->filled)
        return fail(error, ERROR_FAILED, "more than the expected %zu bytes arrived", inbox->bytes);
    memcpy(inbox->buffer + inbox->filled, fragment->payload, fragment->bytes);
    inbox->filled += fragment->bytes;
    return true;
}

bool rendezvous_send(Flow *flow, RegCache *cache, char *message, size_t bytes, GError **error)
{
    const struct ibv_mr *region = reg_cache_acquire(cache, message, bytes, error);
    if (!region)
        return false;
    bool sent = flow_signal(flow, FRAGMENT_OFFER, &(RemoteBuffer){(uintptr_t)message, region->rkey}, error) &&
                flow_await(flow, FRAGMENT_DONE, error);
    reg_cache_release(cache, region);
    return sent;
}

bool rendezvous_receive(Flow *flow, RegCache *cache, char *buffer, size_t bytes, GError **error)
{
    const struct ibv_mr *region = reg_cache_acquire(cache, buffer, bytes, error);
    if (!region)
        return false;
    Rdma read = {IBV_WR_RDMA_READ, {(uintptr_t)buffer, (uint32_t)bytes, region->lkey}, flow->remote};
    bool received = transfer_in_pieces(flow, &read, bytes, error) && flow_signal(flow, FRAGMENT_DONE, NULL, error);
    reg_cache_release(cache, region);
    return received;
}

bool transfer_in_pieces(Flow *flow, const Rdma *whole, size_t limit, GError **error)
{
    uint32_t most = (uint32_t)MIN(limit, flow->channel->max_message_bytes);
    Rdma piece = *whole;
    for (uint32_t left = whole->local.length; left > 0; left -= piece.local.length) {
        piece.local.length = MIN(most, left);
        if (!flow_rdma(flow, &piece, left <= most, error))
            return false;
        piece.local.addr += most;
        piece.remote.address += most;
    }
    return flow_await_rdma(flow, error);
}
