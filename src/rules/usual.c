#include "rules/usual.h"

/* For one fact among one set of peers. */
typedef struct {
    GHashTable *counts; /* value to the number of nodes */
    const char *winner;
    unsigned most;
} Poll;

struct Census {
    GHashTable *polls; /* the name of the peers and the fact, to Poll */
};

static char *count_text(int64_t count)
{
    return count == UNKNOWN ? NULL : format_count(count);
}

/* Over the active ports on the rail's kind of link, so that a poor second rail shows too. */
static char *least_of_ports(const Node *node, Rail rail, size_t field)
{
    int64_t least = UNKNOWN;
    FOR_EACH(const Device, device, node->devices)
        FOR_EACH(const Port, port, device->ports) {
            int64_t value = G_STRUCT_MEMBER(const int64_t, port, field);
            if (port_is_active(port) && port_is_ethernet(port) == port_is_ethernet(rail.port) && value != UNKNOWN)
                least = least == UNKNOWN ? value : MIN(least, value);
        }
    return count_text(least);
}

static char *read_rate(const Node *node, Rail rail)
{
    return least_of_ports(node, rail, offsetof(Port, rate_mbps));
}

static char *read_lanes(const Node *node, Rail rail)
{
    return least_of_ports(node, rail, offsetof(Port, lanes));
}

static char *read_active_ports(const Node *node, Rail rail G_GNUC_UNUSED)
{
    return count_text(node_active_ports(node));
}

/* "2 mlx5_0:1=400000 mlx5_1:1=-1 ": with the count first, a tie goes to the nodes that have more. */
static char *read_ports(const Node *node, Rail rail G_GNUC_UNUSED)
{
    GString *list = g_string_new(NULL);
    g_string_printf(list, "%" PRId64 " ", node_active_ports(node));
    FOR_EACH(const Device, device, node->devices)
        FOR_EACH(const Port, port, device->ports)
            if (port_is_active(port) && device->name)
                g_string_append_printf(list, "%s:%" PRId64 "=%" PRId64 " ", device->name, port->number,
                                       port->rate_mbps);
    return g_string_free(list, FALSE);
}

static char *read_total_rate(const Node *node, Rail rail G_GNUC_UNUSED)
{
    int64_t total = 0;
    FOR_EACH(const Device, device, node->devices)
        FOR_EACH(const Port, port, device->ports)
            total += port_is_active(port) ? CLAMP(port->rate_mbps, 0, INT32_MAX) : 0;
    return count_text(total);
}

static char *read_has_adapter(const Node *node, Rail rail G_GNUC_UNUSED)
{
    return count_text(node->devices->len > 0);
}

static char *read_firmware(const Node *node G_GNUC_UNUSED, Rail rail)
{
    return g_strdup(rail.device->firmware);
}

static char *read_mtu(const Node *node G_GNUC_UNUSED, Rail rail)
{
    return count_text(rail.port->active_mtu);
}

static char *read_gid_type(const Node *node G_GNUC_UNUSED, Rail rail)
{
    const Gid *gid = port_gid(rail.port);
    return gid ? g_strdup(gid->type) : NULL;
}

/* What a node's peers share with it. */
typedef enum { NOTHING, LINK_LAYER, RAIL_ADAPTER, ALL_ADAPTERS } Likeness;

static const struct {
    const char *name;
    char *(*read)(const Node *node, Rail rail); /* NULL if it is unknown */
    Likeness peers;
} facts[] = {
    {"has_adapter", read_has_adapter, NOTHING},
    {"active_mtu", read_mtu, LINK_LAYER},
    {"gid_type", read_gid_type, LINK_LAYER},
    {"rate_mbps", read_rate, RAIL_ADAPTER},
    {"lanes", read_lanes, RAIL_ADAPTER},
    {"firmware", read_firmware, RAIL_ADAPTER},
    /* A node whose fabric port is down may still have a rail, on its management adapter. */
    {"active_ports", read_active_ports, ALL_ADAPTERS},
    {"ports", read_ports, ALL_ADAPTERS},
    {"total_mbps", read_total_rate, ALL_ADAPTERS},
};

/* False if the adapter is unknown. */
static bool append_adapter(GString *name, const Device *device)
{
    g_string_append_printf(name, " %" PRId64 " %s", device->part_id, device->model ? device->model : "");
    return device->part_id != UNKNOWN || device->model;
}

/* NULL if the node's peers cannot be told. */
static char *poll_name(size_t fact, const Node *node, Rail rail)
{
    Likeness peers = facts[fact].peers;
    if (peers != NOTHING && !rail.port)
        return NULL;
    GString *name = g_string_new(facts[fact].name);
    if (peers == LINK_LAYER || peers == RAIL_ADAPTER)
        g_string_append_printf(name, " %d", port_is_ethernet(rail.port));
    bool known =
        peers == NOTHING || peers == LINK_LAYER || (peers == RAIL_ADAPTER && append_adapter(name, rail.device));
    if (peers == ALL_ADAPTERS)
        FOR_EACH(const Device, device, node->devices)
            known = append_adapter(name, device) || known;
    return g_string_free(name, !known);
}

static void poll_free(void *data)
{
    Poll *poll = data;
    g_hash_table_unref(poll->counts);
    g_free(poll);
}

static void vote(Census *census, const char *name, const char *value)
{
    Poll *poll = g_hash_table_lookup(census->polls, name);
    if (!poll) {
        poll = g_new0(Poll, 1);
        poll->counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
        g_hash_table_insert(census->polls, g_strdup(name), poll);
    }
    if (!g_hash_table_contains(poll->counts, value))
        g_hash_table_insert(poll->counts, g_strdup(value), g_new0(unsigned, 1));
    void *kept = NULL;
    void *counter = NULL;
    g_hash_table_lookup_extended(poll->counts, value, &kept, &counter);
    unsigned count = ++*(unsigned *)counter;
    if (!poll->winner || count > poll->most || (count == poll->most && strverscmp(value, poll->winner) > 0)) {
        poll->winner = kept;
        poll->most = count;
    }
}

Census *census_take(const GPtrArray *nodes)
{
    Census *census = g_new(Census, 1);
    census->polls = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, poll_free);
    FOR_EACH(const Node, node, nodes) {
        Rail rail = node_best_rail(node);
        for (size_t i = 0; i < G_N_ELEMENTS(facts); i++) {
            g_autofree char *name = poll_name(i, node, rail);
            g_autofree char *value = name ? facts[i].read(node, rail) : NULL;
            if (value)
                vote(census, name, value);
        }
    }
    return census;
}

void census_free(Census *census)
{
    g_hash_table_unref(census->polls);
    g_free(census);
}

TextMap *census_usual(const Census *census, const Node *node)
{
    TextMap *usual = text_map_new();
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++) {
        g_autofree char *name = poll_name(i, node, node_best_rail(node));
        const Poll *poll = name ? g_hash_table_lookup(census->polls, name) : NULL;
        if (poll)
            text_map_set(usual, facts[i].name, poll->winner);
    }
    return usual;
}
