/* Pairing and blame, on synthetic times. */
#include "tuner/pairs/culprits.h"
#include "tuner/pairs/pairing.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define MANY 1000
#define BANDWIDTH 12e9
#define LATENCY 1e-6

/* Each fault is 0 on a sound node. */
typedef struct {
    double lost_bandwidth; /* a part of the whole */
    double added_latency;
    bool dead;
} Fault;

static GPtrArray *nodes;

static RailGroup *paired(size_t count)
{
    RailGroup *group = rail_group_new("rail");
    for (size_t i = 0; i < count; i++)
        rail_group_add_member(group, (RailMember){.position = i, .node = nodes->pdata[i]});
    for (size_t round = 0; round < pairing_rounds(count); round++)
        g_ptr_array_unref(pairing_add_round(group, round));
    return group;
}

/* With noise, and with one pair in fifty at half speed, as on a busy route. */
static void simulate(const RailGroup *group, const Fault *faults, guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    FOR_EACH(Pair, pair, group->pairs) {
        Fault a = faults[pair->ends[0]];
        Fault b = faults[pair->ends[1]];
        bool busy = group->members->len >= MANY - 1 && a.lost_bandwidth + b.lost_bandwidth == 0 &&
                    g_rand_int_range(random, 0, 50) == 0;
        pair->write_bytes_per_second = BANDWIDTH * (1 - MAX(a.lost_bandwidth, b.lost_bandwidth)) *
                                       g_rand_double_range(random, 0.9, 1.05) / (busy ? 2 : 1);
        pair->send_latency_seconds = LATENCY * g_rand_double_range(random, 1, 1.6) + a.added_latency + b.added_latency;
        pair->failure = a.dead || b.dead ? g_strdup("stalled") : NULL;
    }
}

static Findings *judge(size_t count, const Fault *faults, int64_t least_bandwidth, guint32 seed)
{
    g_autoptr(RailGroup) group = paired(count);
    simulate(group, faults, seed);
    Findings *findings = findings_new();
    g_autoptr(GPtrArray) to_drain = g_ptr_array_new();
    culprits_report(group, least_bandwidth, findings, to_drain);
    assert_int_equal(to_drain->len > 0, least_bandwidth != UNKNOWN && findings_first_error(findings));
    return findings;
}

static void assert_findings(const Findings *findings, const char *expected)
{
    g_autoptr(GString) seen = g_string_new(NULL);
    FOR_EACH(const Finding, finding, findings)
        g_string_append_printf(seen, "%s %s %s;", severity_name(finding->severity), finding->id, finding->subject);
    assert_string_equal(seen->str, expected);
}

static void assert_sound_pairing(size_t count)
{
    g_autoptr(RailGroup) group = paired(count);
    size_t rounds = pairing_rounds(count);
    g_autofree bool *busy = g_malloc0_n(rounds * count, sizeof(bool));
    g_autofree bool *met = g_malloc0_n(count * count, sizeof(bool));
    g_autofree size_t *partners = g_new0(size_t, count);
    assert_int_equal(group->pairs->len, rounds * (count / 2));
    FOR_EACH(const Pair, pair, group->pairs)
        for (size_t end = 0; end < 2; end++) {
            size_t member = pair->ends[end];
            size_t meeting = member * count + pair->ends[1 - end];
            assert_false(busy[pair->round * count + member] || met[meeting]);
            busy[pair->round * count + member] = met[meeting] = true;
            partners[member]++;
        }
    for (size_t i = 0; i < count; i++)
        assert_in_range(partners[i], MIN(count - 1, 3), 4);
}

static void rounds_are_disjoint_and_partners_differ(G_GNUC_UNUSED void **state)
{
    assert_int_equal(pairing_rounds(1), 0);
    for (size_t count = 2; count < 70; count++)
        assert_sound_pairing(count);
    assert_sound_pairing(MANY - 1);
    assert_sound_pairing(MANY);
}

static void noise_blames_nobody(G_GNUC_UNUSED void **state)
{
    static const Fault sound[MANY];
    for (guint32 seed = 0; seed < 20; seed++) {
        g_autoptr(Findings) findings = judge(MANY, sound, UNKNOWN, seed);
        assert_findings(findings, "");
    }
}

static void every_odd_node_is_found_and_no_partner(G_GNUC_UNUSED void **state)
{
    static const Fault faults[MANY] = {
        [0] = {.lost_bandwidth = 0.5},   [17] = {.lost_bandwidth = 0.3}, [18] = {.lost_bandwidth = 0.75},
        [998] = {.lost_bandwidth = 0.5}, [400] = {.dead = true},         [640] = {.added_latency = 3e-6}};
    for (guint32 seed = 0; seed < 20; seed++) {
        g_autoptr(Findings) findings = judge(MANY - seed % 2, faults, UNKNOWN, seed);
        assert_findings(findings, "error failing-node n400;warning slow-node n[000,017-018,998];"
                                  "warning slow-node n640;");
    }
}

static void two_slow_nodes_that_meet_are_both_found(G_GNUC_UNUSED void **state)
{
    g_autoptr(RailGroup) group = paired(MANY);
    for (guint i = 0; i < group->pairs->len; i += 97) {
        const Pair *pair = group->pairs->pdata[i];
        Fault faults[MANY] = {0};
        bool slow[MANY] = {0};
        for (size_t end = 0; end < 2; end++) {
            faults[pair->ends[end]].lost_bandwidth = 0.5;
            slow[pair->ends[end]] = true;
        }
        g_autofree char *hosts = rail_group_fold(group, slow);
        g_autofree char *expected = g_strdup_printf("warning slow-node %s;", hosts);
        g_autoptr(Findings) findings = judge(MANY, faults, UNKNOWN, i);
        assert_findings(findings, expected);
    }
}

static void a_slow_rack_is_told_from_its_partners(G_GNUC_UNUSED void **state)
{
    Fault faults[MANY] = {0};
    for (size_t i = 100; i < 140; i++)
        faults[i].lost_bandwidth = 0.5;
    g_autoptr(Findings) findings = judge(MANY, faults, UNKNOWN, 1);
    assert_findings(findings, "warning slow-node n[100-139];");
}

static void few_nodes_are_enough(G_GNUC_UNUSED void **state)
{
    g_autoptr(Findings) one_of_three = judge(3, (Fault[3]){[1] = {.lost_bandwidth = 0.5}}, UNKNOWN, 1);
    assert_findings(one_of_three, "warning slow-node n001;");
    g_autoptr(Findings) two_of_four =
        judge(4, (Fault[4]){{.lost_bandwidth = 0.3}, {.lost_bandwidth = 0.3}}, UNKNOWN, 1);
    assert_findings(two_of_four, "warning slow-node n[000-001];");
}

static void a_shortfall_is_an_error_with_nodes_to_drain(G_GNUC_UNUSED void **state)
{
    g_autoptr(Findings) findings = judge(8, (Fault[8]){[5] = {.lost_bandwidth = 0.5}}, 8000 * MIB, 1);
    assert_findings(findings, "error slow-node n005;");
    const Finding *finding = findings->pdata[0];
    assert_non_null(strstr(finding->message, "below the expected 8000.0 MiB/s"));
    assert_non_null(strstr(finding->message, "peers' median is 11"));
    assert_non_null(strstr(finding->fix, "nodename='n005' state=drain"));

    g_autoptr(Findings) all_alike = judge(8, (Fault[8]){0}, 20000 * MIB, 1);
    assert_findings(all_alike, "error slow-link n[000-007];");
}

static void of_two_nodes_neither_is_singled_out(G_GNUC_UNUSED void **state)
{
    g_autoptr(Findings) slow = judge(2, (Fault[2]){{.lost_bandwidth = 0.5}}, 8000 * MIB, 1);
    assert_findings(slow, "error slow-link n[000-001];");
    assert_non_null(strstr(((Finding *)slow->pdata[0])->message, "neither can be singled out"));
    g_autoptr(Findings) dead = judge(2, (Fault[2]){{.dead = true}}, UNKNOWN, 1);
    assert_findings(dead, "error pair-failed n[000-001];");
}

int main(void)
{
    nodes = nodes_new();
    for (int i = 0; i < MANY; i++) {
        g_autofree char *host = g_strdup_printf("n%03d", i);
        g_ptr_array_add(nodes, node_new(host));
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rounds_are_disjoint_and_partners_differ),
        cmocka_unit_test(noise_blames_nobody),
        cmocka_unit_test(every_odd_node_is_found_and_no_partner),
        cmocka_unit_test(two_slow_nodes_that_meet_are_both_found),
        cmocka_unit_test(a_slow_rack_is_told_from_its_partners),
        cmocka_unit_test(few_nodes_are_enough),
        cmocka_unit_test(a_shortfall_is_an_error_with_nodes_to_drain),
        cmocka_unit_test(of_two_nodes_neither_is_singled_out),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    g_ptr_array_unref(nodes);
    return failed;
}
