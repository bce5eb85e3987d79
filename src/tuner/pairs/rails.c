#include "tuner/pairs/rails.h"
#include "model/node_group.h"
#include "tuner/engine/engine.h"

#define SUBNET_PREFIX_LENGTH (sizeof "fe80:0000:0000:0000" - 1)

static const char *first_gid(const Port *port)
{
    const Gid *gid = port->gids->len ? port->gids->pdata[0] : NULL;
    return gid && gid->address ? gid->address : "";
}

static bool share_fabric(const Port *a, const Port *b)
{
    return port_is_ethernet(a) == port_is_ethernet(b) &&
           (port_is_ethernet(a) || strncmp(first_gid(a), first_gid(b), SUBNET_PREFIX_LENGTH) == 0);
}

/* Not by rate: links that came up slow must stay among those that show it. */
static bool are_alike(Rail a, Rail b)
{
    return share_fabric(a.port, b.port) && a.port->number == b.port->number && a.device->part_id == b.device->part_id &&
           g_strcmp0(a.device->name, b.device->name) == 0;
}

static const RailMember *first_member(const RailGroup *group)
{
    return group->members->pdata[0];
}

static RailGroup *group_for(GPtrArray *groups, Rail rail)
{
    FOR_EACH(RailGroup, group, groups)
        if (are_alike(first_member(group)->rail, rail))
            return group;
    g_autofree char *name = g_strdup_printf("%s port %" PRId64 " (%s)", rail.device->name, rail.port->number,
                                            port_is_ethernet(rail.port) ? "Ethernet" : "InfiniBand");
    RailGroup *added = rail_group_new(name);
    g_ptr_array_add(groups, added);
    return added;
}

static bool holds_node(const RailGroup *group, const Node *node)
{
    FOR_EACH(const RailMember, member, group->members)
        if (member->node == node)
            return true;
    return false;
}

/* A port like no other joins the largest rail of its fabric that its node is not on yet. */
static void place_lone_port(const GPtrArray *groups, const RailMember *lone)
{
    RailGroup *largest = NULL;
    FOR_EACH(RailGroup, group, groups)
        if (share_fabric(first_member(group)->rail.port, lone->rail.port) && !holds_node(group, lone->node) &&
            (!largest || group->members->len > largest->members->len))
            largest = group;
    if (largest)
        rail_group_add_member(largest, *lone);
}

/* Adds the node's usable ports, and gives the number of its active ones. */
static size_t add_ports(GPtrArray *groups, const Node *node, size_t position)
{
    size_t active = 0;
    FOR_EACH(const Device, device, node->devices)
        FOR_EACH(const Port, port, device->ports) {
            Rail rail = {device, port};
            active += port_is_active(port);
            if (port_is_active(port) && engine_check_rail(node, rail, NULL))
                rail_group_add_member(group_for(groups, rail),
                                      (RailMember){.position = position, .node = node, .rail = rail});
        }
    return active;
}

static void report_left_out(const GPtrArray *nodes, Severity severity, const char *what, Findings *findings)
{
    if (nodes->len == 0)
        return;
    g_autofree char *subject = nodes_fold_hosts(nodes);
    g_autoptr(GError) cause = NULL;
    engine_check_rail(nodes->pdata[0], node_best_rail(nodes->pdata[0]), &cause);
    g_autofree char *message = g_strdup_printf(
        "%s: %s.", what, cause ? cause->message : "no other node has a port to match, or the engine cannot drive it");
    findings_add(findings, "not-measured", severity, subject, message,
                 "Compare the ports with 'ibtune probe', and name at least two nodes on each fabric.");
}

GPtrArray *rails_find(const GPtrArray *nodes, Findings *findings)
{
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)rail_group_free);
    g_autofree size_t *active = g_new(size_t, nodes->len);
    for (size_t i = 0; i < nodes->len; i++)
        active[i] = add_ports(groups, nodes->pdata[i], i);
    for (guint i = groups->len; i-- > 0;) {
        const RailGroup *group = groups->pdata[i];
        if (group->members->len == 1) {
            place_lone_port(groups, first_member(group));
            g_ptr_array_remove_index(groups, i);
        }
    }

    g_autofree size_t *placed = g_new0(size_t, nodes->len);
    FOR_EACH(const RailGroup, group, groups)
        FOR_EACH(const RailMember, member, group->members)
            placed[member->position]++;
    g_autoptr(GPtrArray) wholly = g_ptr_array_new();
    g_autoptr(GPtrArray) partly = g_ptr_array_new();
    for (size_t i = 0; i < nodes->len; i++)
        if (placed[i] < MAX(active[i], 1))
            g_ptr_array_add(placed[i] ? partly : wholly, nodes->pdata[i]);
    report_left_out(wholly, SEVERITY_ERROR, "No port was measured", findings);
    report_left_out(partly, SEVERITY_WARNING, "An active port was not measured", findings);
    return groups;
}
