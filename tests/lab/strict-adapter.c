/* Preloaded into both ends of a loopback, this makes Soft-RoCE pose as a small InfiniBand adapter, and refuses what
 * such an adapter would and Soft-RoCE forgives. Each refusal, and each queue pair that is joined, is a line in
 * $STRICT_ADAPTER_LOG.
 *
 * The port has a LID, and is a limited member of the partition at index 0. A slot of a send queue is free only once a
 * completion at or after it has been polled. */
#include <dlfcn.h>
#include <endian.h>
#include <errno.h>
#include <infiniband/verbs.h>
#include <stdio.h>
#include <stdlib.h>

#define REAL(function) ((__typeof__(function) *)dlsym(RTLD_NEXT, #function))

enum { LID = 26, USABLE_PARTITION = 1, READS_SERVED = 4, MOST_INLINE_BYTES = 96, MOST_MESSAGE_BYTES = 1 << 19 };
enum { IPV4_GID = 1, MOST_PAIRS = 64, MOST_SENDS = 128 };

static const uint16_t partitions[] = {0x7fff, 0x8002};

typedef struct {
    struct ibv_qp *qp;
    struct ibv_qp_cap asked;
    unsigned posted;
    unsigned retired;
    unsigned signalled[MOST_SENDS]; /* a ring of `posted`, as it was after each request that will complete */
    unsigned signals_posted;
    unsigned signals_polled;
} Pair;

static Pair pairs[MOST_PAIRS];
static struct ibv_context_ops provider;
static int (*provider_query_port)(struct ibv_context *, uint8_t, struct ibv_port_attr *, size_t);

static void note(const char *kind, const char *what)
{
    const char *path = getenv("STRICT_ADAPTER_LOG");
    FILE *log = path ? fopen(path, "a") : NULL;
    if (!log)
        abort();
    fprintf(log, "%s: %s\n", kind, what);
    fclose(log);
}

static int refuse(const char *what)
{
    note("refused", what);
    return EINVAL;
}

/* 0 finds a free entry. */
static Pair *pair_numbered(uint32_t number)
{
    for (Pair *pair = pairs; pair < pairs + MOST_PAIRS; pair++)
        if ((pair->qp ? pair->qp->qp_num : 0) == number)
            return pair;
    abort();
}

static int query_port(struct ibv_context *context, uint8_t number, struct ibv_port_attr *port, size_t size)
{
    int status = provider_query_port(context, number, port, size);
    port->link_layer = IBV_LINK_LAYER_INFINIBAND;
    port->flags = 0;
    port->lid = LID;
    port->pkey_tbl_len = sizeof partitions / sizeof *partitions;
    port->max_msg_sz = MOST_MESSAGE_BYTES;
    return status;
}

static const char *take_send(Pair *pair, const struct ibv_send_wr *request)
{
    uint32_t bytes = request->num_sge ? request->sg_list->length : 0;
    if (request->num_sge && bytes == 0)
        return "an element of no bytes, which stands for 2 GiB";
    if (bytes > (request->send_flags & IBV_SEND_INLINE ? pair->asked.max_inline_data : MOST_MESSAGE_BYTES))
        return "a message over the limit";
    if (++pair->posted - pair->retired > pair->asked.max_send_wr)
        return "a send queue overflows";
    if (request->send_flags & IBV_SEND_SIGNALED)
        pair->signalled[pair->signals_posted++ % MOST_SENDS] = pair->posted;
    return NULL;
}

static int post_send(struct ibv_qp *qp, struct ibv_send_wr *requests, struct ibv_send_wr **refused)
{
    for (*refused = requests; *refused; *refused = (*refused)->next) {
        const char *fault = take_send(pair_numbered(qp->qp_num), *refused);
        if (fault)
            return refuse(fault);
    }
    return provider.post_send(qp, requests, refused);
}

static int poll_cq(struct ibv_cq *cq, int most, struct ibv_wc *completions)
{
    int count = provider.poll_cq(cq, most, completions);
    for (int i = 0; i < count; i++)
        if (completions[i].status == IBV_WC_SUCCESS && !(completions[i].opcode & IBV_WC_RECV)) {
            Pair *pair = pair_numbered(completions[i].qp_num);
            pair->retired = pair->signalled[pair->signals_polled++ % MOST_SENDS];
        }
    return count;
}

struct ibv_context *ibv_open_device(struct ibv_device *device)
{
    struct ibv_context *context = REAL(ibv_open_device)(device);
    if (!context)
        return NULL;
    provider = context->ops;
    context->ops.post_send = post_send;
    context->ops.poll_cq = poll_cq;
    provider_query_port = verbs_get_ctx(context)->query_port;
    verbs_get_ctx(context)->query_port = query_port;
    return context;
}

int ibv_query_device(struct ibv_context *context, struct ibv_device_attr *device_attr)
{
    int status = REAL(ibv_query_device)(context, device_attr);
    device_attr->max_qp_rd_atom = READS_SERVED;
    return status;
}

int ibv_query_pkey(struct ibv_context *context, uint8_t port_num, int index, __be16 *pkey)
{
    (void)context;
    (void)port_num;
    *pkey = htobe16(partitions[index]);
    return 0;
}

/* Soft-RoCE rounds sizes up, so these two keep the size that was asked for as the queue's context. */
// NOLINTBEGIN(performance-no-int-to-ptr)
struct ibv_srq *ibv_create_srq(struct ibv_pd *pd, struct ibv_srq_init_attr *srq_init_attr)
{
    srq_init_attr->srq_context = (void *)(uintptr_t)srq_init_attr->attr.max_wr;
    return REAL(ibv_create_srq)(pd, srq_init_attr);
}

struct ibv_cq *ibv_create_cq(struct ibv_context *context, int cqe, void *cq_context, struct ibv_comp_channel *channel,
                             int comp_vector)
{
    (void)cq_context;
    return REAL(ibv_create_cq)(context, cqe, (void *)(uintptr_t)cqe, channel, comp_vector);
}
// NOLINTEND(performance-no-int-to-ptr)

struct ibv_qp *ibv_create_qp(struct ibv_pd *pd, struct ibv_qp_init_attr *qp_init_attr)
{
    struct ibv_qp_cap asked = qp_init_attr->cap;
    if (asked.max_inline_data > MOST_INLINE_BYTES || asked.max_send_wr > MOST_SENDS) {
        errno = EINVAL;
        return NULL;
    }
    struct ibv_qp *qp = REAL(ibv_create_qp)(pd, qp_init_attr);
    if (qp)
        *pair_numbered(0) = (Pair){.qp = qp, .asked = asked};
    qp_init_attr->cap = asked;
    return qp;
}

/* Whether the completion queue holds all that its queue pairs can complete between two polls. */
static int holds_all(const struct ibv_cq *cq)
{
    long most = 0;
    const struct ibv_srq *counted = NULL;
    for (const Pair *pair = pairs; pair < pairs + MOST_PAIRS; pair++)
        if (pair->qp && pair->qp->send_cq == cq) {
            most += pair->asked.max_send_wr + pair->asked.max_recv_wr;
            if (pair->qp->srq && pair->qp->srq != counted)
                most += (long)(uintptr_t)pair->qp->srq->srq_context;
            counted = pair->qp->srq;
        }
    return most <= (long)(uintptr_t)cq->cq_context;
}

static const char *check_path(const struct ibv_qp *qp, const struct ibv_qp_attr *attr, int attr_mask)
{
    if (attr->ah_attr.dlid != LID || attr->ah_attr.is_global)
        return "a path that is not by the LID";
    if (!(attr_mask & IBV_QP_PKEY_INDEX) || attr->pkey_index != USABLE_PARTITION)
        return "two limited members of a partition";
    if (attr->max_dest_rd_atomic > READS_SERVED)
        return "more reads served than the adapter can";
    return holds_all(qp->send_cq) ? NULL : "a completion queue that can overrun";
}

int ibv_modify_qp(struct ibv_qp *qp, struct ibv_qp_attr *attr, int attr_mask)
{
    struct ibv_qp_attr on_ethernet = *attr;
    if ((attr_mask & IBV_QP_MAX_QP_RD_ATOMIC) && attr->max_rd_atomic > READS_SERVED)
        return refuse("more reads than the other end serves");
    if (attr_mask & IBV_QP_AV) {
        const char *fault = check_path(qp, attr, attr_mask);
        if (fault)
            return refuse(fault);
        note("joined", "by LID");
        on_ethernet.pkey_index = 0;
        on_ethernet.ah_attr.is_global = 1;
        on_ethernet.ah_attr.grh = (struct ibv_global_route){.sgid_index = IPV4_GID, .hop_limit = 1};
        ibv_query_gid(qp->context, attr->ah_attr.port_num, IPV4_GID, &on_ethernet.ah_attr.grh.dgid);
    }
    return REAL(ibv_modify_qp)(qp, &on_ethernet, attr_mask);
}

int ibv_destroy_qp(struct ibv_qp *qp)
{
    pair_numbered(qp->qp_num)->qp = NULL;
    return REAL(ibv_destroy_qp)(qp);
}

/* The kernel refuses while anything made in the domain is left, as after a teardown in the wrong order. */
int ibv_dealloc_pd(struct ibv_pd *pd)
{
    return REAL(ibv_dealloc_pd)(pd) == 0 ? 0 : refuse("a domain that is still in use");
}

int ibv_destroy_cq(struct ibv_cq *cq)
{
    return REAL(ibv_destroy_cq)(cq) == 0 ? 0 : refuse("a completion queue that is still in use");
}
