/* Moves fragments through a channel: credits, polling, and the deadline of every wait. */
#pragma once

#include "tuner/engine/channel.h"

/* The longest that anything may go without a completion. */
#define STALL_SECONDS 3.0

typedef enum {
    FRAGMENT_DATA,
    FRAGMENT_OFFER, /* a RemoteBuffer to read a message from */
    FRAGMENT_DONE,  /* the message, or the burst, has arrived */
    FRAGMENT_READY, /* the responder has set up an exercise; with its RemoteBuffer */
    FRAGMENT_STOP,  /* the initiator has timed enough */
    FRAGMENT_PLAIN, /* two bytes with no header and no credit */
    FRAGMENT_CREDIT,
    FRAGMENT_KINDS,
} FragmentKind;

typedef struct {
    FragmentKind kind;
    size_t peer;
    const void *payload;
    size_t bytes;
} Fragment;

typedef struct {
    Channel *channel;
    /* Called from flow_progress() for each fragment of data. It must not send. */
    bool (*on_data)(const Fragment *fragment, void *data, GError **error);
    void *data;
    unsigned pending[FRAGMENT_KINDS]; /* fragments of the other kinds that have come, less those taken */
    RemoteBuffer remote;              /* from the latest offer or ready */
    double patience;                  /* seconds without a completion */
    double deadline;                  /* for traffic that moves, but far too slowly */
    bool spins;                       /* never yields the CPU while it waits */
    int64_t completion_errors;
    bool alarmed; /* the other end failed, and nothing did here */

    Batch batch;
    bool credits_due;
    unsigned busy_polls;
    unsigned idle_polls;
    double idle_since;
} Flow;

/* The first queue whose buffers hold this much, or the last. */
size_t flow_queue_for(const Flow *flow, size_t bytes);

/* These wait for room and credit. What they queue is posted by flow_flush() or the next flow_progress(). */
bool flow_send(Flow *flow, size_t queue, const Fragment *fragment, GError **error);
bool flow_rdma(Flow *flow, const Rdma *rdma, bool last, GError **error);

/* These post at once, to the first peer. `buffer` may be NULL. */
bool flow_signal(Flow *flow, FragmentKind kind, const RemoteBuffer *buffer, GError **error);
bool flow_send_plain(Flow *flow, GError **error);

bool flow_flush(Flow *flow, GError **error);
/* Polls once. Fails on a completion error, on the other end's alarm, and when patience or time runs out. */
bool flow_progress(Flow *flow, GError **error);
/* Like flow_progress(), but sleeps until there is a completion. For an end that takes no part in the traffic. */
bool flow_progress_asleep(Flow *flow, GError **error);
/* Waits for a fragment of this kind, and takes it. */
bool flow_await(Flow *flow, FragmentKind kind, GError **error);
/* Waits until the RDMA that was `last`, and so all before it, is complete. */
bool flow_await_rdma(Flow *flow, GError **error);
