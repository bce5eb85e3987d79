/* Preloaded, this watches how a program uses verbs in a steady stretch of its 2-byte sends, and of its RDMA writes. It
 * appends a line of counts for each to $WATCH_VERBS_LOG and, under callgrind, dumps the stretch's instructions.
 * A poll here waits for a completion, so that the counts do not depend on the speed of the link. */
#include <dlfcn.h>
#include <infiniband/verbs.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <valgrind/callgrind.h>

#ifndef WATCHED_MESSAGES
#define WATCHED_MESSAGES 256
#endif
#define WARM_UP_MESSAGES (WATCHED_MESSAGES / 2)
#define PING_BYTES 2
#define LONGEST_POLL_SECONDS 2

typedef struct {
    long messages;
    long posts;
    long signalled;
    long inlined;
    long receive_posts;
    long polls;
} Counts;

typedef struct {
    const char *name;
    enum { WARMING_UP, WATCHING, REPORTED } stage;
    Counts counts;
} Stretch;

static Stretch sends = {.name = "send"};
static Stretch writes = {.name = "write"};
static Stretch *current = &sends;
static struct ibv_context_ops provider;

static void report(const Stretch *stretch)
{
    const char *path = getenv("WATCH_VERBS_LOG");
    FILE *log = path ? fopen(path, "a") : NULL;
    if (!log)
        return;
    const Counts *counts = &stretch->counts;
    fprintf(log,
            "{\"loop\": \"%s\", \"messages\": %ld, \"posts\": %ld, \"signalled\": %ld, \"inline\": %ld, "
            "\"receive_posts\": %ld, \"polls\": %ld}\n",
            stretch->name, counts->messages, counts->posts, counts->signalled, counts->inlined, counts->receive_posts,
            counts->polls);
    fclose(log);
}

static void count_post(Stretch *stretch, const struct ibv_send_wr *requests)
{
    Counts *counts = &stretch->counts;
    current = stretch;
    counts->posts++;
    for (const struct ibv_send_wr *request = requests; request; request = request->next) {
        counts->messages++;
        counts->signalled += (request->send_flags & IBV_SEND_SIGNALED) != 0;
        counts->inlined += (request->send_flags & IBV_SEND_INLINE) != 0;
    }
    if (stretch->stage == WARMING_UP && counts->messages >= WARM_UP_MESSAGES) {
        *stretch = (Stretch){.name = stretch->name, .stage = WATCHING};
        CALLGRIND_ZERO_STATS;
    } else if (stretch->stage == WATCHING && counts->messages >= WATCHED_MESSAGES) {
        stretch->stage = REPORTED;
        CALLGRIND_DUMP_STATS_AT(stretch->name);
        report(stretch);
    }
}

/* Callgrind is told to leave out the functions named watched_*, and with them the provider. */
static int watched_post_send(struct ibv_qp *qp, struct ibv_send_wr *requests, struct ibv_send_wr **refused)
{
    if (requests->opcode == IBV_WR_RDMA_WRITE)
        count_post(&writes, requests);
    else if (requests->num_sge == 1 && requests->sg_list->length == PING_BYTES)
        count_post(&sends, requests);
    return provider.post_send(qp, requests, refused);
}

static int watched_post_recv(struct ibv_qp *qp, struct ibv_recv_wr *requests, struct ibv_recv_wr **refused)
{
    current->counts.receive_posts++;
    return provider.post_recv(qp, requests, refused);
}

static int watched_poll_cq(struct ibv_cq *cq, int most, struct ibv_wc *completions)
{
    current->counts.polls++;
    time_t deadline = time(NULL) + LONGEST_POLL_SECONDS;
    int count = 0;
    while ((count = provider.poll_cq(cq, most, completions)) == 0 && time(NULL) < deadline)
        sched_yield();
    return count;
}

/* Posting and polling are inline calls through the context, which every program passes here first. */
struct ibv_pd *ibv_alloc_pd(struct ibv_context *context)
{
    if (context->ops.poll_cq != watched_poll_cq) {
        provider = context->ops;
        context->ops.post_send = watched_post_send;
        context->ops.post_recv = watched_post_recv;
        context->ops.poll_cq = watched_poll_cq;
    }
    struct ibv_pd *(*allocate)(struct ibv_context *) = dlsym(RTLD_NEXT, "ibv_alloc_pd");
    return allocate(context);
}
