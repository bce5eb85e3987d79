#include "rules/diagnosis.h"

#include "model/host_list.h"
#include "model/sighting.h"
#include "rules/catalogue.h"
#include "rules/fact.h"
#include "rules/scope.h"

enum { MOST_SUBJECT_BYTES = 300 };

typedef struct {
    const GPtrArray *sightings;
    Node *node; /* a log tells too little of one, so it stays empty */
    Situation situation;
    Scope *scope;
    xmlNode *facts;
    Findings *findings;
} Diagnosis;

/* The sightings behind one cause, added up. */
typedef struct {
    GHashTable *hosts;
    GHashTable *peers;
    const Sighting *earliest;
    bool sampled;
} Support;

static void add_sighting(xmlNode *parent, const GPtrArray *sightings, unsigned index)
{
    const Sighting *sighting = sightings->pdata[index];
    xmlNode *element = fact_add(parent, sighting->signature->id);
    FOR_EACH(const TextPair, field, sighting->fields)
        fact_set_text(element, field->name, field->value);
    fact_set_count(element, "index", index);
    fact_set_count(element, "first", sighting->first);
    fact_set_count(element, "count", sighting->count);
}

static void begin(Diagnosis *diagnosis, Knowledge *knowledge, const GPtrArray *sightings, const Library *library)
{
    diagnosis->sightings = sightings;
    diagnosis->node = node_new(NULL);
    diagnosis->situation = (Situation){.knowledge = knowledge, .node = diagnosis->node, .library = library};
    diagnosis->scope = scope_new(&diagnosis->situation, NULL);
    diagnosis->facts = scope_facts(diagnosis->scope);
    diagnosis->findings = findings_new();
    xmlNode *log = fact_add(diagnosis->facts, "log");
    for (unsigned i = 0; i < sightings->len; i++)
        add_sighting(log, sightings, i);
}

static void end(Diagnosis *diagnosis)
{
    findings_free(diagnosis->findings);
    scope_free(diagnosis->scope);
    node_free(diagnosis->node);
}

static char *variable(Scope *scope, const char *name)
{
    return scope_value(scope, knowledge_find(scope->situation->knowledge, "let", NULL, name));
}

Library *diagnosis_library(Knowledge *knowledge, const GPtrArray *sightings)
{
    Diagnosis diagnosis;
    begin(&diagnosis, knowledge, sightings, NULL);
    g_autofree char *family = variable(diagnosis.scope, "log-family");
    g_autofree char *version = variable(diagnosis.scope, "log-version");
    end(&diagnosis);
    return *family && *version ? library_new(family, version) : NULL;
}

static void add_counts(void *name, void *count, void *sum)
{
    name_counts_add(sum, name, GPOINTER_TO_SIZE(count));
}

static char *fold_names(GHashTable *counts)
{
    g_autofree const char **names = (const char **)g_hash_table_get_keys_as_array(counts, NULL);
    char *list = hosts_fold(names);
    if (strlen(list) <= MOST_SUBJECT_BYTES)
        return list;
    g_autofree char *whole = list;
    const char *comma = g_strrstr_len(whole, MOST_SUBJECT_BYTES, ",");
    whole[comma ? comma - whole : MOST_SUBJECT_BYTES] = 0;
    return g_strdup_printf("%s,... (%u in all)", whole, g_hash_table_size(counts));
}

/* More than half of the messages point at a suspect, or a fair share and far more than at any other peer. */
static bool stands_out(size_t most, size_t second, size_t total)
{
    return 2 * most > total || (5 * most >= total && most >= 3 * second);
}

static void describe_peers(xmlNode *seen, GHashTable *peers)
{
    size_t total = 0;
    size_t most = 0;
    size_t second = 0;
    const char *suspect = NULL;
    GHashTableIter each;
    g_hash_table_iter_init(&each, peers);
    for (void *name = NULL, *count = NULL; g_hash_table_iter_next(&each, &name, &count);) {
        total += GPOINTER_TO_SIZE(count);
        suspect = GPOINTER_TO_SIZE(count) > most ? name : suspect;
        second = MAX(second, MIN(most, GPOINTER_TO_SIZE(count)));
        most = MAX(most, GPOINTER_TO_SIZE(count));
    }
    if (total == 0)
        return;
    g_autofree char *list = fold_names(peers);
    fact_set_text(seen, "peers", list);
    fact_set_count(seen, "pointing", (int64_t)total);
    if (stands_out(most, second, total)) {
        fact_set_text(seen, "suspect", suspect);
        fact_set_count(seen, "at_suspect", (int64_t)most);
    }
}

static void gather(const Diagnosis *diagnosis, char *const *indexes, Support *support, xmlNode *seen)
{
    for (; *indexes; indexes++) {
        unsigned index = (unsigned)g_ascii_strtoull(*indexes, NULL, 10);
        if (index >= diagnosis->sightings->len) /* a site's `evidence` can give any text */
            continue;
        const Sighting *sighting = diagnosis->sightings->pdata[index];
        add_sighting(seen, diagnosis->sightings, index);
        g_hash_table_foreach(sighting->hosts, add_counts, support->hosts);
        g_hash_table_foreach(sighting->peers, add_counts, support->peers);
        support->earliest = support->earliest ? support->earliest : sighting;
        support->sampled = support->sampled || sighting->sampled;
    }
    fact_set_count(seen, "hosts", g_hash_table_size(support->hosts));
    fact_set_count(seen, "sampled", support->sampled);
    describe_peers(seen, support->peers);
}

/* The first finding so far that this cause follows from. A note explains nothing. */
static Finding *root_of(const Diagnosis *diagnosis, const Element *cause)
{
    FOR_EACH(Finding, finding, diagnosis->findings)
        if (finding->severity != SEVERITY_NOTE && has_word(element_attribute(cause, "follows"), finding->id))
            return finding;
    return NULL;
}

static void add_settings(Scope *scope, const Element *cause, Finding *finding)
{
    const Situation *situation = scope->situation;
    FOR_EACH_ELEMENT(set, cause, "set") {
        const char *name = element_attribute(set, "name");
        if (!scope_applies(scope, set) ||
            (situation->library && !catalogue_has(situation->knowledge, situation->library, name)))
            continue;
        g_autofree char *value = scope_value(scope, set);
        if (*value)
            text_map_set(finding->settings, name, value);
    }
    if (finding->settings->len > 0) {
        g_autofree char *fix = finding->fix;
        g_autofree char *settings = text_map_describe(finding->settings);
        finding->fix = g_strdup_printf("%s Settings: %s", fix, settings);
    }
}

static void report(Diagnosis *diagnosis, const Element *cause, const Support *support)
{
    Scope *scope = diagnosis->scope;
    const char *id = element_attribute(cause, element_attribute(cause, "finding") ? "finding" : "id");
    g_autofree char *severity_text = scope_expand(scope, cause, element_attribute(cause, "severity"));
    Severity severity = severity_from_name(severity_text);
    Finding *root = root_of(diagnosis, cause);
    if (root) { /* the root takes the blame */
        root->severity = MIN(root->severity, severity);
        severity = SEVERITY_NOTE;
    }
    scope_set_variable(scope, "root", root ? root->id : "");
    g_autofree char *own = scope_value(scope, element_child(cause, "message"));
    g_autofree char *remarks = variable(scope, "remarks");
    g_autofree char *message = g_strconcat(own, *remarks ? " " : "", remarks, NULL);
    g_autofree char *fix = root ? NULL : scope_value(scope, element_child(cause, "fix"));
    g_autofree char *hosts = fold_names(support->hosts);
    Finding *finding = findings_add_at(diagnosis->findings, support->earliest ? support->earliest->place : NULL, id,
                                       severity, hosts, message, fix);
    if (!root)
        add_settings(scope, cause, finding);
    xmlNode *found = fact_add(diagnosis->facts, "found");
    fact_set_text(found, "id", id);
    fact_set_text(found, "severity", severity_name(severity));
}

static void consider(Diagnosis *diagnosis, const Element *cause)
{
    Scope *scope = diagnosis->scope;
    const char *evidence = element_attribute(cause, "evidence");
    g_autofree char *query = evidence ? g_strdup_printf("{join((%s)/@index, ' ')}", evidence) : g_strdup("");
    g_autofree char *list = scope_expand(scope, cause, query);
    if (evidence && !*list)
        return;
    g_auto(GStrv) indexes = split_words(list);
    g_autoptr(GHashTable) hosts = name_counts_new();
    g_autoptr(GHashTable) peers = name_counts_new();
    Support support = {.hosts = hosts, .peers = peers};
    xmlNode *seen = fact_add(diagnosis->facts, "seen");
    gather(diagnosis, indexes, &support, seen);
    scope_forget(scope);
    if (scope_applies(scope, cause))
        report(diagnosis, cause, &support);
    scope_forget(scope); /* its variables may hold parts of `seen` */
    xmlUnlinkNode(seen);
    xmlFreeNode(seen);
}

static int stage_of(const Element *cause)
{
    const char *stage = element_inherited(cause, "stage");
    return stage ? (int)g_ascii_strtoll(stage, NULL, 10) : 0;
}

static int compare_stages(const void *a, const void *b)
{
    return stage_of(*(const Element *const *)a) - stage_of(*(const Element *const *)b);
}

bool diagnosis_run(Knowledge *knowledge, const GPtrArray *sightings, const Library *library, Findings *findings,
                   GError **error)
{
    g_autoptr(GPtrArray) causes = g_ptr_array_new();
    FOR_EACH(Element, cause, knowledge_entries(knowledge, "cause", NULL))
        if (element_child(cause, "message"))
            g_ptr_array_add(causes, cause);
    g_ptr_array_sort(causes, compare_stages);
    Diagnosis diagnosis;
    begin(&diagnosis, knowledge, sightings, library);
    FOR_EACH(const Element, cause, causes)
        consider(&diagnosis, cause);
    bool ok = scope_check(diagnosis.scope, error);
    if (ok)
        findings_add_all(findings, diagnosis.findings);
    end(&diagnosis);
    return ok;
}
