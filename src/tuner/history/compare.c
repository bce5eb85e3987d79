#include "tuner/history/compare.h"

const LibraryRecord *counterpart_in(const RunRecord *run, const Library *library)
{
    const LibraryRecord *found = NULL;
    int best = 0;
    FOR_EACH(const LibraryRecord, other, run->libraries) {
        int likeness = 2 * g_str_equal(other->library->name, library->name) +
                       (library->prefix && g_strcmp0(other->library->prefix, library->prefix) == 0);
        if (likeness > best) {
            best = likeness;
            found = other;
        }
    }
    return found;
}

static void compare_maps(Comparison *comparison, const char *topic, const char *subject, const TextMap *before,
                         const TextMap *after)
{
    FOR_EACH(const TextPair, pair, before)
        comparison_add_change(comparison, topic, subject, pair->name, pair->value, text_map_get(after, pair->name));
    FOR_EACH(const TextPair, pair, after)
        if (!text_map_get(before, pair->name))
            comparison_add_change(comparison, topic, subject, pair->name, NULL, pair->value);
}

static TextMap *library_facts(const Library *library)
{
    TextMap *facts = text_map_new();
    text_map_set(facts, "version", library->version);
    if (library->prefix)
        text_map_set(facts, "prefix", library->prefix);
    if (library->build)
        text_map_set(facts, "build", library->build);
    text_map_set_all(facts, library->facts);
    return facts;
}

static void compare_libraries(Comparison *comparison, const RunRecord *before, const RunRecord *after)
{
    FOR_EACH(const LibraryRecord, old, before->libraries)
        if (!counterpart_in(after, old->library))
            comparison_add_change(comparison, "libraries", old->library->name, "library", "present", NULL);
    FOR_EACH(const LibraryRecord, new, after->libraries) {
        const LibraryRecord *old = counterpart_in(before, new->library);
        if (!old) {
            comparison_add_change(comparison, "libraries", new->library->name, "library", NULL, "present");
            continue;
        }
        g_autoptr(TextMap) old_facts = library_facts(old->library);
        g_autoptr(TextMap) new_facts = library_facts(new->library);
        compare_maps(comparison, "libraries", new->library->name, old_facts, new_facts);
    }
}

/* One run gives all its classes the same settings. Empty if it gave none. */
static TextMap *advised_values(const LibraryRecord *library)
{
    TextMap *all = text_map_new();
    FOR_EACH(const ClassRecord, class, library->classes)
        FOR_EACH(const AdviceRecord, stored, class->advice) {
            const Advice *advice = stored->advice;
            g_autoptr(TextMap) values = advice_values(advice);
            text_map_set(all, advice->between_nodes ? "transport between nodes" : "transport within a node",
                         advice->transport ? advice->transport : OTHER_TRANSPORT);
            text_map_set_all(all, values);
        }
    return all;
}

static void compare_advice(Comparison *comparison, const RunRecord *before, const RunRecord *after)
{
    FOR_EACH(const LibraryRecord, new, after->libraries) {
        const LibraryRecord *old = counterpart_in(before, new->library);
        g_autoptr(TextMap) old_values = old ? advised_values(old) : text_map_new();
        g_autoptr(TextMap) new_values = advised_values(new);
        if (old_values->len > 0 && new_values->len > 0)
            compare_maps(comparison, "advice", new->library->name, old_values, new_values);
    }
}

static char *finding_key(const Finding *finding)
{
    return g_strjoin("\n", finding->id, severity_name(finding->severity), finding->subject, NULL);
}

/* Messages hold measured figures, so they do not count. */
static void add_lone_findings(Comparison *comparison, const Findings *own, const Findings *others, bool came)
{
    g_autoptr(GHashTable) shared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH(const Finding, finding, others)
        g_hash_table_add(shared, finding_key(finding));
    FOR_EACH(const Finding, finding, own) {
        g_autofree char *key = finding_key(finding);
        g_autofree char *text = g_strdup_printf("%s: %s", severity_name(finding->severity), finding->message);
        if (!g_hash_table_contains(shared, key))
            comparison_add_change(comparison, "findings", finding->subject, finding->id, came ? NULL : text,
                                  came ? text : NULL);
    }
}

/* A finding that the later run did not look for has not gone. Every command probes. */
static bool would_find_again(const RunRecord *before, const RunRecord *after)
{
    const char *kind = before->summary->kind;
    return run_is_done(after) && (g_str_equal(kind, "probe") || g_str_equal(kind, after->summary->kind)) &&
           (before->rails->len == 0 || after->rails->len > 0);
}

Comparison *compare_runs(const RunRecord *before, const RunRecord *after)
{
    Comparison *comparison = comparison_new();
    compare_nodes(comparison, before, after);
    /* A probe looks at no library, which does not mean that they are gone. */
    if (before->libraries->len > 0 && after->libraries->len > 0)
        compare_libraries(comparison, before, after);
    compare_advice(comparison, before, after);
    add_lone_findings(comparison, after->findings, before->findings, true);
    if (would_find_again(before, after))
        add_lone_findings(comparison, before->findings, after->findings, false);
    compare_speeds(comparison, before, after);
    return comparison;
}
