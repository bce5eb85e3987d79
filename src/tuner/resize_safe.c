#include "tuner/resize_safe.h"
#include "model/ini_section.h"
#include "rules/catalogue.h"

/* That of its result; else one that was proved on another class; else the library's first. NULL if it has none. */
static bool choose_transport(const Situation *own, const Kind *kind, const GPtrArray *kinds, bool between_nodes,
                             char **transport, GError **error)
{
    const Advice *result = kind_result(kind, between_nodes);
    if (result) {
        bool known = result->transport && knowledge_find(own->knowledge, "transport", NULL, result->transport);
        *transport = known ? g_strdup(result->transport) : NULL;
        return true;
    }
    g_auto(GStrv) possible = advisor_transports(own, between_nodes, error);
    if (!possible)
        return false;
    const char *chosen = possible[0];
    FOR_EACH(const Kind, other, kinds) {
        const Advice *proved = kind_result(other, between_nodes);
        if (proved && proved->transport && g_strv_contains((const char *const *)possible, proved->transport))
            chosen = proved->transport;
    }
    *transport = g_strdup(chosen);
    return true;
}

static bool all_have(const GPtrArray *kinds, bool between_nodes, const TextPair *pair)
{
    FOR_EACH(const Kind, kind, kinds) {
        const Advice *result = kind_result(kind, between_nodes);
        if (!result || g_strcmp0(text_map_get(result->choice, pair->name), pair->value) != 0)
            return false;
    }
    return true;
}

/* The remedies that any class needed on this transport, and the site's own values that all were tuned with. */
static TextMap *needed_choice(const Knowledge *knowledge, const GPtrArray *kinds, bool between_nodes,
                              const char *transport)
{
    TextMap *choice = text_map_new();
    FOR_EACH(const Kind, kind, kinds) {
        const Advice *result = kind_result(kind, between_nodes);
        if (!result || g_strcmp0(result->transport, transport) != 0)
            continue;
        FOR_EACH(const TextPair, pair, result->choice)
            if (knowledge_find(knowledge, "remedy", transport, pair->name) ||
                (g_str_has_prefix(pair->name, OVERRIDE) && all_have(kinds, between_nodes, pair)))
                text_map_set(choice, pair->name, pair->value);
    }
    return choice;
}

/* Classes that differ only in firmware, rate or CPU get the same from the rules. */
static char *describe_part(const Node *node, const char *transport)
{
    Rail rail = node_best_rail(node);
    g_autofree char *adapter =
        rail.port ? g_strdup_printf("%" PRId64 " %" PRId64 " %s %" PRId64 " %d %" PRId64, rail.device->vendor_id,
                                    rail.device->part_id, rail.device->name ? rail.device->name : "", rail.port->number,
                                    port_is_ethernet(rail.port), node_active_ports(node))
                  : NULL;
    return g_strconcat(transport ? transport : "", " ", adapter, NULL);
}

/* Ethernet comes first, since queues that connect there do so on InfiniBand too. */
static bool add_part(const Situation *situation, const Kind *kind, const GPtrArray *kinds, bool between_nodes,
                     GHashTable *done, GPtrArray *parts, GError **error)
{
    g_autoptr(Node) node = node_within(kind->node, situation->node);
    node->ram_bytes = situation->node->ram_bytes;
    Situation own = *situation;
    own.node = node;
    g_autofree char *transport = NULL;
    if (!choose_transport(&own, kind, kinds, between_nodes, &transport, error))
        return false;
    if (!g_hash_table_add(done, describe_part(node, transport)))
        return true;
    g_autoptr(TextMap) choice = transport ? needed_choice(own.knowledge, kinds, between_nodes, transport) : NULL;
    Advice *part = transport ? advisor_advise(&own, transport, choice, error) : advice_new(NULL);
    const Port *port = node_best_rail(node).port;
    if (part)
        g_ptr_array_insert(parts, port && port_is_ethernet(port) ? 0 : -1, part);
    return part != NULL;
}

static bool has_group(const Advice *advice, const char *group)
{
    FOR_EACH(const Setting, setting, advice->settings)
        if (g_strcmp0(setting->group, group) == 0)
            return true;
    return false;
}

/* What picks a transport or a port for one class would mislead another, and so needs the word of all. Anything else
 * stays unless another class wants another value. */
static bool holds_on_all(const Knowledge *knowledge, const Setting *setting, const GPtrArray *parts)
{
    const Element *entry = catalogue_entry(knowledge, setting->name);
    bool picks = entry && element_attribute(entry, "picks");
    FOR_EACH(const Advice, part, parts) {
        const Setting *other = advice_find(part, setting->name);
        if (other ? !g_str_equal(other->value, setting->value) : picks)
            return false;
    }
    return true;
}

/* Settings that must agree come whole from the first part that has any of them. */
static void join_part(const Knowledge *knowledge, Advice *whole, const Advice *part, const GPtrArray *parts)
{
    g_autoptr(Advice) kept = advice_new(NULL);
    kept->files = g_strdup(part->files);
    findings_add_all(kept->findings, part->findings);
    FOR_EACH(const Setting, setting, part->settings)
        if (!setting_is_ini(setting) &&
            (setting->group ? !has_group(whole, setting->group) : holds_on_all(knowledge, setting, parts)))
            advice_add(kept, setting);
    advice_merge(whole, kept);
    if (!whole->transport)
        whole->transport = g_strdup(part->transport);
    whole->pinned_bytes_per_node = MAX(whole->pinned_bytes_per_node, part->pinned_bytes_per_node);
    whole->queue_pairs_per_node = MAX(whole->queue_pairs_per_node, part->queue_pairs_per_node);
}

Advice *safe_advice(const Situation *situation, const GPtrArray *kinds, bool between_nodes, GError **error)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func((GDestroyNotify)advice_free);
    g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH(const Kind, kind, kinds)
        if (!add_part(situation, kind, kinds, between_nodes, done, parts, error))
            return NULL;
    Advice *whole = advice_new(NULL);
    whole->between_nodes = between_nodes;
    whole->ranks = situation->ranks;
    whole->ppn = situation->ppn;
    FOR_EACH(const Advice, part, parts)
        join_part(situation->knowledge, whole, part, parts);
    ini_join_sections(whole, parts);
    return whole;
}
