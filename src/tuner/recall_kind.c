#include "tuner/recall_kind.h"
#include "model/partitions.h"

static bool is_inside(const Memory *memory, const NodeGroup *group)
{
    return partitions_overlap(memory->partitions, group->weakest->partitions);
}

/* Those of the result's class; in the target's partitions, if any are. */
static GPtrArray *measured_groups(const Memory *memory, const StoredResult *result)
{
    GPtrArray *groups = db_load_class_groups(memory->db, result->run, result->node_class);
    bool any_inside = false;
    FOR_EACH(const NodeGroup, group, groups)
        any_inside = any_inside || is_inside(memory, group);
    for (unsigned i = groups->len; any_inside && i-- > 0;)
        if (!is_inside(memory, groups->pdata[i]))
            g_ptr_array_remove_index(groups, i);
    return groups;
}

static bool may_be_equal(int64_t a, int64_t b)
{
    return a == b || a == UNKNOWN || b == UNKNOWN;
}

static bool may_be_same(const char *a, const char *b)
{
    return !a || !b || g_str_equal(a, b);
}

/* Saved text leaves much unknown, and is no sign that anything was replaced. */
static bool has_same_parts(const Node *node, const Node *other)
{
    Rail a = node_best_rail(node);
    Rail b = node_best_rail(other);
    return a.port && b.port && may_be_equal(a.device->vendor_id, b.device->vendor_id) &&
           may_be_equal(a.device->part_id, b.device->part_id) && may_be_same(a.port->link_layer, b.port->link_layer) &&
           may_be_same(node->cpu_model, other->cpu_model);
}

static bool is_present(const Memory *memory, const char *class)
{
    FOR_EACH(const NodeGroup, group, memory->cluster)
        if (g_str_equal(group->node_class, class))
            return true;
    return false;
}

/* A result for the same adapter and CPU, in a class that the cluster still has, or no longer has. */
static const StoredResult *find_relative(const Memory *memory, const Kind *kind, const GPtrArray *results, bool present)
{
    FOR_EACH(const StoredResult, result, results) {
        if (is_present(memory, result->node_class) != present)
            continue;
        g_autoptr(GPtrArray) measured = measured_groups(memory, result);
        if (measured->len > 0 && has_same_parts(kind->node, ((NodeGroup *)measured->pdata[0])->weakest))
            return result;
    }
    return NULL;
}

static const StoredResult *find_own(const GPtrArray *results, const char *class)
{
    FOR_EACH(const StoredResult, result, results)
        if (g_str_equal(result->node_class, class))
            return result;
    return NULL;
}

const StoredResult *kind_find_result(const Memory *memory, const Kind *kind, const GPtrArray *results)
{
    const StoredResult *own = find_own(results, kind->name);
    const StoredResult *earlier = own && own->between_nodes ? NULL : find_relative(memory, kind, results, false);
    return earlier && (!own || earlier->between_nodes) ? earlier : own;
}

static const char *firmware_of(const Node *node)
{
    const Device *device = node_best_rail(node).device;
    return device ? device->firmware : NULL;
}

static const char *kernel_of(const Node *node)
{
    return node->kernel;
}

static void compare_fact(const char *what, const char *(*fact_of)(const Node *), const GPtrArray *measured,
                         const NodeGroup *latest, Findings *findings)
{
    const char *now = fact_of(latest->weakest);
    const char *then = NULL;
    FOR_EACH(const NodeGroup, group, measured)
        if (!then || g_strcmp0(fact_of(group->weakest), now) == 0)
            then = fact_of(group->weakest);
    if (!now || !then || g_str_equal(now, then))
        return;
    g_autofree char *id = g_strconcat(what, "-changed", NULL);
    g_autofree char *message =
        g_strdup_printf("The latest probe found %s %s on %" PRId64 " node%s, and the settings were measured with %s.",
                        what, now, latest->size, plural_s(latest->size), then);
    findings_add(findings, id, SEVERITY_WARNING, latest->weakest->host, message, TUNE_AGAIN);
}

void report_changes(const Memory *memory, const char *class, const StoredResult *result)
{
    g_autoptr(GPtrArray) measured = NULL;
    FOR_EACH(const NodeGroup, group, memory->target)
        if (group->run > result->run && (!class || g_str_equal(group->node_class, class))) {
            measured = measured ? measured : measured_groups(memory, result);
            compare_fact("firmware", firmware_of, measured, group, memory->findings);
            compare_fact("kernel", kernel_of, measured, group, memory->findings);
        }
}

/* A limit on locked memory belongs to a launcher, so that of a login says nothing about the jobs that were measured. */
static void adopt_measured_nodes(const Memory *memory, Kind *kind, const StoredResult *result)
{
    g_autoptr(GPtrArray) groups = measured_groups(memory, result);
    g_autoptr(GPtrArray) measured = kinds_of(groups);
    if (measured->len == 0)
        return;
    const Kind *then = measured->pdata[0];
    g_autoptr(Node) now = kind->node;
    kind->node = node_within(then->node, now);
    kind->size = MAX(kind->size, then->size);
    if (!may_be_same(then->node->launcher, now->launcher))
        kind->node->memlock_bytes = then->node->memlock_bytes;
    Port *port = (Port *)node_best_rail(kind->node).port;
    const Port *port_now = node_best_rail(now).port;
    if (port && port_now && port_now->active_mtu != UNKNOWN)
        port->active_mtu = port_now->active_mtu;
}

const StoredResult *kind_recall(const Memory *memory, Kind *kind, const GPtrArray *results)
{
    const StoredResult *result = kind_find_result(memory, kind, results);
    const StoredResult *nearest = result ? result : find_relative(memory, kind, results, true);
    if (nearest)
        report_changes(memory, kind->name, nearest);
    if (!result)
        return NULL;
    kind->inherited = !g_str_equal(result->node_class, kind->name);
    kind->fabric = result->between_nodes ? db_load_advice(memory->db, result->advice) : NULL;
    FOR_EACH(const StoredResult, local, results)
        if (!kind->local && !local->between_nodes && g_str_equal(local->node_class, result->node_class))
            kind->local = db_load_advice(memory->db, local->advice);
    adopt_measured_nodes(memory, kind, result);
    return result;
}

static int compare_sizes(const void *a, const void *b)
{
    return compare_numbers((double)(*(Kind *const *)b)->size, (double)(*(Kind *const *)a)->size);
}

/* The largest class led the run. Among equals it is the one whose result was stored first, and so is listed last. */
static GPtrArray *kinds_of_run(const Memory *memory, const StoredResult *result, const GPtrArray *results)
{
    const char *leader = result->node_class;
    FOR_EACH(const StoredResult, other, results)
        if (other->library == result->library && other->between_nodes == result->between_nodes)
            leader = other->node_class;
    g_autoptr(GPtrArray) groups = db_load_node_groups(memory->db, result->run, leader);
    GPtrArray *kinds = kinds_of(groups);
    g_ptr_array_sort(kinds, compare_sizes);
    return kinds;
}

static bool share_link_layer(const Kind *a, const Kind *b)
{
    g_autoptr(GPtrArray) both = g_ptr_array_new();
    g_ptr_array_add(both, (Kind *)a);
    g_ptr_array_add(both, (Kind *)b);
    return !kinds_mix_link_layers(both);
}

GPtrArray *kinds_tuned_with(const Memory *memory, const GPtrArray *kinds, const StoredResult *result,
                            const GPtrArray *results)
{
    g_autoptr(GPtrArray) of_run = kinds_of_run(memory, result, results);
    g_autoptr(GPtrArray) nodes = nodes_new();
    unsigned found = 0;
    FOR_EACH(const Kind, then, of_run) {
        const Node *node = then->node;
        FOR_EACH(const Kind, now, kinds)
            if (g_str_equal(now->name, then->name))
                node = now->node;
        found += node != then->node;
        if (share_link_layer(then, kinds->pdata[0]))
            g_ptr_array_add(nodes, node_within(node, then->node));
    }
    return found == kinds->len ? g_steal_pointer(&nodes) : NULL;
}
