/* Nodes that came or went, and facts that changed, each with its hosts folded. */
#include "model/node_group.h"
#include "model/partitions.h"
#include "tuner/history/compare.h"

/* A new kernel keeps a little more or less for itself. */
#define RAM_TOLERANCE 0.03

typedef struct {
    const char *topic;
    char *what;
    char *before;
    char *after;
    GPtrArray *nodes; /* of Node, borrowed */
} SharedChange;

typedef struct {
    GPtrArray *changes; /* of SharedChange */
    GHashTable *by_key;
    const Node *node; /* the one being compared */
} Collector;

static void shared_change_free(void *data)
{
    SharedChange *change = data;
    g_free(change->what);
    g_free(change->before);
    g_free(change->after);
    g_ptr_array_unref(change->nodes);
    g_free(change);
}

static void note(Collector *collector, const char *topic, const char *what, const char *before, const char *after)
{
    g_autofree char *key = g_strjoin("\n", what, before ? before : "", after ? after : "", NULL);
    SharedChange *change = g_hash_table_lookup(collector->by_key, key);
    if (!change) {
        change = g_new(SharedChange, 1);
        *change = (SharedChange){topic, g_strdup(what), g_strdup(before), g_strdup(after), g_ptr_array_new()};
        g_ptr_array_add(collector->changes, change);
        g_hash_table_insert(collector->by_key, g_steal_pointer(&key), change);
    }
    g_ptr_array_add(change->nodes, (void *)collector->node);
}

/* A fact that one run did not find out has not changed. `part` may be NULL. */
static void compare_texts_of(Collector *collector, const char *topic, const char *part, const char *fact,
                             const char *before, const char *after)
{
    if (!before || !after || g_str_equal(before, after))
        return;
    g_autofree char *what = part ? g_strjoin(" ", part, fact, NULL) : g_strdup(fact);
    note(collector, topic, what, before, after);
}

static void compare_counts(Collector *collector, const char *part, const char *fact, int64_t before, int64_t after,
                           char *(*format)(int64_t count))
{
    if (before == after || before == UNKNOWN || after == UNKNOWN)
        return;
    g_autofree char *old = format(before);
    g_autofree char *new = format(after);
    compare_texts_of(collector, "hardware", part, fact, old, new);
}

static void compare_ports(Collector *collector, const char *device, const Port *old, const Port *new)
{
    g_autofree char *part = g_strdup_printf("%s port %" PRId64, device, new->number);
    compare_texts_of(collector, "hardware", part, "state", old->state, new->state);
    compare_texts_of(collector, "hardware", part, "link layer", old->link_layer, new->link_layer);
    compare_counts(collector, part, "rate in Mb/s", old->rate_mbps, new->rate_mbps, format_count);
    compare_counts(collector, part, "lanes", old->lanes, new->lanes, format_count);
    compare_counts(collector, part, "MTU", old->active_mtu, new->active_mtu, format_count);
}

static void compare_devices(Collector *collector, const Device *old, const Device *new)
{
    const char *name = new->name ? new->name : "adapter";
    compare_texts_of(collector, "firmware", name, "firmware", old->firmware, new->firmware);
    compare_texts_of(collector, "kernel", name, "driver", old->driver, new->driver);
    compare_texts_of(collector, "hardware", name, "model", old->model, new->model);
    compare_texts_of(collector, "hardware", name, "board", old->board_id, new->board_id);
    compare_counts(collector, name, "PCIe speed in MT/s", old->pcie_mts, new->pcie_mts, format_count);
    compare_counts(collector, name, "PCIe lanes", old->pcie_lanes, new->pcie_lanes, format_count);
    compare_counts(collector, name, "queue pairs", old->max_qp, new->max_qp, format_count);
    compare_counts(collector, name, "registrable memory", old->registrable_bytes, new->registrable_bytes, format_bytes);
    FOR_EACH(const Port, old_port, old->ports)
        FOR_EACH(const Port, new_port, new->ports)
            if (old_port->number == new_port->number)
                compare_ports(collector, name, old_port, new_port);
}

static const Device *device_named(const Node *node, const char *name)
{
    FOR_EACH(const Device, device, node->devices)
        if (g_strcmp0(device->name, name) == 0)
            return device;
    return NULL;
}

static void compare_node(Collector *collector, const Node *old, const Node *new)
{
    collector->node = new;
    compare_texts_of(collector, "kernel", NULL, "kernel", old->kernel, new->kernel);
    compare_texts_of(collector, "hardware", NULL, "CPU", old->cpu_model, new->cpu_model);
    compare_counts(collector, NULL, "cores", old->cores, new->cores, format_count);
    compare_counts(collector, NULL, "GPUs", old->gpus, new->gpus, format_count);
    compare_counts(collector, NULL, "memlock", old->memlock_bytes, new->memlock_bytes, format_bytes);
    if (ABS((double)old->ram_bytes - (double)new->ram_bytes) > RAM_TOLERANCE * (double)old->ram_bytes)
        compare_counts(collector, NULL, "RAM", old->ram_bytes, new->ram_bytes, format_bytes);
    FOR_EACH(const Device, device, old->devices)
        if (!device_named(new, device->name))
            note(collector, "hardware", "adapter", device->name, NULL);
    FOR_EACH(const Device, device, new->devices) {
        const Device *earlier = device_named(old, device->name);
        if (earlier)
            compare_devices(collector, earlier, device);
        else
            note(collector, "hardware", "adapter", NULL, device->name);
    }
}

static char *key_of(const Node *node)
{
    return host_key(node->host ? node->host : "");
}

static GHashTable *nodes_by_host(const RunRecord *run)
{
    GHashTable *nodes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH(Node, node, run->nodes)
        g_hash_table_insert(nodes, key_of(node), node);
    return nodes;
}

static void add_topic(Comparison *comparison, const Collector *collector, const char *topic)
{
    FOR_EACH(const SharedChange, change, collector->changes)
        if (g_str_equal(change->topic, topic)) {
            g_autofree char *hosts = nodes_fold_hosts(change->nodes);
            comparison_add_change(comparison, topic, hosts, change->what, change->before, change->after);
        }
}

void compare_nodes(Comparison *comparison, const RunRecord *before, const RunRecord *after)
{
    g_autoptr(GHashTable) old_nodes = nodes_by_host(before);
    g_autoptr(GHashTable) new_nodes = nodes_by_host(after);
    g_autoptr(GPtrArray) changes = g_ptr_array_new_with_free_func(shared_change_free);
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Collector collector = {changes, by_key, NULL};
    FOR_EACH(const Node, node, before->nodes) {
        g_autofree char *key = key_of(node);
        collector.node = node;
        if (!g_hash_table_contains(new_nodes, key))
            note(&collector, "nodes", "node", "present", NULL);
    }
    FOR_EACH(const Node, node, after->nodes) {
        g_autofree char *key = key_of(node);
        const Node *earlier = g_hash_table_lookup(old_nodes, key);
        collector.node = node;
        if (earlier)
            compare_node(&collector, earlier, node);
        else
            note(&collector, "nodes", "node", NULL, "present");
    }
    for (const char *const *topic = (const char *[]){"nodes", "hardware", "firmware", "kernel", NULL}; *topic; topic++)
        add_topic(comparison, &collector, *topic);
}
