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

/* Where the vendor is not shown, a part ID must be telling: software devices and small IDs are not. */
static bool has_ids(const Element *adapter, const Device *device)
{
    if (!lists_number(element_attribute(adapter, "parts"), device->part_id))
        return false;
    if (device->vendor_id == UNKNOWN)
        return device->part_id > UINT8_MAX && element_inherited(adapter, "driver");
    const char *driver = element_inherited(adapter, "driver"); /* its name vouches for a reseller's OUI */
    return lists_number(element_inherited(adapter, "vendors"), device->vendor_id) ||
           (driver && device->name && g_str_has_prefix(device->name, driver));
}

/* The length of the longest of its names that `text` holds, or 0. "ConnectX-11" does not hold "ConnectX". */
static size_t mention_length(const Element *adapter, const char *text)
{
    const char *id = element_attribute(adapter, "id");
    const char *at = strstr(text, id);
    size_t longest = at && at[strlen(id)] != '-' && !g_ascii_isalnum(at[strlen(id)]) ? strlen(id) : 0;
    for (const char *name = element_attribute(adapter, "called"); name && *name; name += *name == '|') {
        size_t length = strcspn(name, "|");
        if (length > longest && memmem(text, strlen(text), name, length))
            longest = length;
        name += length;
    }
    return longest;
}

static const Element *find_mentioned(const Knowledge *knowledge, const char *text, bool families_only)
{
    const Element *found = NULL;
    size_t longest = 1;
    FOR_EACH(const Element, adapter, knowledge_entries(knowledge, "adapter", NULL)) {
        const char *parts = element_attribute(adapter, "parts");
        size_t length = text && !(families_only && parts && *parts) ? mention_length(adapter, text) : 0;
        if (length >= longest) {
            found = adapter;
            longest = length;
        }
    }
    return found;
}

const Element *adapter_find(const Knowledge *knowledge, const Device *device)
{
    const Element *found = NULL;
    FOR_EACH(const Element, adapter, knowledge_entries(knowledge, "adapter", NULL))
        if (has_ids(adapter, device))
            found = adapter; /* the last, so that a site's entry wins */
    if (!found && device->part_id <= 0)
        found = find_mentioned(knowledge, device->model, false);
    return found ? found : find_mentioned(knowledge, device->name, device->part_id > 0);
}

/* Beside a part ID, saved text has a description and a PCIe link from lspci, which may have shown another adapter. */
static void check_description(const Knowledge *knowledge, Device *device)
{
    const Element *described = find_mentioned(knowledge, device->model, false);
    if (!described || described != adapter_find(knowledge, device))
        device->pcie_mts = device->pcie_lanes = device->pcie_max_mts = device->pcie_max_lanes = UNKNOWN;
    g_clear_pointer(&device->model, g_free);
}

void adapters_name(const Knowledge *knowledge, const GPtrArray *nodes)
{
    FOR_EACH(const Node, node, nodes)
        FOR_EACH(Device, device, node->devices) {
            if (!node->kernel && device->model && device->part_id != UNKNOWN)
                check_description(knowledge, device);
            const Element *adapter =
                !device->model || device->part_id == UNKNOWN ? adapter_find(knowledge, device) : NULL;
            if (adapter) {
                g_free(device->model);
                device->model = g_strdup(element_attribute(adapter, "id"));
            }
        }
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
