#include "rules/trial_rules.h"
#include "rules/catalogue.h"

static const Element *transport_entry(const Knowledge *knowledge, const char *transport)
{
    return knowledge_find(knowledge, "transport", NULL, transport);
}

static void add_settings(Scope *scope, const char *kind, Advice *settings)
{
    const Situation *situation = scope->situation;
    FOR_EACH_ELEMENT(set, transport_entry(situation->knowledge, scope->transport), kind) {
        const char *name = element_attribute(set, "name");
        g_autofree char *value = scope_value(scope, set);
        if (catalogue_has(situation->knowledge, situation->library, name) && scope_applies(scope, set))
            advice_set(settings, catalogue_scope(situation->knowledge, name), name, value, "");
    }
}

Advice *trial_rules_settings(const Situation *situation, const char *transport, bool forced, GError **error)
{
    g_autoptr(Scope) scope = scope_new(situation, transport);
    g_autoptr(Advice) settings = advice_new(transport);
    add_settings(scope, "reveal", settings);
    if (forced)
        add_settings(scope, "force", settings);
    return scope_check(scope, error) ? g_steal_pointer(&settings) : NULL;
}

static bool output_matches(const char *pattern, const char *output)
{
    return g_regex_match_simple(pattern, output, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

bool trial_rules_prove(const Knowledge *knowledge, const char *transport, const char *output)
{
    FOR_EACH_ELEMENT(proof, transport_entry(knowledge, transport), "proof") {
        const char *shown = element_attribute(proof, "shows");
        const char *absent = element_attribute(proof, "lacks");
        if ((shown && !output_matches(shown, output)) || (absent && output_matches(absent, output)))
            return false;
    }
    return true;
}

char *trial_rules_complaint(const Knowledge *knowledge, const char *output, GPtrArray *tolerated)
{
    FOR_EACH(const Element, complaint, knowledge_entries(knowledge, "complaint", NULL)) {
        g_autoptr(GRegex) pattern =
            g_regex_new(element_attribute(complaint, "shows"), G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        for (bool found = pattern && g_regex_match(pattern, output, 0, &match); found;
             found = g_match_info_next(match, NULL)) {
            g_autofree char *text = g_match_info_fetch(match, g_regex_get_capture_count(pattern) > 0);
            g_auto(GStrv) words = split_words(text);
            g_autofree char *line = g_strjoinv(" ", words);
            if (!tolerated || !g_ptr_array_find_with_equal_func(tolerated, line, g_str_equal, NULL))
                return g_steal_pointer(&line);
        }
    }
    return NULL;
}

bool trial_rules_remedy(const Situation *situation, const Trial *failed, bool forced, TextMap *choice, GError **error)
{
    g_autoptr(Scope) scope = scope_new(situation, failed->transport);
    advice_free(advisor_advise_in(scope, choice));
    g_autofree char *settings_before = text_map_describe(scope->settings);
    FOR_EACH(const Element, remedy, knowledge_entries(situation->knowledge, "remedy", failed->transport)) {
        const char *id = element_attribute(remedy, "id");
        g_autoptr(TextMap) remedied = text_map_copy(choice);
        text_map_set(remedied, id, "1");
        g_autoptr(Advice) after = advisor_advise_in(scope, remedied);
        g_autofree char *settings_after = text_map_describe(scope->settings);
        scope_set_variable(scope, "outcome", outcome_name(failed->outcome));
        scope_set_variable(scope, "detail", failed->detail ? failed->detail : "");
        scope_set_variable(scope, "output", failed->output ? failed->output : "");
        scope_set_variable(scope, "forced", forced ? "1" : "0");
        bool helps = !g_str_equal(settings_before, settings_after) && !findings_first_error(after->findings) &&
                     scope_applies(scope, remedy);
        if (!scope_check(scope, error))
            return false;
        if (helps) {
            text_map_set(choice, id, "1");
            return true;
        }
    }
    return false;
}

bool trial_rules_runs_beside(const Knowledge *knowledge, const char *transport, const char *local)
{
    return has_word(element_attribute(transport_entry(knowledge, transport), "beside"), local);
}

char **trial_rules_swept_queues(const Situation *situation, GError **error)
{
    g_autoptr(Scope) scope = scope_new(situation, NULL);
    g_autofree char *list = scope_value(scope, knowledge_find(situation->knowledge, "let", NULL, "swept-queues"));
    return scope_check(scope, error) ? split_words(list) : NULL;
}
