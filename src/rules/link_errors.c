#include "rules/link_errors.h"

#include "model/node_group.h"

/* The nodes on which one counter is too high. */
typedef struct {
    GPtrArray *nodes;
    int64_t highest;
    char *place; /* of the highest */
} Excess;

static int64_t threshold(const Element *entry, const char *attribute)
{
    const char *text = element_attribute(entry, attribute);
    return text ? g_ascii_strtoll(text, NULL, 10) : UNLIMITED;
}

static bool is_at_switch(const ErrorCount *counter)
{
    return g_strcmp0(counter->side, "switch") == 0;
}

static char *place_of(const Node *node, const Device *device, const Port *port, const ErrorCount *counter)
{
    g_autofree char *own =
        g_strdup_printf("port %" PRId64 " of %s on %s", port->number, device->name ? device->name : "the adapter",
                        node->host ? node->host : "the node");
    if (!is_at_switch(counter))
        return g_steal_pointer(&own);
    return g_strdup_printf("port %" PRId64 " of the switch with LID %" PRId64 ", which faces %s", port->switch_port,
                           port->switch_lid, own);
}

static void gather(Excess *excess, const Element *entry, bool saturated, const Node *node)
{
    FOR_EACH(const Device, device, node->devices)
        FOR_EACH(const Port, port, device->ports)
            FOR_EACH(const ErrorCount, counter, port->errors) {
                if (g_strcmp0(counter->name, element_attribute(entry, "id")) != 0 ||
                    (counter->saturated == 1) != saturated ||
                    (!saturated && counter->count <= threshold(entry, "limit")))
                    continue;
                g_ptr_array_add(excess->nodes, (Node *)node);
                if (excess->place && counter->count <= excess->highest)
                    continue;
                excess->highest = counter->count;
                g_free(excess->place);
                excess->place = place_of(node, device, port, counter);
            }
}

static void report(const Element *entry, bool saturated, const GPtrArray *nodes, Findings *findings)
{
    g_autoptr(GPtrArray) affected = g_ptr_array_new();
    Excess excess = {.nodes = affected};
    FOR_EACH(const Node, node, nodes)
        gather(&excess, entry, saturated, node);
    g_autofree char *place = excess.place;
    if (!place)
        return;
    const char *name = element_attribute(entry, "id");
    g_autofree char *hosts = nodes_fold_hosts(affected);
    g_autofree char *message =
        saturated
            ? g_strdup_printf("%s is stuck at %" PRId64 ", so new errors do not show, as at %s.", name, excess.highest,
                              place)
            : g_strdup_printf("%s is over %" PRId64 " since it was last reset. The highest is %" PRId64 ", at %s.",
                              name, threshold(entry, "limit"), excess.highest, place);
    g_autofree char *cure = g_strstrip(g_strdup(element_text(entry)));
    g_autofree char *fix = g_strconcat(cure, " Then reset it (perfquery -R), and probe again.", NULL);
    findings_add(findings, saturated ? "counter-saturated" : "link-errors",
                 severity_from_name(element_attribute(entry, "severity")), hosts, message, fix);
}

void link_errors_check(const Knowledge *knowledge, const GPtrArray *nodes, Findings *findings)
{
    FOR_EACH(const Element, entry, knowledge_entries(knowledge, "link-error", NULL)) {
        report(entry, true, nodes, findings);
        report(entry, false, nodes, findings);
    }
}

static const Port *same_port(const Node *node, const Device *like_device, const Port *like_port)
{
    FOR_EACH(const Device, device, node->devices)
        FOR_EACH(const Port, port, device->ports)
            if (g_strcmp0(device->name, like_device->name) == 0 && port->number == like_port->number)
                return port;
    return NULL;
}

/* 0 also where there is no earlier reading to compare with. */
static int64_t growth_of(const ErrorCount *counter, const Port *before)
{
    if (!before || !port_is_active(before) || (is_at_switch(counter) && before->switch_port == UNKNOWN))
        return 0;
    FOR_EACH(const ErrorCount, earlier, before->errors)
        if (g_strcmp0(earlier->name, counter->name) == 0 && is_at_switch(earlier) == is_at_switch(counter))
            return counter->count - earlier->count;
    return counter->count;
}

char *link_errors_growth(const Knowledge *knowledge, const Node *before, const Node *after)
{
    FOR_EACH(const Device, device, after->devices)
        FOR_EACH(const Port, port, device->ports)
            FOR_EACH(const ErrorCount, counter, port->errors) {
                int64_t growth = growth_of(counter, same_port(before, device, port));
                if (growth < threshold(knowledge_find(knowledge, "link-error", NULL, counter->name), "voids-at"))
                    continue;
                g_autofree char *place = place_of(after, device, port, counter);
                return g_strdup_printf("%s grew by %" PRId64 " at %s", counter->name, growth, place);
            }
    return NULL;
}
