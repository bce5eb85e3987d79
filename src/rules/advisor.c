#include "rules/advisor.h"
#include "model/ini_section.h"
#include "rules/catalogue.h"

static bool joins_nodes(const Element *transport)
{
    return g_strcmp0(element_attribute(transport, "between"), "nodes") == 0;
}

char **advisor_transports(const Situation *situation, bool between_nodes, GError **error)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    FOR_EACH(const Element, transport, knowledge_entries(situation->knowledge, "transport", NULL)) {
        if (joins_nodes(transport) != between_nodes ||
            g_strcmp0(element_inherited(transport, "family"), situation->library->family) != 0)
            continue;
        g_autoptr(Scope) scope = scope_new(situation, element_attribute(transport, "id"));
        if (scope_applies(scope, transport))
            g_string_append_printf(ids, "%s ", scope->transport);
        if (!scope_check(scope, error))
            return NULL;
    }
    return split_words(ids->str);
}

/* The user's setting that keeps us from setting `name`: that one itself, or one that it must agree with. */
static const char *blocking_setting(const Situation *situation, const char *name)
{
    if (!situation->fixed)
        return NULL;
    const char *group = catalogue_group(situation->knowledge, name);
    FOR_EACH(const TextPair, own, situation->fixed)
        if (g_str_equal(own->name, name) ||
            (group && g_strcmp0(group, catalogue_group(situation->knowledge, own->name)) == 0))
            return own->name;
    return NULL;
}

/* Empty unless the rule changes something. If it does, all of its settings are written, since they belong together. */
static TextMap *values_of_rule(Scope *scope, const Element *rule, Advice *advice)
{
    const Situation *situation = scope->situation;
    TextMap *values = text_map_new();
    bool changes = false;
    FOR_EACH_ELEMENT(set, rule, "set") {
        g_autofree char *name = scope_expand(scope, set, element_attribute(set, "name"));
        if (!catalogue_has(situation->knowledge, situation->library, name) || !scope_applies(scope, set))
            continue;
        g_autofree char *value = scope_value(scope, set);
        const char *earlier = text_map_get(scope->settings, name);
        const char *now = earlier ? earlier : catalogue_current(situation->knowledge, situation->library, name);
        const char *own = blocking_setting(situation, name);
        if (own && !text_map_get(situation->fixed, name) && scope_test(scope, set, "essential"))
            own = NULL;
        bool differs = *value && g_strcmp0(value, now) != 0;
        if (own && differs && g_strcmp0(value, text_map_get(situation->fixed, name)) != 0)
            findings_add(advice->findings, "user-setting", SEVERITY_NOTE, own,
                         "You have set this, so it stays, and so do the settings that must agree with it.", NULL);
        if (own || !*value)
            continue;
        text_map_set(values, name, value);
        changes = changes || differs;
    }
    if (!changes)
        g_ptr_array_set_size(values, 0);
    return values;
}

static void apply_rule(Scope *scope, const Element *rule, Advice *advice)
{
    const Knowledge *knowledge = scope->situation->knowledge;
    g_autoptr(TextMap) values = values_of_rule(scope, rule, advice);
    FOR_EACH_ELEMENT(set, rule, "set") {
        g_autofree char *name = scope_expand(scope, set, element_attribute(set, "name"));
        const char *value = text_map_get(values, name);
        if (!value || !scope_applies(scope, set))
            continue;
        const char *own_reason = element_attribute(set, "because");
        g_autofree char *reason =
            own_reason ? scope_expand(scope, set, own_reason) : scope_value(scope, element_child(rule, "because"));
        const char *where = element_attribute(set, "scope");
        Setting *setting = advice_set(advice, where ? where : catalogue_scope(knowledge, name), name, value, reason);
        setting->basis = scope_test(scope, rule, "measured") ? BASIS_MEASURED : BASIS_RULE;
        setting->group = g_strdup(catalogue_group(knowledge, name));
        setting->agrees_with = catalogue_group_members(knowledge, scope->situation->library, setting->group);
    }
    text_map_set_all(scope->settings, values);
}

static void apply_overrides(Scope *scope, Advice *advice)
{
    FOR_EACH(const TextPair, variable, scope->variables) {
        const char *name = variable->name + strlen(OVERRIDE);
        if (!g_str_has_prefix(variable->name, OVERRIDE) || blocking_setting(scope->situation, name))
            continue;
        advice_set(advice, catalogue_scope(scope->situation->knowledge, name), name, variable->value,
                   "Given with --set, or the best of the values given with --vary.");
        text_map_set(scope->settings, name, variable->value);
    }
}

static Advice *apply_rules(Scope *scope)
{
    Advice *advice = advice_new(scope->transport);
    g_ptr_array_set_size(scope->settings, 0);
    scope_forget(scope);
    FOR_EACH(const Element, rule, knowledge_entries(scope->situation->knowledge, "rule", scope->transport))
        if (scope_applies(scope, rule))
            apply_rule(scope, rule, advice);
    apply_overrides(scope, advice);
    scope_forget(scope);
    return advice;
}

/* Each economy steps one variable through its values for as long as its condition holds. */
static Advice *economise(Scope *scope, Advice *advice)
{
    FOR_EACH(const Element, economy, knowledge_entries(scope->situation->knowledge, "economy", scope->transport)) {
        if (!scope_applies(scope, economy))
            continue;
        g_autofree char *list = scope_value(scope, economy);
        g_auto(GStrv) steps = split_words(list);
        for (char **step = steps; *step && scope_applies(scope, economy); step++) {
            scope_set_variable(scope, element_attribute(economy, "sets"), *step);
            advice_free(advice);
            advice = apply_rules(scope);
        }
    }
    return advice;
}

static bool sets_ini_key(const Knowledge *knowledge, const Element *rule)
{
    FOR_EACH_ELEMENT(set, rule, "set") {
        const char *where = element_attribute(set, "scope");
        if (g_str_equal(where ? where : catalogue_scope(knowledge, element_attribute(set, "name")), "ini"))
            return true;
    }
    return false;
}

/* A <let> that is marked `across` takes its least or its most among the kinds. */
static void take_extremes(Scope *scope, Scope *of_kind, const char *transport)
{
    FOR_EACH(const Element, let, knowledge_entries(scope->situation->knowledge, "let", transport)) {
        const char *across = element_attribute(let, "across");
        if (!across)
            continue;
        const char *name = element_attribute(let, "id");
        int64_t own = scope_count(of_kind, name);
        int64_t so_far = text_map_get(scope->variables, name) ? scope_count(scope, name) : UNKNOWN;
        g_autofree char *text = format_count(own);
        if (own != UNKNOWN && (so_far == UNKNOWN || (g_str_equal(across, "least") ? own < so_far : own > so_far)))
            scope_set_variable(scope, name, text);
    }
}

/* Gives the kind's own keys of the INI, and keeps `scope` within what the kind can do. */
static Advice *consult_kind(Scope *scope, const Node *kind, const TextMap *choice)
{
    Situation situation = *scope->situation;
    situation.node = kind;
    /* The weakest node has the ports of all kinds, which each would otherwise go through again. */
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    g_ptr_array_add(others, (Node *)scope->situation->node);
    situation.kinds = others;
    g_autoptr(Scope) own = scope_new(&situation, scope->transport);
    if (choice)
        text_map_set_all(own->variables, choice);
    Advice *keys = advice_new(scope->transport);
    FOR_EACH(const Element, rule, knowledge_entries(situation.knowledge, "rule", scope->transport))
        if (sets_ini_key(situation.knowledge, rule) && scope_applies(own, rule))
            apply_rule(own, rule, keys);
    apply_overrides(own, keys);
    scope_forget(own);
    take_extremes(scope, own, NULL);
    take_extremes(scope, own, scope->transport);
    if (!scope->mistake)
        scope->mistake = g_steal_pointer(&own->mistake);
    return keys;
}

Advice *advisor_advise_in(Scope *scope, const TextMap *choice)
{
    const Situation *situation = scope->situation;
    const Element *transport = knowledge_find(situation->knowledge, "transport", NULL, scope->transport);
    g_ptr_array_set_size(scope->variables, 0);
    if (choice)
        text_map_set_all(scope->variables, choice);
    g_ptr_array_set_size(scope->settings, 0);
    scope_forget(scope);
    g_autoptr(GPtrArray) sections = g_ptr_array_new_with_free_func((GDestroyNotify)advice_free);
    for (unsigned i = 0; situation->kinds && i < situation->kinds->len; i++)
        g_ptr_array_add(sections, consult_kind(scope, situation->kinds->pdata[i], choice));
    Advice *advice = economise(scope, apply_rules(scope));
    if (sections->len > 0)
        ini_join_sections(advice, sections);
    if (choice)
        text_map_set_all(advice->choice, choice);
    advice->between_nodes = joins_nodes(transport);
    advice->files = g_strdup(element_attribute(transport, "files"));
    advice->ranks = situation->ranks;
    advice->ppn = situation->ppn;
    advice->pinned_bytes_per_node = scope_count(scope, "pinned-per-node");
    advice->queue_pairs_per_node = scope_count(scope, "queue-pairs-per-node");
    scope_run_checks(scope, situation->library->name, advice->findings);
    return advice;
}

Advice *advisor_advise(const Situation *situation, const char *transport, const TextMap *choice, GError **error)
{
    g_autoptr(Scope) scope = scope_new(situation, transport);
    g_autoptr(Advice) advice = advisor_advise_in(scope, choice);
    return scope_check(scope, error) ? g_steal_pointer(&advice) : NULL;
}
