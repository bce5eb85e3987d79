#include "model/queue_spec.h"
#include "rules/candidates.h"
#include "rules/health.h"
#include "rules_fixture.h"

#define QUEUES "btl_openib_receive_queues"
#define EAGER "btl_openib_eager_limit"

static QueueSpec advised_queues(const Advice *advice)
{
    QueueSpec spec;
    g_autoptr(GError) error = NULL;
    queue_spec_parse(advised(advice, QUEUES), &spec, &error);
    assert_no_error(error);
    return spec;
}

static void healthy_infiniband_keeps_the_librarys_buffers(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) site = site_new();
    g_autoptr(Advice) advice = site_advise(site, "openib", NULL);
    assert_int_equal(advice->findings->len, 0);
    FOR_EACH(const Setting, setting, advice->settings)
        if (g_str_equal(setting->scope, "mca"))
            assert_string_equal(setting->name, "btl_openib_allow_ib");
    assert_string_equal(advised(advice, "mtu"), "4096");
}

static void roce_gets_a_per_peer_queue_first(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) site = site_new();
    g_free(site->port->link_layer);
    site->port->link_layer = g_strdup("Ethernet");
    g_autoptr(Advice) advice = site_advise(site, "openib", NULL);
    assert_null(findings_first_error(advice->findings));
    QueueSpec spec = advised_queues(advice);
    assert_int_equal(spec.queues[0].kind, QUEUE_PER_PEER);
    assert_int_equal(spec.queues[spec.count - 1].kind, QUEUE_SHARED);
    assert_string_equal(advised(advice, "btl_openib_allow_ib"), "unset");
}

static void a_device_that_refuses_srqs_gets_per_peer_queues_only(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) site = site_new();
    site->device->srq = 0;
    for (int64_t ranks = 32; ranks <= 2048; ranks *= 4) {
        site_use_job(site, ranks, 16);
        g_autoptr(Advice) advice = site_advise(site, "openib", NULL);
        assert_null(findings_first_error(advice->findings));
        QueueSpec spec = advised_queues(advice);
        for (size_t i = 0; i < spec.count; i++)
            assert_int_equal(spec.queues[i].kind, QUEUE_PER_PEER);
        assert_true(16 * queue_spec_receive_bytes(&spec, ranks - 16) < site->node->ram_bytes / 2);
    }
}

static void a_memlock_of_8_mib_is_reported_and_fitted(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) site = site_new();
    site->node->memlock_bytes = 8 * MIB;
    site_use_job(site, 2, 1);
    g_autoptr(Advice) advice = site_advise(site, "openib", NULL);
    assert_null(findings_first_error(advice->findings));
    QueueSpec spec = advised_queues(advice);
    assert_in_range(advice->pinned_bytes_per_node, queue_spec_receive_bytes(&spec, 1), 8 * MIB);
    assert_string_equal(advised(advice, "btl_openib_flags"), "305");

    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    g_ptr_array_add(nodes, site->node);
    g_autoptr(Findings) findings = findings_new();
    assert_true(health_check_nodes(site->situation.knowledge, nodes, findings, NULL));
    assert_true(has_finding(findings, "memlock-low"));
}

static void the_eager_limit_is_the_last_thing_given_up(void **state G_GNUC_UNUSED)
{
    static const struct {
        int64_t memlock_bytes;
        bool lowered;
        bool fits;
    } cases[] = {
        {64 * MIB, false, true}, {8 * MIB, false, true},  {2 * MIB, false, true},
        {512 * KIB, true, true}, {64 * KIB, true, false},
    };
    g_autoptr(Site) site = site_new();
    site_use_job(site, 2, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        site->node->memlock_bytes = cases[i].memlock_bytes;
        g_autoptr(Advice) advice = site_advise(site, "openib", NULL);
        assert_int_equal(!g_str_equal(advised(advice, EAGER), "12288"), cases[i].lowered);
        assert_int_equal(has_finding(advice->findings, "eager-limit-lowered"), cases[i].lowered);
        assert_int_equal(has_finding(advice->findings, "job-does-not-fit"), !cases[i].fits);
    }
}

static void a_users_setting_takes_its_group_with_it(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) site = site_new();
    g_autoptr(TextMap) choice = text_map_new();
    text_map_set(choice, "eager", "32832");
    g_autoptr(Advice) ours = site_advise(site, "openib", choice);
    assert_string_equal(advised(ours, EAGER), "32832");

    text_map_set(site->fixed, "btl_openib_max_send_size", "65536");
    g_autoptr(Advice) theirs = site_advise(site, "openib", choice);
    assert_string_equal(advised(theirs, EAGER), "unset");
    assert_string_equal(advised(theirs, QUEUES), "unset");
    assert_string_equal(advised(theirs, "btl_openib_max_send_size"), "unset");
    assert_string_equal(advised(theirs, "btl_openib_allow_ib"), "1");
    assert_true(has_finding(theirs->findings, "user-setting"));
}

static void queues_that_are_essential_are_made_to_suit_a_users_size(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) site = site_new();
    site->device->srq = 0;
    text_map_set(site->fixed, "btl_openib_max_send_size", "128k");
    g_autoptr(Advice) advice = site_advise(site, "openib", NULL);
    assert_null(findings_first_error(advice->findings));
    assert_true(g_regex_match_simple("^(P[,0-9]+:)+P,131072,[,0-9]+$", advised(advice, QUEUES), 0, 0));
    assert_string_equal(advised(advice, "btl_openib_max_send_size"), "unset");
}

static void a_users_queues_that_cannot_work_are_an_error(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) site = site_new();
    site->device->srq = 0;
    text_map_set(site->fixed, QUEUES, "S,65536,256,128,32");
    g_autoptr(Advice) advice = site_advise(site, "openib", NULL);
    assert_string_equal(advised(advice, QUEUES), "unset");
    assert_non_null(findings_first_error(advice->findings));
    assert_true(has_finding(advice->findings, "no-srq"));
}

static bool some_candidate_moves(const Site *site, const char *transport, const char *name, const char *own_value)
{
    g_autoptr(TextMap) base = text_map_new();
    CandidateRequest request = {.situation = &site->situation, .transport = transport, .base = base};
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) candidates = candidates_list(&request, &error);
    assert_no_error(error);
    FOR_EACH(const Candidate, candidate, candidates) {
        const Setting *setting = advice_find(candidate->advice, name);
        if (setting && !g_str_equal(setting->value, own_value))
            return true;
    }
    return false;
}

static void nodes_with_gpus_keep_their_thresholds(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) site = site_new();
    g_autoptr(Sweep) sweep = sweep_new();
    g_autoptr(Verdict) verdict = verdict_from_sweep(sweep);
    verdict->eager_bytes = 32 * KIB;
    site->situation.verdict = verdict;
    for (int gpus = 0; gpus <= 1; gpus++) {
        site->node->gpus = gpus;
        assert_int_equal(some_candidate_moves(site, "openib", EAGER, "12288"), gpus == 0);
        assert_int_equal(some_candidate_moves(site, "vader", "btl_vader_eager_limit", "4096"), gpus == 0);
    }
}

static void a_version_gets_only_what_it_honours(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) site = site_new();
    site_use_version(site, "1.4.3");
    g_autoptr(Advice) old = site_advise(site, "openib", NULL);
    assert_string_equal(advised(old, "btl_openib_allow_ib"), "unset");
    assert_string_equal(advised(old, "mpool_rdma_rcache_size_limit"), "1073741824");
    site_use_version(site, "1.10.7");
    g_autoptr(Advice) later = site_advise(site, "openib", NULL);
    assert_string_equal(advised(later, "mpool_rdma_rcache_size_limit"), "unset");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(healthy_infiniband_keeps_the_librarys_buffers),
        cmocka_unit_test(roce_gets_a_per_peer_queue_first),
        cmocka_unit_test(a_device_that_refuses_srqs_gets_per_peer_queues_only),
        cmocka_unit_test(a_memlock_of_8_mib_is_reported_and_fitted),
        cmocka_unit_test(the_eager_limit_is_the_last_thing_given_up),
        cmocka_unit_test(a_users_setting_takes_its_group_with_it),
        cmocka_unit_test(queues_that_are_essential_are_made_to_suit_a_users_size),
        cmocka_unit_test(a_users_queues_that_cannot_work_are_an_error),
        cmocka_unit_test(nodes_with_gpus_keep_their_thresholds),
        cmocka_unit_test(a_version_gets_only_what_it_honours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
