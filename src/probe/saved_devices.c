/* Decides which node, device and port each labelled value is about. */
#include "model/version.h"
#include "probe/saved_parts.h"

#define MAX_PORTS 255
#define MAX_NAME_BYTES 64

/* What one tool printed about one device. */
typedef struct {
    const Labelled *first;
    const Labelled *end;
} Section;

static bool is_of_device(const Labelled *fact)
{
    return fact->label->kind > LABEL_DEVICE && fact->label->kind < LABEL_PORT;
}

static const Labelled *find_fact(Section section, LabelKind kind)
{
    for (const Labelled *fact = section.first; fact < section.end; fact++)
        if (fact->label->kind == kind)
            return fact;
    return NULL;
}

/* Equal for the labels that different tools give one fact, and never NULL. */
static void *meaning(const Labelled *fact)
{
    return GSIZE_TO_POINTER(fact->label->offset * (LABEL_PORT_COUNT + 1) + fact->label->kind +
                            1); // NOLINT(performance-no-int-to-ptr)
}

/* Where grep or an editor has cut the names out, a label that comes again starts the next device. */
static Section next_section(const Labelled *first, const Labelled *end)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    const Labelled *fact = first;
    for (; fact < end; fact++)
        if ((fact > first && fact->label->kind == LABEL_DEVICE) ||
            (is_of_device(fact) && !g_hash_table_add(seen, meaning(fact))))
            break;
    return (Section){first, fact};
}

/* NULL for stray labels in prose. */
static char *device_name(Section section, const Node *node)
{
    const Labelled *first = section.first;
    size_t length = first->label->kind == LABEL_DEVICE ? MIN(strspn(first->value, NAME_CHARACTERS), first->length) : 0;
    if (length > 0 && section.end - first > 1)
        return g_strndup(first->value, MIN(length, MAX_NAME_BYTES));
    if (find_fact(section, LABEL_PART) || find_fact(section, LABEL_CA_TYPE))
        return g_strdup_printf("unnamed%u", node->devices->len);
    return NULL;
}

static Port *find_or_add_port(Device *device, int64_t number)
{
    if (number == UNKNOWN && device->port_count == 1)
        number = 1;
    FOR_EACH(Port, port, device->ports)
        if (number != UNKNOWN && port->number == number)
            return port;
    return device->ports->len < MAX_PORTS ? device_add_port(device, number) : NULL;
}

static int64_t port_number(const Labelled *fact)
{
    int64_t number = fact->index != UNKNOWN ? fact->index : g_ascii_strtoll(fact->value, NULL, 10);
    return number >= 1 && number <= MAX_PORTS ? number : UNKNOWN;
}

/* A port is opened only by a fact about it, since logs speak of ports too. Facts without a port's heading count only
 * in a section that has none: elsewhere they are prose, or a line quoted again. So is a heading that comes twice. */
static void read_section(Section section, Device *device)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    bool takes_headless = device->ports->len == 0;
    int64_t heading = UNKNOWN;
    bool opened[MAX_PORTS + 1] = {false};
    Port *port = NULL;
    for (const Labelled *fact = section.first; fact < section.end; fact++) {
        LabelKind kind = fact->label->kind;
        if (kind <= LABEL_PORT) {
            saved_set_device(device, fact);
            heading = kind == LABEL_PORT ? port_number(fact) : UNKNOWN;
            continue;
        }
        bool repeats = kind != LABEL_GID && g_hash_table_contains(seen, meaning(fact));
        if (heading != UNKNOWN || (takes_headless && (!port || repeats))) {
            takes_headless = takes_headless && heading == UNKNOWN && device->port_count != 1;
            port = heading != UNKNOWN && opened[heading] ? NULL : find_or_add_port(device, heading);
            opened[MAX(heading, 0)] = true;
            heading = UNKNOWN;
            g_hash_table_remove_all(seen);
        } else if (repeats) {
            port = NULL;
        }
        g_hash_table_add(seen, meaning(fact));
        if (port)
            saved_set_port(port, fact);
    }
}

/* Where people have blanked the GUIDs out, other firmware is the only sign of another node. */
static bool is_another_device(Section section, const Device *device)
{
    g_autoptr(Node) scratch = node_new(NULL);
    Device *shown = node_add_device(scratch, device->name);
    for (const Labelled *fact = section.first; fact < section.end; fact++)
        saved_set_device(shown, fact);
    if (shown->part_id != UNKNOWN && device->part_id != UNKNOWN && shown->part_id != device->part_id &&
        !find_fact(section, LABEL_CA_TYPE) && device->vendor_id != UNKNOWN) /* ibstat calls part 25218 MT25208 */
        return true;
    if (shown->guid && device->guid)
        return !g_str_equal(shown->guid, device->guid);
    return shown->firmware && device->firmware && version_compare(shown->firmware, device->firmware) != 0;
}

static void finish_node(const Node *node)
{
    FOR_EACH(Device, device, node->devices) {
        if (device->part_id != UNKNOWN)
            g_clear_pointer(&device->model, g_free);
        if (device->ports->len == 0) /* it has one, of which nothing is known */
            find_or_add_port(device, UNKNOWN);
        FOR_EACH(Port, port, device->ports)
            saved_finish_port(port);
    }
}

bool saved_check_size(const GPtrArray *nodes, GError **error)
{
    const Node *last = nodes->pdata[nodes->len - 1];
    if (nodes->len > MAX_HOSTS)
        return fail(error, ERROR_INPUT, "the text shows more than %d hosts; read it in parts", MAX_HOSTS);
    return last->devices->len <= SAVED_MOST_DEVICES ||
           fail(error, ERROR_INPUT,
                "%.300s has more than %d devices, which is the limit; keep the hosts' names in the text", last->host,
                SAVED_MOST_DEVICES);
}

void saved_read_devices(const Transcript *transcript, GPtrArray *nodes)
{
    g_autoptr(GArray) facts = labels_find(transcript->text->str);
    g_autoptr(GHashTable) devices = g_hash_table_new(g_str_hash, g_str_equal);
    unsigned first_node = nodes->len;
    Node *node = node_new(transcript->host);
    g_ptr_array_add(nodes, node);
    for (unsigned done = 0; done < facts->len && saved_check_size(nodes, NULL);) {
        Section section =
            next_section(&g_array_index(facts, Labelled, done), &g_array_index(facts, Labelled, facts->len));
        done += (unsigned)(section.end - section.first);
        g_autofree char *name = device_name(section, node);
        if (!name)
            continue;
        Device *device = g_hash_table_lookup(devices, name);
        if (device && is_another_device(section, device)) {
            finish_node(node);
            g_autofree char *host = g_strdup_printf("%s-%u", transcript->host, nodes->len - first_node + 1);
            g_ptr_array_add(nodes, node = node_new(host));
            g_hash_table_remove_all(devices);
            device = NULL;
        }
        if (!device) {
            device = node_add_device(node, name);
            g_hash_table_insert(devices, device->name, device);
        }
        read_section(section, device);
    }
    finish_node(node);
}
