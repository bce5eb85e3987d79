/* Judges a value by its parameter's type, and against the known pitfalls. */
#include "rules/parameter_value.h"
#include "model/queue_spec.h"
#include "model/version.h"
#include "rules/catalogue.h"

enum { FLAG_SEND = 1, FLAG_PUT = 2, FLAG_GET = 4 };

Finding *judged_report(const Judged *judged, const char *id, Severity severity, const char *fix, const char *format,
                       ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return findings_add_at(judged->findings, judged->place, id, severity, judged->name, message, fix);
}

bool judged_in(const Judged *judged, const char *ranges)
{
    return ranges && version_in(judged->version, ranges);
}

static void check_queues(const Judged *judged)
{
    QueueSpec spec;
    g_autoptr(GError) cause = NULL;
    if (!queue_spec_parse(judged->value, &spec, &cause)) {
        judged_report(judged, "queue-spec-invalid", SEVERITY_ERROR,
                      "Write each queue as P or S, size, count, low watermark and window, such as "
                      "P,128,256,192,128:S,65536,256,128,32.",
                      "Open MPI refuses or misreads this: %s.", cause->message);
        return;
    }
    for (size_t i = 0; i < spec.count; i++) {
        const Queue *queue = &spec.queues[i];
        if (queue->kind == QUEUE_PER_PEER && queue->window < queue->count - queue->low)
            judged_report(judged, "queue-window-small", SEVERITY_WARNING, "Raise the window or the low watermark.",
                          "Queue %zu has a credit window of %" PRId64 ", below its count less its low watermark "
                          "(%" PRId64 "). Open MPI warns of that in every job.",
                          i + 1, queue->window, queue->count - queue->low);
    }
}

static uint64_t named_flags(const char *value)
{
    g_autofree char *names = g_strdelimit(g_ascii_strdown(value, -1), ",", ' ');
    return (has_word(names, "send") ? FLAG_SEND : 0) | (has_word(names, "put") ? FLAG_PUT : 0) |
           (has_word(names, "get") ? FLAG_GET : 0);
}

static void check_flags(const Judged *judged)
{
    bool named = g_ascii_isalpha(*judged->value) && !judged_in(judged, "1-2.0");
    if (named)
        parameter_check_choice(judged);
    else
        parameter_check_number(judged);
    uint64_t flags = named ? named_flags(judged->value) : g_ascii_strtoull(judged->value, NULL, 0);
    if (!judged_in(judged, "2.0-") || flags & FLAG_SEND || !(flags & (FLAG_PUT | FLAG_GET)))
        return;
    g_autofree char *mended =
        named ? g_strconcat("send,", judged->value, NULL) : g_strdup_printf("%" PRIu64, flags | FLAG_SEND);
    g_autofree char *fix = g_strdup_printf("Write %s.", mended);
    Finding *finding = judged_report(judged, "flags-without-send", SEVERITY_WARNING, fix,
                                     "'%s' lacks the send bit, without which %s sends nothing over this transport.",
                                     judged->value, judged->reader);
    text_map_set(finding->settings, judged->name, mended);
}

static void check_pitfalls(const Judged *judged)
{
    const char *version = catalogue_likely_version(judged->entry, judged->library);
    FOR_EACH(const Element, pitfall, knowledge_entries(judged->knowledge, "pitfall", NULL)) {
        const char *versions = element_attribute(pitfall, "versions");
        if (!has_word(element_attribute(pitfall, "of"), judged->name) || (versions && !version_in(version, versions)) ||
            !g_regex_match_simple(element_attribute(pitfall, "shows"), judged->value, G_REGEX_RAW, 0))
            continue;
        g_auto(GStrv) words = split_words(element_text(pitfall));
        g_autofree char *message = g_strjoinv(" ", words);
        judged_report(judged, element_attribute(pitfall, "id"),
                      severity_from_name(element_attribute(pitfall, "severity")), element_attribute(pitfall, "fix"),
                      "%s", message);
    }
}

void parameter_check_value(const Judged *judged)
{
    /* What a shell would still expand is not known. */
    if (!judged->entry || !judged->value || !*judged->value || strpbrk(judged->value, "$`"))
        return;
    const char *type = element_inherited(judged->entry, "type");
    if (g_strcmp0(type, "queues") == 0)
        check_queues(judged);
    else if (g_strcmp0(type, "flags") == 0)
        check_flags(judged);
    else if (g_strcmp0(type, "choice") == 0 || g_strcmp0(type, "components") == 0)
        parameter_check_choice(judged);
    else if (type)
        parameter_check_number(judged);
    check_pitfalls(judged);
}
