#include "model/finding.h"
#include "model/json.h"

static const char *const severity_names[] = {"error", "warning", "note"};

static void finding_free(void *data)
{
    Finding *finding = data;
    g_free(finding->id);
    g_free(finding->subject);
    g_free(finding->message);
    g_free(finding->fix);
    g_free(finding->place);
    text_map_free(finding->settings);
    g_clear_pointer(&finding->known, g_hash_table_unref);
    g_free(finding);
}

Findings *findings_new(void)
{
    return g_ptr_array_new_with_free_func(finding_free);
}

void findings_free(Findings *findings)
{
    if (findings)
        g_ptr_array_unref(findings);
}

Finding *findings_add(Findings *findings, const char *id, Severity severity, const char *subject, const char *message,
                      const char *fix)
{
    return findings_add_at(findings, NULL, id, severity, subject, message, fix);
}

static unsigned hash_finding(const void *data)
{
    const Finding *finding = data;
    return g_str_hash(finding->subject) + 31 * g_str_hash(finding->message) +
           (finding->place ? 961 * g_str_hash(finding->place) : 0);
}

static gboolean are_same(const void *first, const void *second)
{
    const Finding *a = first;
    const Finding *b = second;
    return g_str_equal(a->id, b->id) && g_str_equal(a->subject, b->subject) && g_str_equal(a->message, b->message) &&
           g_strcmp0(a->place, b->place) == 0;
}

static GHashTable *known_in(const Findings *findings)
{
    const Finding *last = findings->len ? findings->pdata[findings->len - 1] : NULL;
    if (last && last->known)
        return g_hash_table_ref(last->known);
    GHashTable *known = g_hash_table_new(hash_finding, are_same);
    FOR_EACH(Finding, finding, findings)
        g_hash_table_add(known, finding);
    return known;
}

Finding *findings_add_at(Findings *findings, const char *place, const char *id, Severity severity, const char *subject,
                         const char *message, const char *fix)
{
    subject = subject ? subject : "";
    g_autoptr(GHashTable) known = known_in(findings);
    Finding wanted = {.id = (char *)id, .subject = (char *)subject, .message = (char *)message, .place = (char *)place};
    Finding *earlier = g_hash_table_lookup(known, &wanted);
    if (earlier)
        return earlier;
    Finding *finding = g_new(Finding, 1);
    *finding = (Finding){
        g_strdup(id),   severity,        g_strdup(subject),       g_strdup(message), g_strdup(fix ? fix : ""),
        text_map_new(), g_strdup(place), g_hash_table_ref(known),
    };
    g_hash_table_add(known, finding);
    g_ptr_array_add(findings, finding);
    return finding;
}

void findings_add_all(Findings *findings, const Findings *from)
{
    FOR_EACH(const Finding, finding, from) {
        Finding *copy = findings_add_at(findings, finding->place, finding->id, finding->severity, finding->subject,
                                        finding->message, finding->fix);
        text_map_set_all(copy->settings, finding->settings);
    }
}

const Finding *findings_first_error(const Findings *findings)
{
    FOR_EACH(const Finding, finding, findings)
        if (finding->severity == SEVERITY_ERROR)
            return finding;
    return NULL;
}

static int compare_severities(const void *a, const void *b)
{
    return (int)(*(Finding *const *)a)->severity - (int)(*(Finding *const *)b)->severity;
}

void findings_sort(Findings *findings)
{
    g_ptr_array_sort(findings, compare_severities);
}

json_t *findings_to_json(const Findings *findings)
{
    json_t *list = json_array();
    FOR_EACH(const Finding, finding, findings)
        json_array_append_new(
            list, json_pack("{ss ss so so so so so}", "id", finding->id, "severity", severity_name(finding->severity),
                            "subject", json_from_text(finding->subject), "message", json_from_text(finding->message),
                            "fix", json_from_text(finding->fix), "settings", text_map_to_json(finding->settings),
                            "place", json_from_text(finding->place)));
    return list;
}

const char *severity_name(Severity severity)
{
    return severity_names[severity];
}

Severity severity_from_name(const char *name)
{
    return (Severity)name_index(name, severity_names, G_N_ELEMENTS(severity_names), SEVERITY_NOTE);
}
