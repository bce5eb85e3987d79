#include "model/node_group.h"

#include "model/host_list.h"
#include "model/partitions.h"

static void group_free(void *data)
{
    NodeGroup *group = data;
    node_free(group->weakest);
    g_free(group->node_class);
    g_free(group);
}

GPtrArray *node_groups_new(void)
{
    return g_ptr_array_new_with_free_func(group_free);
}

NodeGroup *node_groups_add(GPtrArray *groups, Node *weakest, int64_t size)
{
    NodeGroup *group = g_new(NodeGroup, 1);
    *group = (NodeGroup){weakest, node_class(weakest), size, UNKNOWN};
    g_ptr_array_add(groups, group);
    return group;
}

static void class_free(void *data)
{
    NodeClass *class = data;
    g_free(class->name);
    g_ptr_array_unref(class->nodes);
    g_free(class);
}

static GPtrArray *classify(const GPtrArray *nodes, char *(*name_of)(const Node *node))
{
    GPtrArray *classes = g_ptr_array_new_with_free_func(class_free);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH(Node, node, nodes) {
        g_autofree char *name = name_of(node);
        NodeClass *class = g_hash_table_lookup(by_name, name);
        if (!class) {
            class = g_new(NodeClass, 1);
            *class = (NodeClass){g_steal_pointer(&name), g_ptr_array_new()};
            g_ptr_array_add(classes, class);
            g_hash_table_insert(by_name, class->name, class);
        }
        g_ptr_array_add(class->nodes, node);
    }
    return classes;
}

static char *group_name(const Node *node)
{
    g_autofree char *class = node_class(node);
    return g_strconcat(class, "\n", node->kernel ? node->kernel : "", "\n", node->partitions, NULL);
}

GPtrArray *nodes_grouped(const GPtrArray *nodes)
{
    return classify(nodes, group_name);
}

GPtrArray *node_groups_of(const GPtrArray *nodes)
{
    g_autoptr(GPtrArray) classes = nodes_grouped(nodes);
    GPtrArray *groups = node_groups_new();
    FOR_EACH(const NodeClass, class, classes)
        node_groups_add(groups, nodes_weakest(class->nodes), class->nodes->len);
    return groups;
}

static int compare_sizes(const void *a, const void *b)
{
    return (int)(*(NodeClass *const *)b)->nodes->len - (int)(*(NodeClass *const *)a)->nodes->len;
}

GPtrArray *node_classes_of(const GPtrArray *nodes)
{
    GPtrArray *classes = classify(nodes, node_class);
    g_ptr_array_sort(classes, compare_sizes);
    return classes;
}

char **node_class_differences(const NodeClass *class, const NodeClass *other)
{
    g_auto(GStrv) own = g_strsplit(class->name, ", ", -1);
    g_auto(GStrv) others = g_strsplit(other->name, ", ", -1);
    GPtrArray *differences = g_ptr_array_new();
    for (char **part = own; *part; part++)
        if (!g_strv_contains((const char *const *)others, *part))
            g_ptr_array_add(differences, g_strdup(*part));
    g_ptr_array_add(differences, NULL);
    return (char **)g_ptr_array_free(differences, FALSE);
}

char *nodes_fold_hosts(const GPtrArray *nodes)
{
    g_autofree const char **hosts = g_new0(const char *, nodes->len + 1);
    size_t count = 0;
    FOR_EACH(const Node, node, nodes)
        if (node->host)
            hosts[count++] = node->host;
    return hosts_fold(hosts);
}

char *nodes_partitions(const GPtrArray *nodes)
{
    g_autoptr(GString) lists = g_string_new(NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH(const Node, node, nodes)
        if (node->partitions && g_hash_table_add(seen, node->partitions))
            g_string_append_printf(lists, "%s,", node->partitions);
    char *all = NULL;
    partitions_add(&all, lists->str);
    return all;
}

Node *node_within(const Node *node, const Node *other)
{
    g_autoptr(GPtrArray) both = g_ptr_array_new();
    g_ptr_array_add(both, (Node *)node);
    g_ptr_array_add(both, (Node *)other);
    return nodes_weakest(both);
}
