/* Bursts from several peers to one receiver: what drains receive queues and runs senders out of credit. */
#include "tuner/engine/message.h"
#include "tuner/engine/payload.h"
#include "tuner/engine/traffic.h"

/* Messages from one peer before the next has its turn. */
#define TURN 8

typedef struct {
    Run *run;
    size_t peers;
    uint64_t counts[MAX_PEERS]; /* messages sent or received */
    uint64_t total;
    Inbox inboxes[MAX_PEERS];
} Burst;

static uint64_t next_stamp(const Burst *burst, size_t peer)
{
    return burst->run->stamp + burst->counts[peer] * MAX_PEERS + peer;
}

/* Each peer's first message is not timed. */
static Coverage next_coverage(const Burst *burst, size_t peer)
{
    return burst->counts[peer] == 0 ? PAYLOAD_WHOLE : PAYLOAD_SAMPLED;
}

static bool send_from_each_peer(Burst *burst, int64_t messages, GError **error)
{
    Run *run = burst->run;
    char *message = run->buffers->starts[0];
    for (int64_t sent = 0; sent < messages; sent += TURN)
        for (size_t peer = 0; peer < burst->peers; peer++)
            for (int64_t i = sent; i < MIN(sent + TURN, messages); i++) {
                payload_write(message, run->bytes, next_stamp(burst, peer), next_coverage(burst, peer));
                burst->counts[peer]++;
                if (!copy_send(run->flow, peer, message, run->bytes, error))
                    return false;
            }
    return flow_await(run->flow, FRAGMENT_DONE, error);
}

static bool send_burst(void *state, GError **error)
{
    Burst *burst = state;
    return send_from_each_peer(burst, burst->run->exercise->burst, error);
}

bool burst_initiate(Run *run, GError **error)
{
    Burst burst = {.run = run, .peers = run->flow->channel->shape.peers};
    return flow_await(run->flow, FRAGMENT_READY, error) && send_from_each_peer(&burst, 1, error) &&
           run_timed(run, send_burst, &burst, run->exercise->burst * (int64_t)burst.peers, error);
}

static bool receive_fragment(const Fragment *fragment, void *data, GError **error)
{
    Burst *burst = data;
    size_t peer = fragment->peer;
    Inbox *inbox = &burst->inboxes[peer];
    if (!copy_receive(inbox, fragment, error))
        return false;
    if (inbox->filled < inbox->bytes)
        return true;
    bool intact =
        payload_check(inbox->buffer, inbox->bytes, next_stamp(burst, peer), next_coverage(burst, peer), error);
    inbox->filled = 0;
    burst->counts[peer]++;
    burst->total++;
    return intact;
}

bool burst_respond(Run *run, GError **error)
{
    Burst burst = {.run = run, .peers = run->flow->channel->shape.peers};
    if (run->buffers->count < burst.peers)
        return fail(error, ERROR_FAILED, "a burst from %zu peers needs a buffer for each", burst.peers);
    for (size_t peer = 0; peer < burst.peers; peer++)
        burst.inboxes[peer] = (Inbox){.buffer = run->buffers->starts[peer], .bytes = run->bytes};
    run->flow->on_data = receive_fragment;
    run->flow->data = &burst;

    bool ok = flow_signal(run->flow, FRAGMENT_READY, NULL, error);
    for (uint64_t expected = burst.peers; ok && !run_is_over(run);) {
        ok = flow_progress(run->flow, error);
        if (ok && burst.total == expected) {
            expected += burst.peers * (uint64_t)run->exercise->burst;
            ok = flow_signal(run->flow, FRAGMENT_DONE, NULL, error);
        }
    }
    run->flow->data = NULL;
    return ok;
}
