/* RDMA reads and writes between two registered buffers. The responder sleeps, since polling would take the CPU from a
 * software adapter. Whichever end took the data checks all of it afterwards. */
#include "tuner/engine/message.h"
#include "tuner/engine/payload.h"
#include "tuner/engine/timing.h"
#include "tuner/engine/traffic.h"

typedef struct {
    Run *run;
    Rdma transfer;
} OneSided;

static bool is_read(const Run *run)
{
    return run->exercise->traffic == TRAFFIC_READ;
}

/* The registration lasts as long as the buffers. */
static const struct ibv_mr *prepare_buffer(const Run *run, bool is_source, GError **error)
{
    char *buffer = run->buffers->starts[0];
    if (is_source)
        payload_write(buffer, run->bytes, run->stamp, PAYLOAD_WHOLE);
    return reg_cache_acquire(run->buffers->cache, buffer, run->bytes, error);
}

static bool check_buffer(const Run *run, GError **error)
{
    return payload_check(run->buffers->starts[0], run->bytes, run->stamp, PAYLOAD_WHOLE, error);
}

static bool transfer_once(void *state, GError **error)
{
    const OneSided *side = state;
    return transfer_in_pieces(side->run->flow, &side->transfer, (size_t)side->run->exercise->piece_bytes, error);
}

/* Keeps the send queue full, and times from the first post to the last completion. */
static bool stream(Run *run, const Rdma *write, GError **error)
{
    int64_t count = 0;
    double start = precise_seconds();
    for (bool last = false; !last; count++) {
        last = count % BATCH_REQUESTS == BATCH_REQUESTS - 1 && precise_seconds() - start >= run->exercise->seconds;
        if (!flow_rdma(run->flow, write, last, error))
            return false;
    }
    if (!flow_await_rdma(run->flow, error))
        return false;
    run->seconds = (precise_seconds() - start) / (double)count;
    return true;
}

bool one_sided_initiate(Run *run, GError **error)
{
    const struct ibv_mr *region = prepare_buffer(run, !is_read(run), error);
    if (!region || !flow_await(run->flow, FRAGMENT_READY, error))
        return false;
    struct ibv_sge local = {(uintptr_t)region->addr, (uint32_t)run->bytes, region->lkey};
    OneSided side = {run, {is_read(run) ? IBV_WR_RDMA_READ : IBV_WR_RDMA_WRITE, local, run->flow->remote}};
    if (run->exercise->traffic == TRAFFIC_WRITE_BANDWIDTH)
        return stream(run, &side.transfer, error);
    return run_timed(run, transfer_once, &side, 1, error) && (!is_read(run) || check_buffer(run, error));
}

bool one_sided_respond(Run *run, GError **error)
{
    const struct ibv_mr *region = prepare_buffer(run, is_read(run), error);
    bool ok =
        region && flow_signal(run->flow, FRAGMENT_READY, &(RemoteBuffer){(uintptr_t)region->addr, region->rkey}, error);
    while (ok && !run_is_over(run))
        ok = flow_progress_asleep(run->flow, error);
    return ok && (is_read(run) || check_buffer(run, error));
}
