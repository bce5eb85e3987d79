/* Seeded properties of advice over adapters, library versions and job sizes. The versions in which a name exists, and
 * the checks on a queue spec, are written out here apart from the catalogue, so that a slip in either shows. */
#include "model/queue_spec.h"
#include "model/version.h"
#include "mpi/family.h"
#include "rules/candidates.h"
#include "rules/catalogue.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define CASES 2400
#define PICK(random, ...) \
    ((const int64_t[]){__VA_ARGS__})[g_rand_int_range(random, 0, sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t))]

static const char *const library_names[] = {
    "openmpi-1.2.9",  "openmpi-1.3.0",  "openmpi-1.3.3",   "openmpi-1.4.3",   "openmpi-1.6.5",   "openmpi-1.7.1",
    "openmpi-1.7.3",  "openmpi-1.8.8",  "openmpi-1.10.7",  "openmpi-2.0.4",   "openmpi-2.1.6",   "openmpi-3.1.6",
    "openmpi-4.0.3",  "openmpi-4.1.0",  "openmpi-4.1.8",   "openmpi-5.0.11",  "intelmpi-3.0",    "intelmpi-3.1",
    "intelmpi-4.1.3", "intelmpi-5.1.3", "intelmpi-2018.4", "intelmpi-2019.0", "intelmpi-2019.9", "intelmpi-2021.17",
};

/* The first row that matches a name decides. */
static const struct {
    const char *pattern;
    const char *family;
    const char *versions;
} lifetimes[] = {
    {"^btl_openib_allow_ib$", "openmpi", "4.0-4.1"},
    {"^btl_openib_get_limit$", "openmpi", "2.0-4.1"},
    {"^btl_openib_max_hw_msg_size$", "openmpi", "1.7-1.10"},
    {"^btl_openib_(use_srq|min_send_size|max_rdma_size)$", "openmpi", "1.2"},
    {"^(btl_openib_(receive_queues|rndv_eager_limit|rdma_pipeline_frag_size)|max_inline_data)$", "openmpi", "1.3-4.1"},
    {"^btl_openib_(eager_limit|max_send_size|flags|ib_timeout|use_eager_rdma)$", "openmpi", "1.2-4.1"},
    {"^(vendor_id|vendor_part_id|mtu|use_eager_rdma)$", "openmpi", "1.2-4.1"},
    {"^mpool_rdma_rcache_size_limit$", "openmpi", "1.2.1-1.6.5"},
    {"^pml_ucx_(tls|devices)$", "openmpi", "4.0.6-4.0.7 4.1.1-"},
    {"^(btl|pml|osc|mpi_leave_pinned)$", "openmpi", "1.2-"},
    {"^UCX_(?!NUM_EPS|TLS)", "openmpi", "4.0-"},
    {"^UCX_(?!NUM_EPS|TLS)", "intelmpi", "2019.6-"},
    {"^I_MPI_(RDMA_RNDV_WRITE|RDMA_BUFFER_NUM)$", "intelmpi", "3.1-3.2"},
    {"^I_MPI_(DEVICE|RDMA_\\w+|USE_RENDEZVOUS_RDMA_WRITE)$", "intelmpi", "3"},
    {"^I_MPI_(FABRICS|FALLBACK|DAPL_\\w+|OFA_\\w+)$", "intelmpi", "4-2018"},
    {"^DAPL_CM_", "intelmpi", "3-2018"},
    {"^PSM3_", "intelmpi", "2021-"},
    {"^FI_(OFI_RXM|MR_CACHE)_", "intelmpi", "2019-"},
};

static bool exists_in(const Library *library, const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(lifetimes); i++)
        if (g_str_equal(lifetimes[i].family, library->family) && g_regex_match_simple(lifetimes[i].pattern, name, 0, 0))
            return version_in(library->version, lifetimes[i].versions);
    return false;
}

static Node *random_node(GRand *random)
{
    static const int64_t adapters[][2] = {{0x66a, 23108}, {0x2c9, 25208}, {0x2c9, 26428}, {0x2c9, 4099}, {0x2c9, 4119},
                                          {0x2c9, 4129},  {0x8086, 5522}, {0x14e4, 5968}, {0x1234, 77}};
    const int64_t *ids = adapters[g_rand_int_range(random, 0, G_N_ELEMENTS(adapters))];
    Node *node = node_new("n1");
    node->kernel = g_rand_boolean(random) ? g_strdup("6.1") : NULL;
    node->ram_bytes = PICK(random, UNKNOWN, 2 * GIB, 16 * GIB, 512 * GIB);
    node->memlock_bytes = PICK(random, UNKNOWN, 64 * KIB, 8 * MIB, 256 * MIB, UNLIMITED, UNLIMITED, UNLIMITED);
    Device *device = node_add_device(node, "dev0");
    device->vendor_id = ids[0];
    device->part_id = ids[1];
    device->srq = PICK(random, UNKNOWN, 0, 1, 1);
    device->max_qp = PICK(random, UNKNOWN, 4096, 65536, 262144);
    device->max_qp_wr = PICK(random, UNKNOWN, 128, 16384);
    device->max_srq_wr = PICK(random, UNKNOWN, 511, 32767);
    device->max_cqe = PICK(random, UNKNOWN, 32767, 4194303);
    device->registrable_bytes = PICK(random, UNKNOWN, UNKNOWN, 4 * GIB);
    Port *port = device_add_port(device, 1);
    port->state = g_strdup("active");
    port->link_layer = g_strdup(g_rand_boolean(random) ? "InfiniBand" : "Ethernet");
    port->active_mtu = PICK(random, 1024, 4096);
    return node;
}

static Verdict *random_verdict(GRand *random)
{
    static const char *const specs[] = {"P,128,256,192,128:S,2048,256,128,32:S,12288,256,128,32:S,65536,256,128,32",
                                        "P,65536,256,192,128", "P,128,64,48,32:P,12288,16,12,8:P,65536,8,6,4"};
    g_autoptr(Sweep) nothing = sweep_new();
    Verdict *verdict = verdict_from_sweep(nothing);
    g_ptr_array_add(verdict->queue_specs, g_strdup(specs[g_rand_int_range(random, 0, G_N_ELEMENTS(specs))]));
    verdict->eager_bytes = PICK(random, 0, 4 * KIB, 32 * KIB, 256 * KIB);
    verdict->cache_bytes = PICK(random, 0, MIB, UNLIMITED);
    verdict->read_bytes = PICK(random, 64 * KIB, UNLIMITED);
    verdict->write_bytes = PICK(random, 256 * KIB, UNLIMITED);
    verdict->write_is_faster = PICK(random, 0, 1);
    return verdict;
}

static int64_t number_in_force(const Situation *situation, const Advice *advice, const char *name)
{
    const Setting *setting = advice_find(advice, name);
    return g_ascii_strtoll(setting ? setting->value : catalogue_current(situation->knowledge, situation->library, name),
                           NULL, 10);
}

static void check_queues(const Situation *situation, const Advice *advice, const char *text)
{
    Rail rail = node_best_rail(situation->node);
    QueueSpec spec;
    assert_true(queue_spec_parse(text, &spec, NULL));
    int64_t send_size = number_in_force(situation, advice, "btl_openib_max_send_size");
    assert_int_equal(spec.queues[spec.count - 1].size, send_size);
    assert_in_range(number_in_force(situation, advice, "btl_openib_eager_limit"), 1024, send_size);
    assert_true(spec.queues[0].kind == QUEUE_PER_PEER || g_str_equal(rail.port->link_layer, "InfiniBand"));
    for (const Queue *queue = spec.queues; queue < spec.queues + spec.count; queue++) {
        bool per_peer = queue->kind == QUEUE_PER_PEER;
        int64_t most = per_peer ? rail.device->max_qp_wr : rail.device->max_srq_wr;
        assert_int_equal(queue->numbers, 4);
        assert_in_range(queue->low, 1, queue->count - 1);
        assert_true(queue->window >= (per_peer ? queue->count - queue->low : 1));
        assert_true(queue == spec.queues || queue[-1].size < queue->size);
        assert_true(per_peer || (queue->kind == QUEUE_SHARED && rail.device->srq != 0));
        assert_true(most == UNKNOWN || queue->count + (per_peer ? queue->reserved + 1 : queue->window) <= most);
    }
    assert_true(queue_spec_receive_bytes(&spec, situation->ranks - situation->ppn) * situation->ppn <=
                advice->pinned_bytes_per_node);
}

static void check_fit(const Situation *situation, const Advice *advice)
{
    const Node *node = situation->node;
    const Device *device = node_best_rail(node).device;
    assert_true(advice->pinned_bytes_per_node > 0);
    assert_true(node->ram_bytes == UNKNOWN || advice->pinned_bytes_per_node <= node->ram_bytes / 2);
    assert_true(node->memlock_bytes == UNKNOWN || advice->pinned_bytes_per_node / situation->ppn < node->memlock_bytes);
    assert_true(device->registrable_bytes == UNKNOWN || advice->pinned_bytes_per_node < device->registrable_bytes);
    assert_true(device->max_qp == UNKNOWN || advice->queue_pairs_per_node < device->max_qp);
}

/* False if it was refused. */
static bool check_case(const Situation *situation)
{
    g_auto(GStrv) transports = advisor_transports(situation, true, NULL);
    assert_non_null(transports);
    if (!*transports)
        return false;
    g_autoptr(TextMap) choice = candidates_measured_choice(situation, transports[0], NULL, NULL);
    g_autoptr(Advice) advice = advisor_advise(situation, transports[0], choice, NULL);
    assert_non_null(advice);
    const Finding *refusal = findings_first_error(advice->findings);
    if (refusal) {
        assert_true(strlen(refusal->message) > 20 && *refusal->fix);
        if (!has_word("job-does-not-fit qp-exhaustion no-srq", refusal->id))
            fail_msg("%s refuses its own settings: %s", situation->library->name, refusal->message);
        return false;
    }
    FOR_EACH(const Setting, setting, advice->settings) {
        if (!exists_in(situation->library, setting->name))
            fail_msg("%s has no %s", situation->library->name, setting->name);
        assert_true(*setting->reason && setting->basis != BASIS_CONFIRMED);
        assert_true(g_regex_match_simple("^(\\d{1,9}|1\\d{9}|[a-zPS^][\\w,:]*)$", setting->value, 0, 0) ||
                    g_str_has_suffix(setting->name, "_MAX_SIZE"));
        if (g_str_has_suffix(setting->name, "receive_queues"))
            check_queues(situation, advice, setting->value);
    }
    check_fit(situation, advice);
    return true;
}

static void advice_exists_in_its_version_and_fits_or_is_refused(G_GNUC_UNUSED void **state)
{
    g_autoptr(Knowledge) knowledge = knowledge_load(NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(20270102);
    int advised = 0;
    for (int i = 0; i < CASES; i++) {
        g_autoptr(Node) node = random_node(random);
        g_autoptr(Library) library = mpi_named(library_names[i % G_N_ELEMENTS(library_names)], NULL);
        g_autoptr(Verdict) verdict = g_rand_boolean(random) ? random_verdict(random) : NULL;
        int64_t ppn = PICK(random, 1, 8, 32, 128);
        Situation situation = {knowledge, node, library, verdict, .ranks = ppn * PICK(random, 2, 16, 128, 2000),
                               .ppn = ppn};
        advised += check_case(&situation);
    }
    assert_in_range(advised, CASES / 3, CASES - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(advice_exists_in_its_version_and_fits_or_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
