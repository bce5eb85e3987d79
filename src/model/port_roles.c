#include "model/port_roles.h"

/* A port at half the rate is still worth having as a rail. */
#define FAR_APART 2

typedef struct {
    PortRole role; /* first, so that this is a PortRole */
    const Node *last_node;
    unsigned node_count; /* that have it throughout */
} Counted;

typedef struct {
    GPtrArray *roles; /* of Counted */
    GHashTable *by_key;
} Merger;

static bool is_slower(const Port *a, const Port *b, int64_t times)
{
    return a->rate_mbps > 0 && (double)a->rate_mbps * (double)times < (double)b->rate_mbps;
}

static const char *role_of(const Port *port, const Port *best)
{
    if (port_is_ethernet(port) == port_is_ethernet(best))
        return is_slower(port, best, FAR_APART) ? "slow" : "use";
    return !best->link_layer || is_slower(best, port, FAR_APART) ? "rival" : "other-link";
}

static void merge(Merger *merger, const Node *node, PortRole role)
{
    g_autofree char *key = g_strdup_printf("%s\n%" PRId64 "\n%s\n%d", role.device ? role.device : "", role.port,
                                           role.role ? role.role : "", g_strcmp0(role.link_layer, "Ethernet") == 0);
    Counted *counted = g_hash_table_lookup(merger->by_key, key);
    if (!counted) {
        counted = g_new(Counted, 1);
        *counted = (Counted){.role = role};
        g_ptr_array_add(merger->roles, counted);
        g_hash_table_insert(merger->by_key, g_steal_pointer(&key), counted);
    }
    counted->role.outrun = counted->role.outrun == 1 && role.outrun == 1;
    counted->node_count += role.everywhere == 1 && counted->last_node != node;
    counted->last_node = node;
}

static void merge_node(Merger *merger, const Node *node)
{
    FOR_EACH(const PortRole, role, node->port_roles)
        merge(merger, node, *role);
    const Port *best = node_best_rail(node).port;
    if (node->port_roles->len > 0 || !best)
        return;
    FOR_EACH(const Device, device, node->devices)
        FOR_EACH(const Port, port, device->ports)
            if (port_is_active(port) || port == best)
                merge(merger, node,
                      (PortRole){device->name, port->number, port->link_layer, (char *)role_of(port, best),
                                 is_slower(port, best, 1), true, node->host});
}

GPtrArray *port_roles_of(const GPtrArray *nodes)
{
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) distinct = g_hash_table_new(NULL, NULL);
    Merger merger = {g_ptr_array_new_with_free_func(g_free), by_key};
    FOR_EACH(Node, node, nodes)
        if (g_hash_table_add(distinct, node))
            merge_node(&merger, node);
    FOR_EACH(Counted, counted, merger.roles)
        counted->role.everywhere = counted->node_count == g_hash_table_size(distinct);
    return merger.roles;
}
