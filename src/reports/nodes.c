#include "reports/nodes.h"

#include "model/partitions.h"
#include "reports/terminal.h"

/* A line is a heading and then facts with commas between them. */
G_GNUC_PRINTF(2, 3) static void add(GString *facts, const char *format, ...)
{
    if (facts->len)
        g_string_append(facts, ", ");
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(facts, format, arguments);
    va_end(arguments);
}

static void add_text(GString *facts, const char *label, const char *text)
{
    if (text)
        add(facts, "%s%s", label, text);
}

static void add_count(GString *facts, const char *label, int64_t count)
{
    if (count != UNKNOWN)
        add(facts, "%s%" PRId64, label, count);
}

static void add_bytes(GString *facts, const char *label, int64_t bytes)
{
    g_autofree char *text = bytes == UNKNOWN ? NULL : format_bytes(bytes);
    add_text(facts, label, text);
}

/* Empties `facts` for the next line. */
static void end_line(GString *out, int indent, const char *heading, GString *facts)
{
    g_autofree char *lead = g_strnfill((size_t)indent, ' ');
    g_autofree char *text = g_strdup_printf("%s: %s", heading ? heading : "unnamed", facts->str);
    if (facts->len)
        terminal_wrap(out, lead, indent + 4, text);
    g_string_truncate(facts, 0);
}

static void report_port(GString *out, const Port *port)
{
    g_autoptr(GString) facts = g_string_new(NULL);
    add_text(facts, "", port->state);
    if (!port_is_active(port))
        add_text(facts, "", port->physical_state);
    add_text(facts, "", port->link_layer);
    if (port->rate_mbps != UNKNOWN)
        add(facts, "%g Gb/s", (double)port->rate_mbps / 1000);
    if (port->lanes != UNKNOWN && port->speed)
        add(facts, "%" PRId64 "X %s", port->lanes, port->speed);
    add_count(facts, "MTU ", port->active_mtu);
    add_count(facts, "LID ", port->lid);
    add_count(facts, "SM LID ", port->sm_lid);
    const Gid *gid = port_gid(port);
    if (gid && port_is_ethernet(port)) {
        add_count(facts, "GID ", gid->index);
        add_text(facts, "", gid->type);
        add_text(facts, "on ", gid->netdev);
    }
    add_bytes(facts, "largest message ", port->max_message_bytes);
    g_autofree char *heading = g_strdup_printf("port %" PRId64, port->number);
    end_line(out, 4, heading, facts);
}

static void report_device(GString *out, const Device *device)
{
    g_autoptr(GString) facts = g_string_new(NULL);
    add_text(facts, "", device->model);
    if (device->vendor_id != UNKNOWN)
        add(facts, "vendor 0x%04" PRIx64, device->vendor_id);
    add_count(facts, "part ", device->part_id);
    add_text(facts, "firmware ", device->firmware);
    add_text(facts, "driver ", device->driver);
    if (device->pcie_mts != UNKNOWN && device->pcie_lanes != UNKNOWN)
        add(facts, "PCIe %g GT/s x%" PRId64, (double)device->pcie_mts / 1000, device->pcie_lanes);
    add_count(facts, "NUMA node ", device->numa_node);
    add_text(facts, "", device->verbs_failure);
    if (!facts->len)
        add(facts, "unidentified");
    end_line(out, 2, device->name, facts);

    if (device->srq != UNKNOWN)
        add(facts, device->srq ? "SRQ works" : "no SRQ");
    add_count(facts, "QPs ", device->max_qp);
    add_count(facts, "QP depth ", device->max_qp_wr);
    add_count(facts, "CQ depth ", device->max_cqe);
    add_bytes(facts, "inline ", device->max_inline_bytes);
    add_bytes(facts, "registrable ", device->registrable_bytes);
    end_line(out, 4, "limits", facts);
    FOR_EACH(const Port, port, device->ports)
        report_port(out, port);
}

static void report_node(GString *out, const Node *node)
{
    g_autoptr(GString) facts = g_string_new(NULL);
    add_text(facts, "", node->cpu_model);
    add_count(facts, "cores ", node->cores);
    add_bytes(facts, "RAM ", node->ram_bytes);
    g_autofree char *memlock = format_bytes(node->memlock_bytes);
    add(facts, "memlock %s%s", memlock, node->memlock_exempt == 1 ? " (this user is exempt)" : "");
    if (node->gpus > 0)
        add_count(facts, "GPUs ", node->gpus);
    end_line(out, 0, node->host, facts);
    if (node->devices->len == 0)
        g_string_append(out, "  no RDMA adapter\n");
    FOR_EACH(const Device, device, node->devices)
        report_device(out, device);
}

/* The first node under the name of all, with the least of their limits, and without what is its own. */
static Node *stand_in_for(const NodeClass *class)
{
    Node *node = nodes_weakest(class->nodes);
    if (class->nodes->len == 1)
        return node;
    g_autofree char *hosts = nodes_fold_hosts(class->nodes);
    g_free(node->host);
    node->host = g_strdup_printf("%s (%u nodes, least limits)", *hosts ? hosts : "unnamed", class->nodes->len);
    FOR_EACH(const Device, device, node->devices)
        FOR_EACH(Port, port, device->ports)
            port->lid = UNKNOWN;
    return node;
}

void report_classes(GString *out, const GPtrArray *classes)
{
    FOR_EACH(const NodeClass, class, classes) {
        g_autoptr(Node) node = stand_in_for(class);
        report_node(out, node);
        g_autoptr(GString) facts = g_string_new(NULL);
        g_autofree char *partitions = nodes_partitions(class->nodes);
        g_auto(GStrv) names = partitions_split(partitions);
        for (char **name = names; *name; name++)
            add_text(facts, "", *name);
        end_line(out, 2, "partitions", facts);
        g_auto(GStrv) differences = node_class_differences(class, classes->pdata[0]);
        for (char **difference = differences; *difference; difference++)
            add_text(facts, "", *difference);
        end_line(out, 2, "differs from the largest group in", facts);
    }
}

static json_t *texts_to_json(char **texts)
{
    json_t *list = json_array();
    for (char **text = texts; *text; text++)
        json_array_append_new(list, json_from_text(*text));
    return list;
}

json_t *report_class_to_json(const NodeClass *class, const NodeClass *largest)
{
    g_autofree char *hosts = nodes_fold_hosts(class->nodes);
    g_auto(GStrv) differences = node_class_differences(class, largest);
    g_autofree char *partitions = nodes_partitions(class->nodes);
    g_auto(GStrv) names = partitions_split(partitions);
    return json_pack("{so so sI so so}", "class", json_from_text(class->name), "hosts", json_from_text(hosts), "count",
                     (json_int_t) class->nodes->len, "differs", texts_to_json(differences), "partitions",
                     texts_to_json(names));
}
