/* Finds adapters in the output of lspci, with or without -n, -nn, -D and -v. */
#include "model/text_match.h"
#include "probe/saved_parts.h"

#define HEADLINE_BYTES 200
#define ADDRESS "xx:xx.x"
#define LINK ".{0,16}?Speed (\\d{1,3}(?:\\.\\d)?) ?GT/s[^:]{0,20}Width x([1-9]\\d?)"

/* The class, and the description up to the revision or the first detail of -v. */
#define HEADLINE "^\\S+ ([^:]{4,40}): (.+?)(?: \\(rev | Subsystem:| Flags:| Control:| Physical Slot:|$)"
#define ADAPTER \
    "^(?:(?i:infiniband|fabric|0207|0208|0c06)|(?:Ethernet|Network|0200|0280)[^:]*: .{0,60}" \
    "(?:Mellanox|15b3:|Chelsio|E8[12]\\d|X722|RDMA|RoCE|BCM57[3-6]\\d\\d|FastLinQ|Elastic Fabric|Device efa\\d))"
#define IDS "(?:^|\\[)([0-9a-f]{4}):([0-9a-f]{4})\\b"
#define UNNAMED_PART "^(?:Mellanox Technologies|Amazon.com, Inc.) (?:Unknown d|D)evice ([0-9a-f]{4})\\b"
/* Early chips are named after their part ID, but for an MT25208 in its native mode. */
#define CHIP "\\bMT(?!25208(?!.*compat))(2[3-6]\\d{3}) \\[?(?:InfiniHost|ConnectX)"

/* In `shape`, x is a hex digit. */
static bool has_shape(const char *text, const char *shape)
{
    for (; *shape; shape++, text++)
        if (*shape == 'x' ? !g_ascii_isxdigit(*text) : *text != *shape)
            return false;
    return true;
}

bool lspci_starts(const char *text)
{
    text += has_shape(text, "xxxxx:"); /* the domains of Intel's VMD have a fifth digit */
    text += has_shape(text, "xxxx:") ? strlen("xxxx:") : 0;
    return has_shape(text, ADDRESS " ") && g_ascii_isalnum(text[strlen(ADDRESS " ")]);
}

static const char *next_function(const char *text)
{
    while ((text = strchr(text, ' ')))
        if (lspci_starts(++text))
            return text;
    return NULL;
}

static void identify(Device *device, const char *description)
{
    g_auto(GStrv) ids = text_groups(description, IDS);
    g_auto(GStrv) unnamed = text_groups(description, UNNAMED_PART);
    g_auto(GStrv) chip = text_groups(description, CHIP);
    if (ids)
        saved_set_pci_ids(device, g_ascii_strtoll(ids[1], NULL, 16), g_ascii_strtoll(ids[2], NULL, 16));
    else if (unnamed)
        device->part_id = g_ascii_strtoll(unnamed[1], NULL, 16);
    else if (chip)
        device->part_id = g_ascii_strtoll(chip[1], NULL, 10);
    else
        device->model = g_strdup(description);
}

static void read_link(const char *pattern, const char *text, int64_t *mts, int64_t *lanes)
{
    g_auto(GStrv) link = text_groups(text, pattern);
    if (link) {
        *mts = (int64_t)(g_ascii_strtod(link[1], NULL) * 1000);
        *lanes = g_ascii_strtoll(link[2], NULL, 10);
    }
}

/* What follows another address, as after "lspci -s 03:00.0 -vv | grep Lnk", is about that function. */
static void cut_at_other_address(char *details, const char *address)
{
    const char *own = address + strlen(address) - strlen(ADDRESS);
    for (char *at = details; *at; at++)
        if (has_shape(at, ADDRESS) && !g_str_has_prefix(at, own)) {
            *at = '\0';
            return;
        }
}

static void read_function(const char *text, size_t length, Node *node, GHashTable *seen)
{
    g_autofree char *start = g_strndup(text, MIN(length, HEADLINE_BYTES));
    bool is_adapter = text_matches(start + strcspn(start, " ") + 1, ADAPTER);
    g_auto(GStrv) headline = is_adapter ? text_groups(start, HEADLINE) : NULL;
    if (!headline)
        return;
    const char *own = start + (has_shape(start, "0000:") ? strlen("0000:") : 0);
    g_autofree char *address = g_strndup(own, strcspn(own, " "));
    Device *device = g_hash_table_lookup(seen, address);
    if (!device) {
        device = node_add_device(node, address);
        g_hash_table_insert(seen, device->name, device);
        saved_set_link_layer(device_add_port(device, UNKNOWN),
                             g_str_equal(headline[1], "0200") ? "Ethernet" : headline[1]);
    }
    if (device->part_id == UNKNOWN) {
        g_clear_pointer(&device->model, g_free);
        identify(device, g_strchomp(headline[2]));
    }
    g_autofree char *details = g_strndup(text, length);
    cut_at_other_address(details, address);
    read_link("LnkCap:" LINK, details, &device->pcie_max_mts, &device->pcie_max_lanes);
    read_link("LnkSta:" LINK, details, &device->pcie_mts, &device->pcie_lanes);
}

static bool are_alike(const GPtrArray *functions)
{
    const Device *first = functions->pdata[0];
    FOR_EACH(const Device, function, functions)
        if (function->part_id != first->part_id || g_strcmp0(function->model, first->model) != 0 ||
            function->pcie_mts != first->pcie_mts || function->pcie_lanes != first->pcie_lanes)
            return false;
    return true;
}

static bool differ_in_link_layer(const Device *device, const Device *function)
{
    const char *shown = ((const Port *)function->ports->pdata[0])->link_layer;
    FOR_EACH(const Port, port, device->ports)
        if (!shown || !port->link_layer || g_str_equal(port->link_layer, shown))
            return false;
    return true;
}

static void lend_link(Device *device, const Device *function)
{
    device->pcie_mts = function->pcie_mts;
    device->pcie_lanes = function->pcie_lanes;
    device->pcie_max_mts = function->pcie_max_mts;
    device->pcie_max_lanes = function->pcie_max_lanes;
}

/* Nothing in the text ties an address to a device's name, so only what holds for every function can be passed on. The
 * text may show just some other adapter, mostly for Ethernet, whose link thus needs the same part ID on both sides. If
 * lspci gives only a description, that goes with the link, for adapters_name() to hold against the part ID. */
static void complete(const GPtrArray *devices, const GPtrArray *functions)
{
    if (functions->len < devices->len || !are_alike(functions))
        return;
    const Device *function = functions->pdata[0];
    FOR_EACH(Device, device, devices) {
        if (device->part_id != UNKNOWN && (device->part_id == function->part_id || function->part_id == UNKNOWN)) {
            g_free(device->model);
            device->model = g_strdup(function->model);
            lend_link(device, function);
        } else if (device->part_id == UNKNOWN && (!device->model || function->part_id != UNKNOWN) &&
                   !differ_in_link_layer(device, function)) {
            device->part_id = function->part_id;
            g_free(device->model);
            device->model = g_strdup(function->model);
            if (!port_is_ethernet(function->ports->pdata[0]))
                lend_link(device, function);
        }
    }
}

void saved_read_lspci(const char *text, Node *node)
{
    g_autoptr(Node) beside = node->devices->len ? node_new(NULL) : NULL;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (const char *start = next_function(text), *end; start && node->devices->len <= SAVED_MOST_DEVICES;
         start = end) {
        end = next_function(start);
        read_function(start, end ? (size_t)(end - start) : strlen(start), beside ? beside : node, seen);
    }
    if (beside)
        complete(node->devices, beside->devices);
}
