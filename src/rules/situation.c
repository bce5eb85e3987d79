#include "rules/situation.h"
#include "model/port_roles.h"
#include "rules/adapters.h"
#include "rules/fact.h"

static void add_adapter(xmlNode *device, const Element *adapter)
{
    if (!adapter)
        return;
    xmlNode *element = fact_add(device, "adapter");
    for (const Element *level = adapter; level->type == XML_ELEMENT_NODE; level = level->parent)
        for (const xmlAttr *attribute = level->properties; attribute; attribute = attribute->next) {
            const char *name = (const char *)attribute->name;
            fact_set_text(element, name, element_inherited(adapter, name));
        }
}

/* The address is left out: it differs on every node, and so would have each judged by itself. */
static void add_gid(xmlNode *port, const Gid *gid)
{
    if (!gid)
        return;
    xmlNode *element = fact_add(port, "gid");
    fact_set_text(element, "type", gid->type);
    fact_set_text(element, "netdev", gid->netdev);
    fact_set_count(element, "default_prefix", gid_has_default_prefix(gid));
}

static void add_usual(xmlNode *facts, const TextMap *usual)
{
    xmlNode *element = fact_add(facts, "usual");
    FOR_EACH(const TextPair, fact, usual)
        fact_set_text(element, fact->name, fact->value);
}

/* The device and port that MPI will use stand again at the top, so that a rule can say device/@srq. */
static void add_node(xmlNode *facts, const Knowledge *knowledge, const Node *node)
{
    g_autoptr(json_t) object = node_to_json(node);
    xmlNode *element = fact_add_object(facts, "node", object);
    Rail rail = node_best_rail(node);
    for (unsigned d = 0; d < node->devices->len; d++) {
        const Device *device = node->devices->pdata[d];
        json_t *device_object = json_array_get(json_object_get(object, "devices"), d);
        xmlNode *device_element = fact_add_object(element, "device", device_object);
        add_adapter(device_element, adapter_find(knowledge, device));
        if (device == rail.device)
            xmlAddChild(facts, xmlDocCopyNode(device_element, facts->doc, 1));
        for (unsigned p = 0; p < device->ports->len; p++) {
            xmlNode *port_element =
                fact_add_object(device_element, "port", json_array_get(json_object_get(device_object, "ports"), p));
            add_gid(port_element, port_gid(device->ports->pdata[p]));
            if (device->ports->pdata[p] == rail.port)
                xmlAddChild(facts, xmlDocCopyNode(port_element, facts->doc, 1));
        }
    }
}

static void add_port_roles(xmlNode *facts, const Situation *situation)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    g_ptr_array_add(nodes, (Node *)situation->node);
    for (unsigned i = 0; situation->kinds && i < situation->kinds->len; i++)
        g_ptr_array_add(nodes, situation->kinds->pdata[i]);
    g_autoptr(GPtrArray) roles = port_roles_of(nodes);
    FOR_EACH(const PortRole, role, roles) {
        xmlNode *element = fact_add(facts, "rail");
        g_autofree char *name =
            role->device && role->port > 0 ? g_strdup_printf("%s:%" PRId64, role->device, role->port) : NULL;
        fact_set_text(element, "name", name);
        fact_set_text(element, "device", role->device);
        fact_set_text(element, "link_layer", role->link_layer);
        fact_set_text(element, "role", role->role);
        fact_set_count(element, "outrun", role->outrun);
        fact_set_count(element, "everywhere", role->everywhere);
        fact_set_text(element, "host", role->host);
    }
}

static void add_library(xmlNode *facts, const Library *library)
{
    xmlNode *element = fact_add(facts, "mpi");
    fact_set_text(element, "name", library->name);
    fact_set_text(element, "family", library->family);
    fact_set_text(element, "version", library->version);
    fact_set_text(element, "prefix", library->prefix);
    FOR_EACH(const TextPair, fact, library->facts)
        fact_set_text(element, fact->name, fact->value);
}

static void add_job(xmlNode *facts, const Situation *situation)
{
    int64_t ranks = situation->ranks;
    int64_t ppn = situation->ppn;
    xmlNode *element = fact_add(facts, "job");
    fact_set_count(element, "ranks", ranks);
    fact_set_count(element, "ppn", ppn);
    fact_set_count(element, "nodes", (ranks + ppn - 1) / ppn);
    fact_set_count(element, "buffered_bytes", situation->buffered_bytes > 0 ? situation->buffered_bytes : UNKNOWN);
}

static void add_verdict(xmlNode *facts, const Verdict *verdict)
{
    xmlNode *element = fact_add(facts, "engine");
    fact_set_count(element, "eager_bytes", verdict->eager_bytes);
    fact_set_count(element, "cache_bytes", verdict->cache_bytes);
    fact_set_count(element, "read_bytes", verdict->read_bytes);
    fact_set_count(element, "write_bytes", verdict->write_bytes);
    fact_set_count(element, "write_is_faster", verdict->write_is_faster);
    FOR_EACH(const char, spec, verdict->queue_specs)
        fact_set_text(fact_add(element, "queues"), "spec", spec);
}

xmlDoc *situation_facts(const Situation *situation)
{
    xmlDoc *document = xmlNewDoc((const xmlChar *)"1.0");
    xmlNode *facts = xmlNewDocNode(document, NULL, (const xmlChar *)"facts", NULL);
    xmlDocSetRootElement(document, facts);
    add_node(facts, situation->knowledge, situation->node);
    if (situation->usual)
        add_usual(facts, situation->usual);
    if (situation->library) {
        add_library(facts, situation->library);
        add_port_roles(facts, situation);
    }
    if (situation->ranks > 0)
        add_job(facts, situation);
    if (situation->verdict)
        add_verdict(facts, situation->verdict);
    return document;
}
