#include "model/queue_layout.h"

/* Open MPI's lists of buffers start with this many, and grow in these steps. */
#define LIST_START 8
#define LIST_STEP 32
#define PAGE_BYTES 4096
/* Nothing but the program bounds the send buffers, so this is an assumption, and a sixteenth is added for more. */
#define SENDS_IN_FLIGHT 64
#define MARGIN 16

void queue_layout_resize(QueueSpec *spec, int64_t eager_bytes, int64_t send_bytes)
{
    QueueSpec resized = {0};
    for (size_t i = 0; i < spec->count; i++) {
        Queue queue = spec->queues[i];
        size_t after = spec->count - 1 - i;
        if (after == 0)
            queue.size = send_bytes;
        else if (after == 1 && eager_bytes < send_bytes)
            queue.size = eager_bytes;
        if (after == 0 || queue.size < (after == 1 ? send_bytes : eager_bytes))
            resized.queues[resized.count++] = queue;
    }
    *spec = resized;
}

void queue_layout_cap(QueueSpec *spec, int64_t per_peer_depth, int64_t shared_depth)
{
    for (Queue *queue = spec->queues; queue < spec->queues + spec->count; queue++) {
        bool per_peer = queue->kind == QUEUE_PER_PEER;
        int64_t depth = MAX(per_peer ? per_peer_depth : shared_depth, 2);
        if (queue->count <= depth)
            continue;
        queue->low = CLAMP(queue->low * depth / queue->count, 1, depth - 1);
        if (per_peer)
            queue->window = MAX(queue->window * depth / queue->count, depth - queue->low);
        else
            queue->window = CLAMP(depth / 4, 1, queue->window);
        queue->count = depth;
    }
}

char *queue_layout_format(const QueueSpec *spec)
{
    GString *text = g_string_new(NULL);
    for (const Queue *queue = spec->queues; queue < spec->queues + spec->count; queue++)
        g_string_append_printf(text, "%s%c,%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64, text->len ? ":" : "",
                               queue->kind, queue->size, queue->count, queue->low, queue->window);
    return g_string_free(text, FALSE);
}

static int64_t reserved_buffers(const QueueSpec *spec)
{
    int64_t reserved = 0;
    for (const Queue *queue = spec->queues; queue < spec->queues + spec->count; queue++)
        reserved += queue->kind == QUEUE_PER_PEER ? queue->reserved : 0;
    return reserved;
}

static int64_t most_requests(const QueueSpec *spec, bool per_peer)
{
    int64_t most = 0;
    for (const Queue *queue = spec->queues; queue < spec->queues + spec->count; queue++)
        if ((queue->kind == QUEUE_PER_PEER) == per_peer)
            most = MAX(most, queue->count + (per_peer ? reserved_buffers(spec) + 1 : queue->window));
    return most;
}

/* Each step of a list is registered by itself, in whole pages. */
static int64_t list_bytes(int64_t buffers, int64_t size)
{
    int64_t steps = (buffers - LIST_START + LIST_STEP - 1) / LIST_STEP;
    return buffers ? (LIST_START + steps * LIST_STEP) * queue_buffer_bytes(size) + (steps + 1) * PAGE_BYTES : 0;
}

static int64_t pinned_bytes(const QueueSpec *spec, int64_t peers)
{
    int64_t credits = peers * reserved_buffers(spec);
    int64_t bytes = 0;
    for (const Queue *queue = spec->queues; queue < spec->queues + spec->count; queue++) {
        bool per_peer = queue->kind == QUEUE_PER_PEER;
        bytes += list_bytes(per_peer ? peers * queue->count + credits : queue->count, queue->size) +
                 list_bytes(SENDS_IN_FLIGHT, queue->size);
        credits = per_peer ? 0 : credits;
    }
    return bytes + bytes / MARGIN;
}

int64_t queue_layout_measure(const QueueSpec *spec, const char *what, int64_t peers)
{
    if (g_str_equal(what, "count"))
        return (int64_t)spec->count;
    if (g_str_equal(what, "last-size"))
        return spec->queues[spec->count - 1].size;
    if (g_str_equal(what, "per-peer-requests"))
        return most_requests(spec, true);
    if (g_str_equal(what, "shared-requests"))
        return most_requests(spec, false);
    return g_str_equal(what, "pinned") && peers >= 0 ? pinned_bytes(spec, peers) : UNKNOWN;
}
