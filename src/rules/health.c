#include "rules/health.h"

#include "model/tally.h"
#include "rules/link_errors.h"
#include "rules/scope.h"
#include "rules/usual.h"

/* What picks a node's rail, its adapter's entry and its peers, whether or not a check names it. */
#define ALWAYS_READ "devices ports vendor_id part_id model state link_layer rate_mbps"

static void add_attributes_read(GHashTable *names, const GPtrArray *entries)
{
    g_autoptr(GRegex) attribute = g_regex_new("(?:@|attribute::)(\\w+)", G_REGEX_RAW, 0, NULL);
    xmlBuffer *source = xmlBufferCreate();
    FOR_EACH(Element, entry, entries)
        xmlNodeDump(source, entry->doc, entry, 0, 0);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(attribute, (const char *)xmlBufferContent(source), 0, &match);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL))
        g_hash_table_add(names, g_match_info_fetch(match, 1));
    xmlBufferFree(source);
}

static GHashTable *facts_read(const Knowledge *knowledge)
{
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(GStrv) always = split_words(ALWAYS_READ);
    for (char **name = always; *name; name++)
        g_hash_table_add(names, g_strdup(*name));
    add_attributes_read(names, knowledge_entries(knowledge, "check", NULL));
    add_attributes_read(names, knowledge_entries(knowledge, "let", NULL));
    return names;
}

static void append_gid_key(const Gid *gid, GString *key)
{
    if (gid)
        g_string_append_printf(key, "%d\t%s\t%s", gid_has_default_prefix(gid), gid->type ? gid->type : "",
                               gid->netdev ? gid->netdev : "");
    g_string_append_c(key, '\n');
}

/* Equal for nodes that the checks cannot tell apart. */
static char *key_of(const Node *node, GHashTable *names)
{
    GString *key = g_string_new(NULL);
    Node rounded = *node; /* nodes that are alike differ by a few pages of RAM */
    if (node->ram_bytes > GIB)
        rounded.ram_bytes /= GIB;
    node_append_key(&rounded, names, key);
    FOR_EACH(const Device, device, node->devices)
        FOR_EACH(const Port, port, device->ports)
            append_gid_key(port_gid(port), key);
    return g_string_free(key, FALSE);
}

static Findings *judge(Knowledge *knowledge, const Census *census, const Node *node, GError **error)
{
    g_autoptr(TextMap) usual = census_usual(census, node);
    Situation situation = {.knowledge = knowledge, .node = node, .usual = usual};
    g_autoptr(Scope) scope = scope_new(&situation, NULL);
    g_autoptr(Findings) findings = findings_new();
    scope_run_checks(scope, NULL, findings);
    return scope_check(scope, error) ? g_steal_pointer(&findings) : NULL;
}

bool health_check_nodes(Knowledge *knowledge, const GPtrArray *nodes, Findings *findings, GError **error)
{
    g_autoptr(GHashTable) names = facts_read(knowledge);
    g_autoptr(Census) census = census_take(nodes);
    g_autoptr(GHashTable) judged =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)findings_free);
    g_autoptr(Tally) tally = tally_new();
    FOR_EACH(const Node, node, nodes) {
        g_autofree char *key = key_of(node, names);
        Findings *own = g_hash_table_lookup(judged, key);
        if (!own) {
            if (!(own = judge(knowledge, census, node, error)))
                return false;
            g_hash_table_insert(judged, g_steal_pointer(&key), own);
        }
        FOR_EACH(const Finding, finding, own)
            tally_add(tally, node, finding->id, finding->severity, finding->message, finding->fix);
    }
    tally_report(tally, findings);
    link_errors_check(knowledge, nodes, findings);
    return true;
}
