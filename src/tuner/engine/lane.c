#include "tuner/engine/lane.h"
#include "tuner/engine/adapter.h"

/* A full ring always has a completion on its way, and three quarters of it stay in use. */
#define SIGNALS_PER_RING 4

static uint32_t after(const Lane *lane, uint32_t position)
{
    return position + 1 == lane->depth ? 0 : position + 1;
}

bool batch_post(Batch *batch, GError **error)
{
    if (batch->count == 0)
        return true;
    batch->requests[batch->count - 1].next = NULL;
    batch->count = 0;
    struct ibv_send_wr *refused = NULL;
    int status = ibv_post_send(batch->lane->qp, batch->requests, &refused);
    return status == 0 || check_verbs(status, "post a send", error);
}

static inline struct ibv_send_wr *add_request(Lane *lane, Batch *batch, struct ibv_sge piece, bool signalled,
                                              GError **error)
{
    if ((batch->lane != lane || batch->count == BATCH_REQUESTS) && !batch_post(batch, error))
        return NULL;
    batch->lane = lane;
    batch->pieces[batch->count] = piece;
    struct ibv_send_wr *request = &batch->requests[batch->count];
    request->wr_id = (uintptr_t)lane;
    request->next = request + 1;
    request->sg_list = &batch->pieces[batch->count++];
    request->num_sge = 1;
    request->send_flags = 0;

    lane->in_flight++;
    lane->unsignalled++;
    if (signalled || lane->unsignalled >= lane->depth / SIGNALS_PER_RING) {
        request->send_flags = IBV_SEND_SIGNALED;
        lane->covered[lane->next_signal] = lane->unsignalled;
        lane->next_signal = after(lane, lane->next_signal);
        lane->unsignalled = 0;
    }
    return request;
}

bool lane_send(Lane *lane, Batch *batch, size_t bytes, GError **error)
{
    struct ibv_sge piece = {(uintptr_t)lane_slot(lane), (uint32_t)bytes, lane->key};
    struct ibv_send_wr *request = add_request(lane, batch, piece, false, error);
    if (!request)
        return false;
    request->opcode = IBV_WR_SEND;
    if (bytes <= lane->inline_bytes)
        request->send_flags |= IBV_SEND_INLINE;
    lane->next_slot = after(lane, lane->next_slot);
    return true;
}

bool lane_rdma(Lane *lane, Batch *batch, const Rdma *rdma, bool signalled, GError **error)
{
    struct ibv_send_wr *request = add_request(lane, batch, rdma->local, signalled, error);
    if (!request)
        return false;
    request->opcode = rdma->opcode;
    request->wr.rdma.remote_addr = rdma->remote.address;
    request->wr.rdma.rkey = rdma->remote.key;
    return true;
}

void lane_complete(Lane *lane)
{
    lane->in_flight -= lane->covered[lane->oldest_signal];
    lane->oldest_signal = after(lane, lane->oldest_signal);
}
