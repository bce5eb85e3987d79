/* An agent's handlers, given requests in any order, on an adapter that exists only in memory.
 *
 * An input is the number of verbs calls that succeed, then a request on each line, then after a form feed the messages
 * of the other end. Each of those is a byte that picks a posted receive, a byte for its length, and its content.
 *
 * The handlers of probe/ and launch/load.c are left out, since they read this machine. */
#include "fuzz.h"

#include "launch/cluster.h"
#include "launch/protocol.h"
#include "tuner/engine/binding.h"
#include "tuner/engine/engine.h"

#include <errno.h>
#include <infiniband/verbs.h>

#define MOST_CALLS 1024
#define MOST_MAPPED_BYTES (256 * KIB)
#define MOST_MESSAGE_BYTES 4096
#define MOST_REQUESTS 256 /* in a queue */

/* No process is signalled or bound, and no path is looked up. */

bool reap(GError **error) STANDS_IN_FOR(reaper_reap);
bool reap(G_GNUC_UNUSED GError **error)
{
    return true;
}

Binding *bind_to(int64_t numa_node) STANDS_IN_FOR(binding_to_numa_node);
Binding *bind_to(G_GNUC_UNUSED int64_t numa_node)
{
    return NULL;
}

gboolean exists(const char *path, GFileTest test) STANDS_IN_FOR(g_file_test);
gboolean exists(const char *path, G_GNUC_UNUSED GFileTest test)
{
    return *path == '/';
}

/* Buffers come from the heap, where ASan knows their ends. */

char *grow(char *start, size_t old_bytes, size_t bytes, GError **error) STANDS_IN_FOR(memory_grow);
char *grow(char *start, size_t old_bytes, size_t bytes, GError **error)
{
    if (bytes > MOST_MAPPED_BYTES) {
        fail(error, ERROR_FAILED, "out of memory");
        return NULL;
    }
    char *grown = g_realloc(start, bytes);
    memset(grown + old_bytes, 0, bytes - old_bytes);
    return grown;
}

char *map(size_t bytes, GError **error) STANDS_IN_FOR(memory_map);
char *map(size_t bytes, GError **error)
{
    return grow(NULL, 0, bytes, error);
}

void unmap(char *start, size_t bytes) STANDS_IN_FOR(memory_unmap);
void unmap(char *start, G_GNUC_UNUSED size_t bytes)
{
    g_free(start);
}

/* The adapter. These definitions take the place of those in libibverbs. */

typedef struct {
    uint64_t id;
    char *start;
    size_t bytes;
} Posted;

static struct {
    uint64_t calls_left;
    size_t objects;
    uint32_t last_key;
    GPtrArray *regions;
    GArray *receives; /* of Posted */
    GQueue sends;     /* the wr_id of each that has a completion waiting */
    const uint8_t *wire;
    const uint8_t *wire_end;
} adapter;

static int call(void)
{
    if (adapter.calls_left == 0)
        return errno = ENOMEM;
    adapter.calls_left--;
    return 0;
}

static void *create(const void *object, size_t bytes)
{
    if (call() != 0)
        return NULL;
    adapter.objects++;
    return memcpy(g_malloc(bytes), object, bytes);
}

#define CREATE(type, ...) create(&(struct type){__VA_ARGS__}, sizeof(struct type))

static int destroy(void *object)
{
    adapter.objects--;
    g_free(object);
    return 0;
}

/* Where the element lies, which must be within the region of its key. */
static char *locate(const struct ibv_sge *element)
{
    FOR_EACH(const struct ibv_mr, region, adapter.regions)
        if (region->lkey == element->lkey) {
            uint64_t offset = element->addr - (uintptr_t)region->addr;
            require(element->length > 0 && offset < region->length && element->length <= region->length - offset);
            return (char *)region->addr + offset;
        }
    broken(G_STRLOC, "an element is registered", "", "");
}

static int post_send(struct ibv_qp *qp, struct ibv_send_wr *request, G_GNUC_UNUSED struct ibv_send_wr **refused)
{
    require(qp->state == IBV_QPS_RTS);
    for (; request; request = request->next) {
        if (request->num_sge > 0) {
            locate(request->sg_list);
            require(request->opcode != IBV_WR_RDMA_READ || request->sg_list->length <= MOST_MESSAGE_BYTES);
        }
        if (request->send_flags & IBV_SEND_SIGNALED)
            g_queue_push_tail(&adapter.sends, GSIZE_TO_POINTER(request->wr_id)); // NOLINT(performance-no-int-to-ptr)
    }
    return call();
}

static int post_recv(G_GNUC_UNUSED struct ibv_qp *qp, struct ibv_recv_wr *request,
                     G_GNUC_UNUSED struct ibv_recv_wr **refused)
{
    for (; request; request = request->next) {
        Posted posted = {.id = request->wr_id};
        if (request->num_sge > 0)
            posted = (Posted){request->wr_id, locate(request->sg_list), request->sg_list->length};
        g_array_append_val(adapter.receives, posted);
    }
    return call();
}

static int post_srq_recv(G_GNUC_UNUSED struct ibv_srq *srq, struct ibv_recv_wr *request, struct ibv_recv_wr **refused)
{
    return post_recv(NULL, request, refused);
}

/* It fails where a real one would have nothing, so that no wait lasts. */
static int poll_cq(G_GNUC_UNUSED struct ibv_cq *cq, G_GNUC_UNUSED int most, struct ibv_wc *completion)
{
    if (adapter.sends.length > 0) {
        *completion = (struct ibv_wc){.wr_id = (uintptr_t)g_queue_pop_head(&adapter.sends), .opcode = IBV_WC_SEND};
        return 1;
    }
    if (adapter.wire_end - adapter.wire < 2 || adapter.receives->len == 0)
        return -1;
    guint index = *adapter.wire++ % adapter.receives->len;
    Posted posted = g_array_index(adapter.receives, Posted, index);
    g_array_remove_index(adapter.receives, index);
    size_t bytes = *adapter.wire++;
    bytes = MIN(MIN(bytes, posted.bytes), (size_t)(adapter.wire_end - adapter.wire));
    if (bytes > 0)
        memcpy(posted.start, adapter.wire, bytes);
    adapter.wire += bytes;
    *completion = (struct ibv_wc){.wr_id = posted.id, .opcode = IBV_WC_RECV, .byte_len = (uint32_t)bytes};
    return 1;
}

static int req_notify_cq(G_GNUC_UNUSED struct ibv_cq *cq, G_GNUC_UNUSED int solicited_only)
{
    return call();
}

struct ibv_device **ibv_get_device_list(G_GNUC_UNUSED int *num_devices)
{
    static struct ibv_device device = {.name = "fake0"};
    static struct ibv_device *devices[] = {&device, NULL};
    return call() == 0 ? devices : NULL;
}

void ibv_free_device_list(G_GNUC_UNUSED struct ibv_device **list)
{
}

struct ibv_context *ibv_open_device(struct ibv_device *device)
{
    struct ibv_context_ops ops = {.poll_cq = poll_cq,
                                  .req_notify_cq = req_notify_cq,
                                  .post_srq_recv = post_srq_recv,
                                  .post_send = post_send,
                                  .post_recv = post_recv};
    return CREATE(ibv_context, .device = device, .ops = ops, .async_fd = -1);
}

int ibv_query_device(G_GNUC_UNUSED struct ibv_context *context, struct ibv_device_attr *device_attr)
{
    *device_attr = (struct ibv_device_attr){
        .max_qp_wr = MOST_REQUESTS, .max_cqe = MOST_REQUESTS, .max_srq = 1, .max_srq_wr = MOST_REQUESTS};
    return call();
}

/* The first port is on InfiniBand, and all others on Ethernet. */
int(ibv_query_port)(G_GNUC_UNUSED struct ibv_context *context, uint8_t port_num,
                    struct _compat_ibv_port_attr *port_attr)
{
    *(struct ibv_port_attr *)port_attr = (struct ibv_port_attr){
        .active_mtu = IBV_MTU_2048,
        .max_msg_sz = MOST_MESSAGE_BYTES,
        .pkey_tbl_len = 2,
        .link_layer = port_num == 1 ? IBV_LINK_LAYER_INFINIBAND : IBV_LINK_LAYER_ETHERNET,
    };
    return call();
}

int ibv_query_gid(G_GNUC_UNUSED struct ibv_context *context, G_GNUC_UNUSED uint8_t port_num, G_GNUC_UNUSED int index,
                  union ibv_gid *gid)
{
    *gid = (union ibv_gid){0};
    return call();
}

int ibv_query_pkey(G_GNUC_UNUSED struct ibv_context *context, G_GNUC_UNUSED uint8_t port_num, int index, __be16 *pkey)
{
    *pkey = GUINT16_TO_BE(index == 0 ? 0x7fff : 0x8002);
    return call();
}

struct ibv_pd *ibv_alloc_pd(struct ibv_context *context)
{
    return CREATE(ibv_pd, .context = context);
}

struct ibv_comp_channel *ibv_create_comp_channel(struct ibv_context *context)
{
    return CREATE(ibv_comp_channel, .context = context, .fd = -1);
}

struct ibv_cq *ibv_create_cq(struct ibv_context *context, int cqe, G_GNUC_UNUSED void *cq_context,
                             G_GNUC_UNUSED struct ibv_comp_channel *channel, G_GNUC_UNUSED int comp_vector)
{
    require(cqe > 0 && cqe <= MOST_REQUESTS);
    return CREATE(ibv_cq, .context = context);
}

struct ibv_srq *ibv_create_srq(struct ibv_pd *pd, struct ibv_srq_init_attr *srq_init_attr)
{
    require(srq_init_attr->attr.max_wr <= MOST_REQUESTS);
    return CREATE(ibv_srq, .context = pd->context);
}

struct ibv_qp *ibv_create_qp(struct ibv_pd *pd, struct ibv_qp_init_attr *qp_init_attr)
{
    require(qp_init_attr->cap.max_send_wr <= MOST_REQUESTS && qp_init_attr->cap.max_recv_wr <= MOST_REQUESTS);
    return CREATE(ibv_qp, .context = pd->context);
}

int ibv_modify_qp(struct ibv_qp *qp, struct ibv_qp_attr *attr, G_GNUC_UNUSED int attr_mask)
{
    int status = attr->qp_state == qp->state + 1 ? call() : EINVAL;
    if (status == 0)
        qp->state = attr->qp_state;
    return status;
}

struct ibv_mr *ibv_reg_mr_iova2(G_GNUC_UNUSED struct ibv_pd *pd, void *addr, size_t length, G_GNUC_UNUSED uint64_t iova,
                                G_GNUC_UNUSED unsigned int access)
{
    struct ibv_mr *region = CREATE(ibv_mr, .addr = addr, .length = length, .lkey = ++adapter.last_key);
    if (region)
        g_ptr_array_add(adapter.regions, region);
    return region;
}

int ibv_dereg_mr(struct ibv_mr *mr)
{
    require(g_ptr_array_remove(adapter.regions, mr));
    return destroy(mr);
}

int ibv_destroy_qp(struct ibv_qp *qp)
{
    return destroy(qp);
}

int ibv_destroy_srq(struct ibv_srq *srq)
{
    return destroy(srq);
}

int ibv_destroy_cq(struct ibv_cq *cq)
{
    g_queue_clear(&adapter.sends);
    g_array_set_size(adapter.receives, 0);
    return destroy(cq);
}

int ibv_destroy_comp_channel(struct ibv_comp_channel *channel)
{
    return destroy(channel);
}

int ibv_dealloc_pd(struct ibv_pd *pd)
{
    require(adapter.objects == 2); /* itself and the context */
    return destroy(pd);
}

int ibv_close_device(struct ibv_context *context)
{
    return destroy(context);
}

static void serve(const char *line)
{
    g_autofree char *reply =
        protocol_answer((const AgentHandler *const[]){cluster_handlers, engine_handlers, NULL}, line);
    g_autoptr(json_t) understood = json_loads(reply, 0, NULL);
    const char *error = json_get_text(understood, "error");
    require(error ? !g_str_equal(error, "the request gave no result") : !!json_object_get(understood, "result"));
}

void fuzz(const char *text, size_t size)
{
    g_autoptr(GPtrArray) regions = g_ptr_array_new();
    g_autoptr(GArray) receives = g_array_new(FALSE, FALSE, sizeof(Posted));
    size_t length = strcspn(text, "\f");
    adapter.calls_left = g_ascii_strtoull(text, NULL, 10) % MOST_CALLS;
    adapter.regions = regions;
    adapter.receives = receives;
    adapter.wire = (const uint8_t *)text + MIN(length + 1, size);
    adapter.wire_end = (const uint8_t *)text + size;

    g_autofree char *requests = g_strndup(text, length);
    g_auto(GStrv) lines = g_strsplit(requests, "\n", -1);
    for (char **line = lines; *line; line++)
        serve(*line);
    serve("{\"op\": \"engine-close\"}");
    require(adapter.objects == 0);
}
