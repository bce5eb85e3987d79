#include "tuner/engine/traffic.h"
#include "tuner/engine/memory.h"
#include "tuner/engine/timing.h"

#define MOST_STEPS 4096

typedef bool Side(Run *run, GError **error);

static Side *const sides[TRAFFIC_COUNT][2] = {
    [TRAFFIC_BURST] = {burst_initiate, burst_respond},
    [TRAFFIC_COPY] = {ping_pong_initiate, ping_pong_respond},
    [TRAFFIC_RENDEZVOUS] = {ping_pong_initiate, ping_pong_respond},
    [TRAFFIC_READ] = {one_sided_initiate, one_sided_respond},
    [TRAFFIC_WRITE] = {one_sided_initiate, one_sided_respond},
    [TRAFFIC_SEND_LATENCY] = {latency_initiate, latency_respond},
    [TRAFFIC_WRITE_BANDWIDTH] = {one_sided_initiate, one_sided_respond},
};

bool run_timed(Run *run, bool (*step)(void *state, GError **error), void *state, int64_t messages, GError **error)
{
    double times[MOST_STEPS];
    size_t count = 0;
    double now = precise_seconds();
    double end = now + run->exercise->seconds;
    do {
        double before = now;
        if (!step(state, error))
            return false;
        now = precise_seconds();
        times[count++] = now - before;
    } while (count < MOST_STEPS && now + times[count - 1] / 2 < end);
    run->seconds = median_seconds(times, count) / (double)messages;
    return true;
}

static bool play(Run *run, Role role, GError **error)
{
    if (!sides[run->exercise->traffic][role](run, error))
        return false;
    return role == ROLE_INITIATOR ? flow_signal(run->flow, FRAGMENT_STOP, NULL, error)
                                  : flow_await(run->flow, FRAGMENT_STOP, error);
}

bool traffic_run(Flow *flow, const Exercise *exercise, Role role, uint32_t number, Reading *reading, GError **error)
{
    /* The target of RDMA sees no completion for as long as the exercise lasts. */
    flow->patience = STALL_SECONDS + exercise->seconds;
    flow->deadline = precise_seconds() + flow->patience + STALL_SECONDS;
    /* On a shared CPU, spinning gives the least median but more long stalls, which the sweeps have too few samples to
     * outvote. */
    flow->spins = exercise->traffic == TRAFFIC_SEND_LATENCY && !flow->channel->loopback;
    flow->idle_polls = 0;
    g_autoptr(Buffers) buffers = buffers_new(flow->channel->adapter->pd, (size_t)exercise->buffers,
                                             (size_t)exercise->bytes, exercise->fresh, exercise->cache_limit, error);
    Run run = {flow, exercise, buffers, (size_t)exercise->bytes, (uint64_t)number << 32, 0};
    bool ok = buffers && play(&run, role, error);
    flow->on_data = NULL;
    flow->data = NULL;
    if (!ok && !flow->alarmed) {
        adapter_explain(flow->channel->adapter, error);
        channel_raise_alarm(flow->channel);
    }
    *reading = (Reading){run.seconds, memory_pinned_bytes(), flow->completion_errors};
    return ok;
}
