#include "rules/running.h"

#include "model/host_list.h"
#include "model/json.h"
#include "rules/adapters.h"
#include "rules/fact.h"
#include "rules/running_differences.h"
#include "rules/scope.h"

/* The rules stand under this name, as a transport's do, and so apart from the checks of idle nodes. */
#define RULES "running"

char *running_settings_pattern(Knowledge *knowledge, GError **error)
{
    g_autoptr(Node) node = node_new(NULL);
    Situation situation = {.knowledge = knowledge, .node = node};
    g_autoptr(Scope) scope = scope_new(&situation, RULES);
    const Element *let = knowledge_find(knowledge, "let", RULES, "setting-names");
    g_autofree char *pattern = scope_value(scope, let);
    if (!scope_check(scope, error))
        return NULL;
    /* An empty pattern would match every name. */
    return *pattern ? g_steal_pointer(&pattern) : g_strdup("(?!)");
}

static void subtract_counters(const Knowledge *knowledge, json_t *look)
{
    json_t *before = json_object_get(look, "before");
    json_t *after = json_object_get(look, "after");
    g_autoptr(json_t) first = json_pack("[O]", before);
    g_autoptr(json_t) last = json_pack("[O]", after);
    json_object_set_new(look, "rdma_bytes", json_from_count(adapters_bytes_sent(knowledge, first, last)));
    json_t *grew = json_object();
    const char *name = NULL;
    json_t *count = NULL;
    json_object_foreach(before, name, count) {
        int64_t growth = json_get_count(after, name) - json_integer_value(count);
        if (growth > 0)
            json_object_set_new(grew, name, json_integer(growth));
    }
    json_object_set_new(look, "grew", grew);
    json_object_del(look, "before");
    json_object_del(look, "after");
}

static void add_look(xmlNode *facts, const Knowledge *knowledge, json_t *look)
{
    xmlNode *element = fact_add_object(facts, "look", look);
    const char *name = NULL;
    json_t *count = NULL;
    json_object_foreach(json_object_get(look, "grew"), name, count) {
        const Element *fault = knowledge_find(knowledge, "link-error", NULL, name);
        g_autoptr(json_t) counter = json_pack("{s:s,s:O,s:s?}", "name", name, "by", count, "link_fault_at",
                                              element_attribute(fault, "voids-at"));
        fact_add_object(element, "grew", counter);
    }
}

static void add_facts(xmlNode *facts, const Knowledge *knowledge, json_t *looks, double seconds)
{
    g_autoptr(json_t) launches = json_object();
    g_autoptr(json_t) with_ranks = json_array();
    size_t index = 0;
    json_t *look = NULL;
    json_array_foreach(looks, index, look) {
        subtract_counters(knowledge, look);
        json_object_update(launches, json_object_get(look, "launches"));
        json_object_del(look, "launches");
        add_look(facts, knowledge, look);
        if (json_get_count(look, "ranks") > 0)
            json_array_append(with_ranks, look);
    }
    g_autoptr(json_t) watch = json_pack("{s:I,s:I}", "milliseconds", (json_int_t)(seconds * 1000), "launches",
                                        (json_int_t)json_object_size(launches));
    fact_add_object(facts, "watch", watch);
    running_differences_add(facts, with_ranks);
}

/* The launcher picks the cure for a low limit, so it is that of the ranks with the lowest. */
static const char *launcher_of_lowest_limit(const json_t *looks)
{
    const char *launcher = NULL;
    int64_t lowest = UNLIMITED;
    for (size_t i = 0; i < json_array_size(looks); i++) {
        const json_t *look = json_array_get(looks, i);
        int64_t limit = json_get_count(look, "memlock_bytes");
        if (limit != UNKNOWN && limit < lowest) {
            lowest = limit;
            launcher = json_get_text(look, "launcher");
        }
    }
    return launcher;
}

/* The variable of a finding's name holds what it is about. */
static char *subject_of(Scope *scope, const Finding *finding)
{
    const Element *let = knowledge_find(scope->situation->knowledge, "let", RULES, finding->id);
    if (!let)
        return g_strdup("");
    g_autofree char *template = g_strdup_printf("{join($%s/@host, ' ')}", finding->id);
    g_autofree char *list = scope_expand(scope, let, template);
    g_auto(GStrv) hosts = split_words(list);
    return hosts_fold((const char *const *)hosts);
}

bool running_judge(Knowledge *knowledge, json_t *looks, double seconds, Findings *findings, GError **error)
{
    g_autoptr(Node) node = node_new(NULL);
    node->launcher = g_strdup(launcher_of_lowest_limit(looks));
    Situation situation = {.knowledge = knowledge, .node = node};
    g_autoptr(Scope) scope = scope_new(&situation, RULES);
    add_facts(scope_facts(scope), knowledge, looks, seconds);
    xmlXPathOrderDocElems(scope->xpath->doc); /* or sorting a set of nodes walks all their siblings */
    g_autofree char *lost = g_strdup_printf("%d", findings_first_error(findings) != NULL);
    scope_set_variable(scope, "nodes-lost", lost);

    g_autoptr(Findings) found = findings_new();
    scope_run_checks(scope, "", found);
    FOR_EACH(const Finding, finding, found) {
        g_autofree char *subject = subject_of(scope, finding);
        findings_add(findings, finding->id, finding->severity, subject, finding->message, finding->fix);
    }
    return scope_check(scope, error);
}
