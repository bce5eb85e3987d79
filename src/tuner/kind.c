#include "tuner/kind.h"
#include "model/ini_section.h"

static void kind_free(void *data)
{
    Kind *kind = data;
    g_free(kind->name);
    node_free(kind->node);
    advice_free(kind->fabric);
    advice_free(kind->local);
    g_free(kind);
}

GPtrArray *kinds_of(const GPtrArray *groups)
{
    GPtrArray *kinds = g_ptr_array_new_with_free_func(kind_free);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH(const NodeGroup, group, groups) {
        Kind *kind = g_hash_table_lookup(by_name, group->node_class);
        if (!kind) {
            kind = g_new0(Kind, 1);
            kind->name = g_strdup(group->node_class);
            g_ptr_array_add(kinds, kind);
            g_hash_table_insert(by_name, kind->name, kind);
        }
        g_autoptr(Node) earlier = kind->node;
        kind->node = node_within(earlier ? earlier : group->weakest, group->weakest);
        kind->size += group->size;
    }
    return kinds;
}

GPtrArray *kinds_nodes(const GPtrArray *kinds)
{
    GPtrArray *nodes = g_ptr_array_new();
    FOR_EACH(const Kind, kind, kinds)
        g_ptr_array_add(nodes, kind->node);
    return nodes;
}

bool kinds_mix_link_layers(const GPtrArray *kinds)
{
    bool ethernet = false;
    bool infiniband = false;
    FOR_EACH(const Kind, kind, kinds) {
        const Port *port = node_best_rail(kind->node).port;
        ethernet = ethernet || (port && port_is_ethernet(port));
        infiniband = infiniband || (port && port->link_layer && !port_is_ethernet(port));
    }
    return ethernet && infiniband;
}

const Advice *kind_result(const Kind *kind, bool between_nodes)
{
    return between_nodes ? kind->fabric : kind->local;
}

static bool agree(const Advice *a, const Advice *b)
{
    return g_strcmp0(a->transport, b->transport) == 0 && text_map_equal(a->choice, b->choice);
}

static double worth(Gain gain)
{
    return gain_is_confirmed(gain) ? gain.median : 0;
}

/* A class that ran with other values confirms nothing about these. */
static void claim_no_more_than(Advice *common, const Advice *other)
{
    FOR_EACH(Setting, setting, common->settings) {
        if (setting_is_ini(setting))
            continue;
        const Setting *same = advice_find(other, setting->name);
        if (same && g_str_equal(same->value, setting->value)) {
            setting->basis = MIN(setting->basis, same->basis);
        } else {
            setting->basis = BASIS_RULE;
            common->confirmed_ranks = UNKNOWN;
        }
    }
    if (worth(other->gain) < worth(common->gain))
        common->gain = other->gain;
    common->confirmed_ranks = MIN(common->confirmed_ranks, other->confirmed_ranks);
    common->confirmed_ppn = MIN(common->confirmed_ppn, other->confirmed_ppn);
}

Advice *kinds_common_result(const GPtrArray *kinds, bool between_nodes)
{
    g_autoptr(GPtrArray) results = g_ptr_array_new();
    FOR_EACH(const Kind, kind, kinds) {
        const Advice *result = kind_result(kind, between_nodes);
        if (!result || (results->len > 0 && !agree(results->pdata[0], result)))
            return NULL;
        g_ptr_array_add(results, (Advice *)result);
    }
    Advice *common = results->len > 0 ? advice_copy(results->pdata[0]) : NULL;
    if (results->len <= 1)
        return common;
    FOR_EACH(const Advice, result, results)
        claim_no_more_than(common, result);
    ini_join_sections(common, results);
    return common;
}
