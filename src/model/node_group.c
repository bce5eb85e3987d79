#include "model/node_group.h"

static void group_free(void *data)
{
    NodeGroup *group = data;
    node_free(group->weakest);
    g_free(group);
}

GPtrArray *node_groups_new(void)
{
    return g_ptr_array_new_with_free_func(group_free);
}

void node_groups_add(GPtrArray *groups, Node *weakest, int64_t size)
{
    NodeGroup *group = g_new(NodeGroup, 1);
    *group = (NodeGroup){weakest, size};
    g_ptr_array_add(groups, group);
}

GPtrArray *node_groups_of(const GPtrArray *nodes)
{
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) list_by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH(Node, node, nodes) {
        g_autofree char *class = node_class(node);
        g_autofree char *key = g_strconcat(class, "\n", node->kernel, NULL);
        GPtrArray *list = g_hash_table_lookup(list_by_key, key);
        if (!list) {
            list = g_ptr_array_new();
            g_ptr_array_add(lists, list);
            g_hash_table_insert(list_by_key, g_steal_pointer(&key), list);
        }
        g_ptr_array_add(list, node);
    }
    GPtrArray *groups = node_groups_new();
    FOR_EACH(const GPtrArray, list, lists)
        node_groups_add(groups, nodes_weakest(list), list->len);
    return groups;
}
