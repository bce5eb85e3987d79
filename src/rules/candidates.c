#include "rules/candidates.h"

#define MAX_COMBINATIONS 20000

static void candidate_free(void *data)
{
    Candidate *candidate = data;
    advice_free(candidate->advice);
    g_strfreev(candidate->routes);
    g_free(candidate);
}

static const GPtrArray *knobs_of(const Scope *scope)
{
    return knowledge_entries(scope->situation->knowledge, "knob", scope->transport);
}

static TextMap *measured_choice(Scope *scope, const TextMap *base)
{
    TextMap *choice = base ? text_map_copy(base) : text_map_new();
    text_map_set_all(scope->variables, choice);
    scope_forget(scope);
    FOR_EACH(const Element, knob, knobs_of(scope)) {
        const Element *measured = element_child(knob, "measured");
        if (!measured || !scope_applies(scope, knob) || !scope_applies(scope, measured))
            continue;
        g_autofree char *value = scope_value(scope, measured);
        if (*value)
            text_map_set(choice, element_attribute(knob, "id"), value);
    }
    return choice;
}

TextMap *candidates_measured_choice(const Situation *situation, const char *transport, const TextMap *base,
                                    GError **error)
{
    g_autoptr(Scope) scope = scope_new(situation, transport);
    g_autoptr(TextMap) choice = measured_choice(scope, base);
    return scope_check(scope, error) ? g_steal_pointer(&choice) : NULL;
}

/* Multiplies the choices so far by one variable's options. Leaving it alone, at `start`, comes first. */
static void multiply(GPtrArray *choices, const char *variable, const char *start, const char *options)
{
    g_auto(GStrv) values = split_words(options);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    unsigned earlier = choices->len;
    for (char **value = values; *value && choices->len <= MAX_COMBINATIONS; value++) {
        if (g_strcmp0(*value, start) == 0 || !g_hash_table_add(seen, *value))
            continue;
        for (unsigned i = 0; i < earlier; i++) {
            TextMap *choice = text_map_copy(choices->pdata[i]);
            text_map_set(choice, variable, *value);
            g_ptr_array_add(choices, choice);
        }
    }
}

static void multiply_by_knob(Scope *scope, const Element *knob, const TextMap *measured, GPtrArray *choices)
{
    const char *id = element_attribute(knob, "id");
    g_autofree char *start = scope_value(scope, element_child(knob, "start"));
    g_autoptr(GString) options = g_string_new(text_map_get(measured, id));
    FOR_EACH_ELEMENT(option, knob, "option")
        if (scope_applies(scope, option)) {
            g_autofree char *values = scope_value(scope, option);
            g_string_append_printf(options, " %s", values);
        }
    multiply(choices, id, start, options->str);
}

/* The baseline, the engine's choice, then every combination. */
static GPtrArray *list_choices(Scope *scope, const CandidateRequest *request)
{
    GPtrArray *choices = g_ptr_array_new_with_free_func((GDestroyNotify)text_map_free);
    g_ptr_array_add(choices, text_map_copy(request->base));
    TextMap *measured = measured_choice(scope, request->base);
    scope_set_variable(scope, "wide", request->wide ? "1" : "0");
    FOR_EACH(const Element, knob, knobs_of(scope))
        if (scope_applies(scope, knob))
            multiply_by_knob(scope, knob, measured, choices);
    for (unsigned i = 0; request->varied && i < request->varied->len; i++) {
        const TextPair *parameter = request->varied->pdata[i];
        g_autofree char *variable = g_strconcat(OVERRIDE, parameter->name, NULL);
        multiply(choices, variable, NULL, parameter->value);
    }
    g_ptr_array_insert(choices, 1, measured);
    return choices;
}

/* Without a <route>, nothing is known, and each candidate is its own route. */
static char **routes_of(Scope *scope, const CandidateRequest *request, const char *settings)
{
    const GPtrArray *entries = knowledge_entries(scope->situation->knowledge, "route", scope->transport);
    char **routes = g_new0(char *, request->size_count + 1);
    for (size_t i = 0; i < request->size_count; i++) {
        char size[24];
        g_snprintf(size, sizeof size, "%" PRId64, request->sizes[i]);
        /* Only routes read $size, so the other values can stay cached. */
        text_map_set(scope->variables, "size", size);
        g_hash_table_remove(scope->cache, "size");
        GString *route = g_string_new(entries->len ? NULL : settings);
        FOR_EACH(const Element, entry, entries) {
            g_autofree char *part = scope_value(scope, entry);
            g_string_append_printf(route, "%s%s", route->len && *part ? " " : "", part);
        }
        /* What a varied parameter affects is unknown, so it may affect every size. */
        FOR_EACH(const TextPair, variable, scope->variables)
            if (g_str_has_prefix(variable->name, OVERRIDE))
                g_string_append_printf(route, " %s=%s", variable->name, variable->value);
        routes[i] = g_string_free(route, FALSE);
    }
    return routes;
}

GPtrArray *candidates_list(const CandidateRequest *request, GError **error)
{
    g_autoptr(Scope) scope = scope_new(request->situation, request->transport);
    g_autoptr(GPtrArray) choices = list_choices(scope, request);
    if (choices->len > MAX_COMBINATIONS) {
        fail(error, ERROR_INPUT, "the knobs of %s have more than %d combinations; give them fewer options",
             request->transport, MAX_COMBINATIONS);
        return NULL;
    }
    g_autoptr(GPtrArray) candidates = g_ptr_array_new_with_free_func(candidate_free);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH(const TextMap, choice, choices) {
        g_autoptr(Advice) advice = advisor_advise_in(scope, choice);
        g_autofree char *settings = text_map_describe(scope->settings);
        if ((candidates->len > 0 && findings_first_error(advice->findings)) ||
            !g_hash_table_add(seen, g_strdup(settings)))
            continue;
        Candidate *candidate = g_new(Candidate, 1);
        candidate->routes = routes_of(scope, request, settings);
        candidate->advice = g_steal_pointer(&advice);
        candidate->measured = choice == choices->pdata[1];
        g_ptr_array_add(candidates, candidate);
    }
    return scope_check(scope, error) ? g_steal_pointer(&candidates) : NULL;
}
