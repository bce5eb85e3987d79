/* The probe against a stand-in for libibverbs, for what Soft-RoCE cannot show: InfiniBand ports, and queues that count
 * as locked memory. */
#include "probe/sources.h"
#include "tuner/engine/engine.h"

#include <errno.h>
#include <infiniband/verbs.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define INLINE_LIMIT 828

typedef struct {
    int max_srq;
    int open_errno;
    int srq_errno;
    int qp_errno;
    enum ibv_transport_type transport;
} Adapter;

static Adapter adapter;

static void *grant(void *object, int refusal)
{
    errno = refusal;
    return refusal ? NULL : object;
}

#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters,readability-non-const-parameter): the library fixes these signatures
// clang-format off
static struct ibv_device the_device;
static struct ibv_device *the_list[] = {&the_device, NULL};
static struct ibv_context the_context = {.device = &the_device};
static struct ibv_pd the_domain;
static struct ibv_cq the_cq;
static struct ibv_qp the_qp;
static struct ibv_srq the_srq;

struct ibv_device **ibv_get_device_list(int *num_devices) { return the_list; }
void ibv_free_device_list(struct ibv_device **list) {}
const char *ibv_get_device_name(struct ibv_device *device) { return "hca0"; }
struct ibv_context *ibv_open_device(struct ibv_device *device) { return grant(&the_context, adapter.open_errno); }
int ibv_close_device(struct ibv_context *context) { return 0; }
struct ibv_pd *ibv_alloc_pd(struct ibv_context *context) { return &the_domain; }
int ibv_dealloc_pd(struct ibv_pd *pd) { return 0; }
struct ibv_cq *ibv_create_cq(struct ibv_context *context, int cqe, void *cq_context, struct ibv_comp_channel *channel,
                             int comp_vector) { return &the_cq; }
int ibv_destroy_cq(struct ibv_cq *cq) { return 0; }
int ibv_destroy_qp(struct ibv_qp *qp) { return 0; }
int ibv_destroy_srq(struct ibv_srq *srq) { return 0; }
// clang-format on

struct ibv_srq *ibv_create_srq(struct ibv_pd *pd, struct ibv_srq_init_attr *srq_init_attr)
{
    return grant(&the_srq, adapter.srq_errno);
}

struct ibv_qp *ibv_create_qp(struct ibv_pd *pd, struct ibv_qp_init_attr *qp_init_attr)
{
    return grant(&the_qp, qp_init_attr->cap.max_inline_data > INLINE_LIMIT ? EINVAL : adapter.qp_errno);
}

int ibv_query_device(struct ibv_context *context, struct ibv_device_attr *device_attr)
{
    *device_attr = (struct ibv_device_attr){
        .node_guid = GUINT64_TO_BE(0x0002c90300a1b2c0), .phys_port_cnt = 1, .max_srq = adapter.max_srq};
    return 0;
}

int(ibv_query_port)(struct ibv_context *context, uint8_t port_num, struct _compat_ibv_port_attr *port_attr)
{
    *(struct ibv_port_attr *)port_attr = (struct ibv_port_attr){
        .state = IBV_PORT_INIT, .phys_state = 5, .active_mtu = IBV_MTU_2048, .lid = 26, .max_msg_sz = 1U << 31};
    return 0;
}
// NOLINTEND(misc-unused-parameters,readability-non-const-parameter)

static Node *probe(Adapter behaviour)
{
    adapter = behaviour;
    the_device.transport_type = behaviour.transport;
    Node *node = node_new("a");
    probe_verbs(node);
    assert_int_equal(node->devices->len, 1);
    return node;
}

static int64_t probed_srq(Adapter behaviour)
{
    g_autoptr(Node) node = probe(behaviour);
    return ((const Device *)node->devices->pdata[0])->srq;
}

static void codes_become_facts(void **state G_GNUC_UNUSED)
{
    g_autoptr(Node) node = probe((Adapter){0});
    const Device *device = node->devices->pdata[0];
    const Port *port = device->ports->pdata[0];
    assert_string_equal(device->guid, "0002:c903:00a1:b2c0");
    assert_int_equal(device->max_inline_bytes, INLINE_LIMIT);
    assert_string_equal(port->state, "init");
    assert_string_equal(port->physical_state, "linkup");
    assert_string_equal(port->link_layer, "InfiniBand");
    assert_int_equal(port->lid, 26);
    assert_int_equal(port->active_mtu, 2048);
    assert_int_equal(port->max_mtu, UNKNOWN);
    assert_int_equal(port->max_message_bytes, 2 * GIB);
}

static void a_lack_of_locked_memory_is_no_refusal_of_srqs(void **state G_GNUC_UNUSED)
{
    assert_int_equal(probed_srq((Adapter){.max_srq = 960}), 1);
    assert_int_equal(probed_srq((Adapter){.max_srq = -64}), 0);
    assert_int_equal(probed_srq((Adapter){.max_srq = 960, .srq_errno = EINVAL}), 0);
    assert_int_equal(probed_srq((Adapter){.max_srq = 960, .srq_errno = ENOMEM}), 0);
    assert_int_equal(probed_srq((Adapter){.max_srq = 960, .srq_errno = ENOMEM, .qp_errno = ENOMEM}), UNKNOWN);
}

static void a_device_that_cannot_be_opened_says_why(void **state G_GNUC_UNUSED)
{
    g_autoptr(Node) node = probe((Adapter){.open_errno = EACCES});
    const Device *device = node->devices->pdata[0];
    assert_string_equal(device->verbs_failure, "cannot be opened: Permission denied");
    assert_int_equal(device->srq, UNKNOWN);
}

static void efa_is_not_taken_for_infiniband(void **state G_GNUC_UNUSED)
{
    g_autoptr(Node) node = probe((Adapter){.transport = IBV_TRANSPORT_UNSPECIFIED});
    const Device *device = node->devices->pdata[0];
    const Port *port = device->ports->pdata[0];
    assert_null(port->link_layer);
    assert_int_equal(port->sm_lid, UNKNOWN);
    g_autoptr(GError) error = NULL;
    assert_false(engine_check_rail(node, (Rail){device, port}, &error));
    assert_non_null(strstr(error->message, "needs InfiniBand or RoCE"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(codes_become_facts),
        cmocka_unit_test(a_lack_of_locked_memory_is_no_refusal_of_srqs),
        cmocka_unit_test(a_device_that_cannot_be_opened_says_why),
        cmocka_unit_test(efa_is_not_taken_for_infiniband),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
