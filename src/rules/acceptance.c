#include "rules/acceptance.h"

#include "model/host_list.h"
#include "model/tally.h"
#include "model/version.h"

#define UNMET "expectation-unmet"

typedef struct {
    const ClusterExpectation *expected;
    Tally *tally;
    GPtrArray *to_drain; /* of char *, borrowed */
} Review;

G_GNUC_PRINTF(4, 5) static void reject(Review *review, const Node *node, const char *fix, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    tally_add(review->tally, node, UNMET, SEVERITY_ERROR, message, fix);
    if (node->host)
        g_ptr_array_add(review->to_drain, node->host);
}

static void pass_over(Review *review, const Node *node, const char *key)
{
    g_autofree char *message = g_strdup_printf("--expect %s was not checked, because that is unknown here.", key);
    tally_add(review->tally, node, "expectation-unchecked", SEVERITY_NOTE, message, "Probe the nodes themselves.");
}

/* An idle or slower port beyond those that are expected, such as one for management, does no harm. */
static void check_ports(Review *review, const Node *node)
{
    const ClusterExpectation *expected = review->expected;
    int64_t wanted = MAX(expected->ports, 1);
    int64_t active = node_active_ports(node);
    int64_t stateless = 0;
    int64_t fast = 0;
    int64_t unrated = 0;
    int64_t best_slow = 0;
    FOR_EACH(const Device, device, node->devices) {
        stateless += device->ports->len == 0 ? wanted : 0;
        FOR_EACH(const Port, port, device->ports) {
            stateless += !port->state;
            if (!port_is_active(port))
                continue;
            if (port->rate_mbps >= expected->rate_mbps)
                fast++;
            else if (port->rate_mbps == UNKNOWN)
                unrated++;
            else
                best_slow = MAX(best_slow, port->rate_mbps);
        }
    }
    if (active + stateless < wanted)
        reject(review, node, "Check the adapter, its cables and the subnet manager.",
               "Active ports: %" PRId64 ", not the expected %" PRId64 ".", active, wanted);
    else if (fast + unrated + stateless < wanted)
        reject(review, node, "Check the cable and the switch port.", "A port runs at %g Gb/s, not the expected %g.",
               (double)best_slow / 1000, (double)expected->rate_mbps / 1000);
    else if (fast < wanted)
        pass_over(review, node, expected->rate_mbps == UNKNOWN ? "ports" : "rate");
}

/* ibstat prints 2.5.0 where ibv_devinfo prints 2.5.000. */
static bool is_same_firmware(const char *one, const char *other)
{
    bool numeric = !one[strspn(one, G_CSET_DIGITS ".")] && !other[strspn(other, G_CSET_DIGITS ".")];
    return numeric ? version_compare(one, other) == 0 && version_compare(other, one) == 0 : g_str_equal(one, other);
}

/* The first active card of the same kind as `model` that has other firmware than is wanted; else `model`. */
static const Device *odd_twin(const Node *node, const Device *model, const char *wanted)
{
    FOR_EACH(const Device, device, node->devices)
        FOR_EACH(const Port, port, device->ports)
            if (port_is_active(port) && model->part_id != UNKNOWN && device->part_id == model->part_id &&
                g_strcmp0(device->board_id, model->board_id) == 0 && device->firmware &&
                !is_same_firmware(device->firmware, wanted))
                return device;
    return model;
}

/* Of the kind of adapter that MPI would use, since a node may have another kind besides. */
static void check_firmware(Review *review, const Node *node)
{
    const char *wanted = review->expected->firmware;
    const Device *device = node_best_rail(node).device;
    if (!device && node->devices->len > 0)
        device = node->devices->pdata[0];
    device = device ? odd_twin(node, device, wanted) : NULL;
    if (!device)
        reject(review, node, "Check that the adapter is seated and its driver is loaded.",
               "There is no adapter, and one with firmware %s is expected.", wanted);
    else if (!device->firmware)
        pass_over(review, node, "firmware");
    else if (!is_same_firmware(device->firmware, wanted))
        reject(review, node, "Flash that version with the vendor's tool.", "The firmware is %s, not the expected %s.",
               device->firmware, wanted);
}

static void check_count(Review *review, const GPtrArray *nodes, char *const *hosts, Findings *findings)
{
    g_autoptr(GHashTable) found = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH(const Node, node, nodes)
        if (node->host)
            g_hash_table_add(found, node->host);
    for (; hosts && *hosts; hosts++)
        if (!g_hash_table_contains(found, *hosts))
            g_ptr_array_add(review->to_drain, *hosts);
    if (nodes->len >= review->expected->nodes)
        return;
    g_autofree char *message =
        g_strdup_printf("Nodes found: %u, not the expected %" PRId64 ".", nodes->len, review->expected->nodes);
    findings_add(findings, UNMET, SEVERITY_ERROR, NULL, message, "Check the list of nodes, and that all are up.");
}

char *acceptance_check(const ClusterExpectation *expected, const GPtrArray *nodes, char *const *hosts,
                       Findings *findings)
{
    g_autoptr(Tally) tally = tally_new();
    g_autoptr(GPtrArray) to_drain = g_ptr_array_new();
    Review review = {expected, tally, to_drain};
    check_count(&review, nodes, hosts, findings);
    FOR_EACH(const Node, node, nodes) {
        if (expected->ports != UNKNOWN || expected->rate_mbps != UNKNOWN)
            check_ports(&review, node);
        if (expected->firmware)
            check_firmware(&review, node);
    }
    tally_report(tally, findings);
    if (expected->bandwidth != UNKNOWN)
        findings_add(findings, "expectation-unchecked", SEVERITY_NOTE, NULL,
                     "A probe sends no traffic, so it does not check bandwidth.",
                     "Give the same --expect to 'ibtune bench --all'.");
    g_ptr_array_add(to_drain, NULL);
    return hosts_fold((const char *const *)to_drain->pdata);
}
