/* One message at a time, there and back: by copying, by rendezvous, or as a bare send. */
#include "tuner/engine/message.h"
#include "tuner/engine/payload.h"
#include "tuner/engine/traffic.h"

#define MESSAGES_PER_TRIP 2

typedef struct {
    Run *run;
    uint64_t messages; /* in both directions */
    Inbox inbox;
} PingPong;

static bool by_rendezvous(const Run *run)
{
    return run->exercise->traffic == TRAFFIC_RENDEZVOUS;
}

/* The first round trip is not timed. */
static Coverage next_coverage(const PingPong *game)
{
    return game->messages < MESSAGES_PER_TRIP ? PAYLOAD_WHOLE : PAYLOAD_SAMPLED;
}

static bool receive_fragment(const Fragment *fragment, void *inbox, GError **error)
{
    return copy_receive(inbox, fragment, error);
}

static bool post_receive(PingPong *game, GError **error)
{
    game->inbox = (Inbox){.buffer = buffers_next(game->run->buffers, error), .bytes = game->run->bytes};
    return game->inbox.buffer != NULL;
}

/* The receive for the answer is posted before anything can be sent back. */
static bool send_message(PingPong *game, GError **error)
{
    Run *run = game->run;
    char *message = buffers_next(run->buffers, error);
    if (!message || !post_receive(game, error))
        return false;
    payload_write(message, run->bytes, run->stamp + game->messages, next_coverage(game));
    game->messages++;
    if (by_rendezvous(run))
        return rendezvous_send(run->flow, run->buffers->cache, message, run->bytes, error);
    return copy_send(run->flow, 0, message, run->bytes, error) && flow_flush(run->flow, error);
}

/* Returns early if the run is over. */
static bool receive_message(PingPong *game, GError **error)
{
    Run *run = game->run;
    Inbox *inbox = &game->inbox;
    while (inbox->filled < inbox->bytes && run->flow->pending[FRAGMENT_OFFER] == 0) {
        if (run_is_over(run))
            return true;
        if (!flow_progress(run->flow, error))
            return false;
    }
    if (by_rendezvous(run) && !(flow_await(run->flow, FRAGMENT_OFFER, error) &&
                                rendezvous_receive(run->flow, run->buffers->cache, inbox->buffer, run->bytes, error)))
        return false;
    Coverage coverage = next_coverage(game);
    return payload_check(inbox->buffer, run->bytes, run->stamp + game->messages++, coverage, error);
}

static bool round_trip(void *game, GError **error)
{
    return send_message(game, error) && receive_message(game, error);
}

static bool prepare(PingPong *game, GError **error)
{
    Run *run = game->run;
    run->flow->on_data = receive_fragment;
    run->flow->data = &game->inbox;
    return !by_rendezvous(run) || buffers_warm_cache(run->buffers, error);
}

bool ping_pong_initiate(Run *run, GError **error)
{
    PingPong game = {.run = run};
    bool ok = prepare(&game, error) && flow_await(run->flow, FRAGMENT_READY, error) && round_trip(&game, error) &&
              run_timed(run, round_trip, &game, MESSAGES_PER_TRIP, error);
    run->flow->data = NULL;
    return ok;
}

bool ping_pong_respond(Run *run, GError **error)
{
    PingPong game = {.run = run};
    bool ok = prepare(&game, error) && post_receive(&game, error) &&
              flow_signal(run->flow, FRAGMENT_READY, NULL, error) && receive_message(&game, error);
    while (ok && !run_is_over(run))
        ok = round_trip(&game, error);
    run->flow->data = NULL;
    return ok;
}

static bool plain_round_trip(void *flow, GError **error)
{
    return flow_send_plain(flow, error) && flow_await(flow, FRAGMENT_PLAIN, error);
}

bool latency_initiate(Run *run, GError **error)
{
    return flow_await(run->flow, FRAGMENT_READY, error) &&
           run_timed(run, plain_round_trip, run->flow, MESSAGES_PER_TRIP, error);
}

bool latency_respond(Run *run, GError **error)
{
    Flow *flow = run->flow;
    bool ok = flow_signal(flow, FRAGMENT_READY, NULL, error);
    while (ok && !run_is_over(run))
        ok = flow->pending[FRAGMENT_PLAIN] > 0 ? flow_await(flow, FRAGMENT_PLAIN, error) && flow_send_plain(flow, error)
                                               : flow_progress(flow, error);
    return ok;
}
