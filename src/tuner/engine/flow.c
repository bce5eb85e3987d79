#include "tuner/engine/flow.h"
#include "tuner/engine/timing.h"

#include <errno.h>
#include <poll.h>
#include <sched.h>

#define POLL_BATCH 16
#define POLLS_PER_CLOCK_READ 256
#define SPINS_PER_CLOCK_READ 65536
#define PLAIN_BYTES 2
#define MILLISECONDS 1000

/* Fits the room that queue_buffer_bytes() leaves. Both ends run the same binary, so the byte order is theirs. */
typedef struct {
    uint8_t kind;
    uint8_t peer;
    uint16_t credit_queue;
    uint32_t credits;
} Header;

static Lane *first_lane(const Flow *flow)
{
    return &flow->channel->lanes[0][0];
}

size_t flow_queue_for(const Flow *flow, size_t bytes)
{
    const QueueSpec *spec = &flow->channel->shape.spec;
    size_t queue = 0;
    while (queue + 1 < spec->count && (size_t)spec->queues[queue].size < bytes)
        queue++;
    return queue;
}

/* Every fragment hands back the credits owed for one queue. */
static bool put_fragment(Flow *flow, Lane *lane, size_t credit_queue, const Fragment *fragment, GError **error)
{
    Lane *creditor = &flow->channel->lanes[credit_queue][fragment->peer];
    Header header = {(uint8_t)fragment->kind, (uint8_t)fragment->peer, (uint16_t)credit_queue,
                     (uint32_t)creditor->owed};
    creditor->owed = 0;
    char *slot = lane_slot(lane);
    memcpy(slot, &header, sizeof header);
    if (fragment->bytes > 0)
        memcpy(slot + sizeof header, fragment->payload, fragment->bytes);
    return lane_send(lane, &flow->batch, sizeof header + fragment->bytes, error);
}

/* Credit messages land in the reserved buffers, so they need room but no credit. */
static bool send_due_credits(Flow *flow, GError **error)
{
    Channel *channel = flow->channel;
    flow->credits_due = false;
    for (size_t q = 0; q < channel->shape.spec.count; q++)
        for (size_t peer = 0; peer < channel->shape.peers; peer++) {
            Lane *carrier = &channel->lanes[channel->credit_queue][peer];
            if (channel->lanes[q][peer].owed < channel->shape.spec.queues[q].window)
                continue;
            if (!lane_has_room(carrier))
                flow->credits_due = true;
            else if (!put_fragment(flow, carrier, q, &(Fragment){.kind = FRAGMENT_CREDIT, .peer = peer}, error))
                return false;
        }
    return flow_flush(flow, error);
}

static bool return_buffer(Flow *flow, Receive *receive, const Header *header, GError **error)
{
    if (header->kind == FRAGMENT_CREDIT)
        return pool_repost(receive, error);
    size_t reposted = 0;
    if (!pool_return(receive, &reposted, error))
        return false;
    if (!receive->pool->srq) {
        Lane *lane = &flow->channel->lanes[header->credit_queue][header->peer];
        lane->owed += (int64_t)reposted;
        flow->credits_due |= lane->owed >= flow->channel->shape.spec.queues[header->credit_queue].window;
    }
    return true;
}

static bool take_receive(Flow *flow, Receive *receive, size_t bytes, GError **error)
{
    if (bytes == PLAIN_BYTES) {
        flow->pending[FRAGMENT_PLAIN]++;
        return pool_repost(receive, error);
    }
    const ChannelShape *shape = &flow->channel->shape;
    Header header;
    memcpy(&header, receive->start, sizeof header);
    if (bytes < sizeof header || header.kind >= FRAGMENT_KINDS || header.peer >= shape->peers ||
        header.credit_queue >= shape->spec.count || (header.kind == FRAGMENT_DATA && !flow->on_data))
        return fail(error, ERROR_FAILED, "a message arrived with a damaged header");
    flow->channel->lanes[header.credit_queue][header.peer].credits += header.credits;

    Fragment fragment = {header.kind, header.peer, receive->start + sizeof header, bytes - sizeof header};
    if (fragment.kind == FRAGMENT_DATA)
        return flow->on_data(&fragment, flow->data, error) && return_buffer(flow, receive, &header, error);
    flow->pending[fragment.kind]++;
    if (fragment.bytes == sizeof flow->remote)
        memcpy(&flow->remote, fragment.payload, sizeof flow->remote);
    return return_buffer(flow, receive, &header, error);
}

static bool fail_completion(const struct ibv_wc *completion, GError **error)
{
    return fail(error, ERROR_FAILED, "completion error %d (%s), vendor code %#x", completion->status,
                ibv_wc_status_str(completion->status), completion->vendor_err);
}

static bool take_completion(Flow *flow, const struct ibv_wc *completion, GError **error)
{
    if (completion->status != IBV_WC_SUCCESS)
        return fail_completion(completion, error);
    if (completion->wr_id == ALARM_ID) {
        flow->alarmed = true;
        return fail(error, ERROR_FAILED, "the other end failed");
    }
    void *owner = (void *)(uintptr_t)completion->wr_id; // NOLINT(performance-no-int-to-ptr): verbs has no other way
    if (completion->opcode & IBV_WC_RECV)
        return take_receive(flow, owner, completion->byte_len, error);
    lane_complete(owner);
    return true;
}

/* For the rest of a poll after a failure. A refused RDMA breaks both ends, and the target's alarm may overtake the
 * completion that tells why. */
static void note_errors(Flow *flow, const struct ibv_wc *completions, int count, GError **error)
{
    for (int i = 0; i < count; i++) {
        if (completions[i].status == IBV_WC_SUCCESS)
            continue;
        flow->completion_errors++;
        if (flow->alarmed) {
            flow->alarmed = false;
            g_clear_error(error);
            fail_completion(&completions[i], error);
        }
    }
}

static bool fail_stalled(const Flow *flow, GError **error)
{
    return fail(error, ERROR_FAILED, "stalled: nothing completed for %.0f s", flow->patience);
}

/* Yielding lets the two ends, or a software adapter, share a CPU. */
static bool wait_idly(Flow *flow, GError **error)
{
    unsigned period = flow->spins ? SPINS_PER_CLOCK_READ : POLLS_PER_CLOCK_READ;
    if (++flow->idle_polls % period != 0)
        return true;
    double now = precise_seconds();
    if (flow->idle_polls == period)
        flow->idle_since = now;
    if (!flow->spins)
        sched_yield();
    return now - flow->idle_since < flow->patience || fail_stalled(flow, error);
}

bool flow_flush(Flow *flow, GError **error)
{
    return flow->batch.count == 0 || batch_post(&flow->batch, error);
}

bool flow_progress(Flow *flow, GError **error)
{
    if (!(flow->credits_due ? send_due_credits(flow, error) : flow_flush(flow, error)))
        return false;
    struct ibv_wc completions[POLL_BATCH];
    int count = ibv_poll_cq(flow->channel->cq, POLL_BATCH, completions);
    if (count == 0)
        return wait_idly(flow, error);
    if (count < 0)
        return fail(error, ERROR_FAILED, "the completion queue failed");
    flow->idle_polls = 0;
    for (int i = 0; i < count; i++)
        if (!take_completion(flow, &completions[i], error)) {
            note_errors(flow, &completions[i], count - i, error);
            return false;
        }
    return ++flow->busy_polls % POLLS_PER_CLOCK_READ != 0 || precise_seconds() < flow->deadline ||
           fail(error, ERROR_FAILED, "too slow: one measurement ran far over its time");
}

static bool await_wakeup(Flow *flow, GError **error)
{
    struct pollfd wakeups = {.fd = flow->channel->wakeups->fd, .events = POLLIN};
    int ready = poll(&wakeups, 1, (int)(flow->patience * MILLISECONDS));
    if (ready == 0)
        return fail_stalled(flow, error);
    struct ibv_cq *cq = NULL;
    void *context = NULL;
    if (ready < 0 || ibv_get_cq_event(flow->channel->wakeups, &cq, &context) != 0)
        return errno == EINTR || fail_verbs(error, "wait for a completion");
    ibv_ack_cq_events(cq, 1);
    return true;
}

/* Only a completion that comes after the arming wakes a sleeper, so the poll lies between the two. */
bool flow_progress_asleep(Flow *flow, GError **error)
{
    if (!check_verbs(ibv_req_notify_cq(flow->channel->cq, 0), "arm the completion queue", error))
        return false;
    unsigned busy_before = flow->busy_polls;
    return flow_progress(flow, error) && (flow->busy_polls != busy_before || await_wakeup(flow, error));
}

static bool await_room(Flow *flow, const Lane *lane, int64_t credits, GError **error)
{
    while (!lane_has_room(lane) || lane->credits < credits)
        if (!flow_progress(flow, error))
            return false;
    return true;
}

bool flow_send(Flow *flow, size_t queue, const Fragment *fragment, GError **error)
{
    Lane *lane = &flow->channel->lanes[queue][fragment->peer];
    if (!await_room(flow, lane, 1, error))
        return false;
    lane->credits--;
    return put_fragment(flow, lane, queue, fragment, error);
}

bool flow_rdma(Flow *flow, const Rdma *rdma, bool last, GError **error)
{
    return await_room(flow, first_lane(flow), 0, error) && lane_rdma(first_lane(flow), &flow->batch, rdma, last, error);
}

/* Even a buffer for one payload byte has room for a RemoteBuffer, in its padding. */
bool flow_signal(Flow *flow, FragmentKind kind, const RemoteBuffer *buffer, GError **error)
{
    Fragment fragment = {.kind = kind, .payload = buffer, .bytes = buffer ? sizeof *buffer : 0};
    return flow_send(flow, 0, &fragment, error) && flow_flush(flow, error);
}

bool flow_send_plain(Flow *flow, GError **error)
{
    return await_room(flow, first_lane(flow), 0, error) &&
           lane_send(first_lane(flow), &flow->batch, PLAIN_BYTES, error) && flow_flush(flow, error);
}

bool flow_await(Flow *flow, FragmentKind kind, GError **error)
{
    while (flow->pending[kind] == 0)
        if (!flow_progress(flow, error))
            return false;
    flow->pending[kind]--;
    return true;
}

bool flow_await_rdma(Flow *flow, GError **error)
{
    const Lane *lane = first_lane(flow);
    while (lane->in_flight > lane->unsignalled)
        if (!flow_progress(flow, error))
            return false;
    return true;
}
