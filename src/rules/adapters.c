#include "rules/adapters.h"

/* `list` is like "0x15b3 0x2c9" or "32-38 48-54". */
static bool lists_number(const char *list, int64_t number)
{
    for (char *end = NULL; list && *list; list = end) {
        int64_t first = g_ascii_strtoll(list, &end, 0);
        if (end == list)
            return false;
        int64_t last = *end == '-' ? g_ascii_strtoll(end + 1, &end, 0) : first;
        if (first <= number && number <= last)
            return true;
    }
    return false;
}

const Element *adapter_find(const Knowledge *knowledge, const Device *device)
{
    const Element *found = NULL;
    FOR_EACH(const Element, adapter, knowledge_entries(knowledge, "adapter", NULL))
        if (lists_number(element_attribute(adapter, "parts"), device->part_id) &&
            lists_number(element_inherited(adapter, "vendors"), device->vendor_id))
            found = adapter; /* the last, so that a site's entry wins */
    return found;
}

void adapters_name(const Knowledge *knowledge, const GPtrArray *nodes)
{
    FOR_EACH(const Node, node, nodes)
        FOR_EACH(Device, device, node->devices)
            if (!device->model)
                device->model = g_strdup(element_attribute(adapter_find(knowledge, device), "id"));
}

static int64_t node_bytes_sent(const Knowledge *knowledge, const json_t *before, const json_t *after)
{
    FOR_EACH(const Element, counter, knowledge_entries(knowledge, "counter", NULL)) {
        const char *name = element_attribute(counter, "id");
        int64_t first = json_get_count(before, name);
        int64_t last = json_get_count(after, name);
        /* A counter of 32 bits sticks at all ones, and one that went down was reset meanwhile. */
        bool stuck = last > 0 && last % UINT32_MAX == 0;
        if (first != UNKNOWN && last >= first && !stuck)
            return (last - first) * g_ascii_strtoll(element_attribute(counter, "bytes"), NULL, 10);
    }
    return UNKNOWN;
}

int64_t adapters_bytes_sent(const Knowledge *knowledge, const json_t *before, const json_t *after)
{
    int64_t total = 0;
    for (size_t i = 0; i < json_array_size(after); i++) {
        int64_t bytes = node_bytes_sent(knowledge, json_array_get(before, i), json_array_get(after, i));
        if (bytes == UNKNOWN)
            return UNKNOWN;
        total += bytes;
    }
    return total;
}
