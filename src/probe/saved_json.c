/* Reads back what `probe --json` wrote. */
#include "probe/saved_parts.h"

// NOLINTBEGIN(misc-no-recursion): the nesting of a node's record bounds the depth

/* Reading drops a value of the wrong type, which would turn a known limit into an assumed one. So each value given is
 * compared with what was understood. Keys that this version lacks are let be. */
static bool check_understood(json_t *given, json_t *understood, const char *place, GError **error)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(given, key, value) {
        json_t *read = json_object_get(understood, key);
        if (!read || json_is_null(value) || json_equal(value, read))
            continue;
        if (!json_is_array(value) || !json_is_array(read) || json_array_size(value) != json_array_size(read)) {
            g_autofree char *text = json_dumps(value, JSON_ENCODE_ANY);
            return fail(error, ERROR_INPUT,
                        "%s: \"%s\" cannot be %.60s; write it as 'ibtune probe --json' does, or as null", place, key,
                        text);
        }
        for (size_t i = 0; i < json_array_size(value); i++)
            if (!check_understood(json_array_get(value, i), json_array_get(read, i), place, error))
                return false;
    }
    return true;
}

// NOLINTEND(misc-no-recursion)

static bool check_word(const char *key, const char *word, const char *allowed, const char *place, GError **error)
{
    return !word || has_word(allowed, word) ||
           fail(error, ERROR_INPUT, "%s: \"%s\" cannot be '%.60s'; write null, or one of: %s", place, key, word,
                allowed);
}

/* A misspelt Ethernet would pass for InfiniBand, and get queues that cannot connect; "ACTIVE" for a port that is not.
 */
static bool check_device(const Device *device, const char *place, GError **error)
{
    FOR_EACH(const Port, port, device->ports)
        if (!check_word("link_layer", port->link_layer, "InfiniBand Ethernet", place, error) ||
            !check_word("state", port->state, "down init armed active", place, error))
            return false;
    return (device->name && *device->name) || fail(error, ERROR_INPUT, "%s has a device without a \"name\"", place);
}

static bool add_node(json_t *object, const char *place, GPtrArray *nodes, GError **error)
{
    Node *node = node_from_json(object);
    g_ptr_array_add(nodes, node);
    g_autoptr(json_t) understood = node_to_json(node);
    if (!check_understood(object, understood, place, error))
        return false;
    if (!node->host || !json_is_array(json_object_get(object, "devices")))
        return fail(error, ERROR_INPUT, "%s needs a \"host\" and a list of \"devices\"", place);
    FOR_EACH(const Device, device, node->devices)
        if (!check_device(device, place, error))
            return false;
    return saved_check_size(nodes, error);
}

bool saved_read_json(const char *text, const char *path, GPtrArray *nodes, GError **error)
{
    json_error_t fault;
    g_autoptr(json_t) document = json_loads(text, JSON_REJECT_DUPLICATES, &fault);
    if (!document)
        return fail(error, ERROR_INPUT, "%s:%d: %s; give the output of 'ibtune probe --json', in UTF-8", path,
                    fault.line, fault.text);
    json_t *list = json_object_get(document, "nodes");
    if (json_array_size(list) == 0)
        return fail(error, ERROR_INPUT, "%s lists no \"nodes\"; give the output of 'ibtune probe --json'", path);
    g_autoptr(GHashTable) hosts = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < json_array_size(list); i++) {
        g_autofree char *place = g_strdup_printf("%s, node %zu", path, i + 1);
        if (!add_node(json_array_get(list, i), place, nodes, error))
            return false;
        const Node *node = nodes->pdata[nodes->len - 1];
        if (*node->host && !g_hash_table_add(hosts, node->host))
            return fail(error, ERROR_INPUT, "%s: the host '%.60s' is listed twice", place, node->host);
    }
    return true;
}
