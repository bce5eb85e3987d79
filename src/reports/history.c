#include "reports/history.h"
#include "reports/terminal.h"

json_t *run_summary_to_json(const RunSummary *run)
{
    return json_pack("{sI so so so so so so so}", "id", (json_int_t)run->id, "kind", json_from_text(run->kind),
                     "status", json_from_text(run->status), "started_at", json_from_text(run->started_at), "ended_at",
                     json_from_text(run->ended_at), "profile", json_from_text(run->profile), "command_line",
                     json_from_text(run->command_line), "ibtune_version", json_from_text(run->ibtune_version));
}

static json_t *listed_run_to_json(const RunSummary *run)
{
    json_t *names = json_array();
    g_auto(GStrv) words = split_words(run->library_names);
    for (char **word = words; *word; word++)
        json_array_append_new(names, json_from_text(*word));
    g_autoptr(json_t) counts =
        json_pack("{sI sI sI sI so}", "nodes", (json_int_t)run->node_count, "trials", (json_int_t)run->trial_count,
                  "errors", (json_int_t)run->errors, "warnings", (json_int_t)run->warnings, "libraries", names);
    json_t *object = run_summary_to_json(run);
    json_object_update(object, counts);
    return object;
}

static void add_line(GString *text, const char *line)
{
    g_autofree char *safe = terminal_safe(line);
    g_string_append_printf(text, "%s\n", g_strchomp(g_strdelimit(safe, "\n", ' ')));
}

void report_runs(GString *text, json_t *answer, const GPtrArray *runs)
{
    add_line(text, runs->len > 0
                       ? "  Run  Started               Command  Status       Nodes  Trials  Errors  Warnings  Libraries"
                       : "No run is stored.");
    FOR_EACH(const RunSummary, run, runs) {
        g_autofree char *line = g_strdup_printf(
            "%5" PRId64 "  %-20s  %-7s  %-11s %6" PRId64 "  %6" PRId64 "  %6" PRId64 "  %8" PRId64 "  %s%s%s", run->id,
            run->started_at, run->kind, run->status, run->node_count, run->trial_count, run->errors, run->warnings,
            run->library_names ? run->library_names : "", run->profile ? ", profile " : "",
            run->profile ? run->profile : "");
        add_line(text, line);
        json_array_append_new(json_object_get(answer, "runs"), listed_run_to_json(run));
    }
}

static json_t *speed_change_to_json(const SpeedChange *speed)
{
    Difference difference = speed->difference;
    return json_pack("{ss so so ss so so sI sI}", "topic", speed->topic, "subject", json_from_text(speed->subject),
                     "class", json_from_text(speed->node_class), "verdict", speed_verdict_name(difference.verdict),
                     "time_ratio", json_from_measure(difference.time_ratio), "noise",
                     json_from_measure(difference.noise), "before", (json_int_t)difference.before, "after",
                     (json_int_t)difference.after);
}

static bool have_several_classes(const GPtrArray *speeds)
{
    const char *seen = NULL;
    FOR_EACH(const SpeedChange, speed, speeds) {
        if (seen && speed->node_class && !g_str_equal(seen, speed->node_class))
            return true;
        seen = seen ? seen : speed->node_class;
    }
    return false;
}

void report_speeds(GString *text, json_t *answer, const GPtrArray *speeds)
{
    bool several = have_several_classes(speeds);
    FOR_EACH(const SpeedChange, speed, speeds) {
        bool with_class = several && speed->node_class;
        g_autofree char *subject =
            g_strdup_printf("%s%s%s%s", g_str_equal(speed->topic, "engine") ? "the engine's sweep of " : "",
                            speed->subject, with_class ? ", on " : "", with_class ? speed->node_class : "");
        g_autofree char *verdict = difference_describe(speed->difference);
        terminal_wrap(text, "  ", 4, subject);
        terminal_wrap(text, "    ", 4, verdict);
        json_array_append_new(json_object_get(answer, "speeds"), speed_change_to_json(speed));
    }
}

static char *describe_change(const Change *change)
{
    const char *colon = *change->subject ? ": " : "";
    const char *value = change->after ? change->after : change->before;
    const char *verb = change->after ? "came" : "went";
    if (change->before && change->after)
        return g_strdup_printf("%s%s%s %s -> %s", change->subject, colon, change->what, change->before, change->after);
    if (g_strcmp0(value, "present") == 0)
        return g_strdup_printf("%s: %s", verb, change->subject);
    return g_strdup_printf("%s%s%s %s (%s)", change->subject, colon, change->what, verb, value);
}

static void add_run_line(GString *text, const char *lead, const RunSummary *run)
{
    g_autofree char *line =
        g_strdup_printf("run %" PRId64 ", %s, %s: %s", run->id, run->started_at, run->status, run->command_line);
    terminal_wrap(text, lead, (int)strlen(lead), line);
}

void report_comparison(GString *text, json_t *answer, const RunSummary *before, const RunSummary *after,
                       const Comparison *comparison)
{
    json_object_set_new(answer, "before", run_summary_to_json(before));
    json_object_set_new(answer, "after", run_summary_to_json(after));
    add_run_line(text, "From  ", before);
    add_run_line(text, "To    ", after);
    const char *topic = "";
    FOR_EACH(const Change, change, comparison->changes) {
        if (!g_str_equal(topic, change->topic))
            g_string_append_printf(text, "\n%c%s\n", g_ascii_toupper(*change->topic), change->topic + 1);
        topic = change->topic;
        g_autofree char *line = describe_change(change);
        terminal_wrap(text, "  ", 4, line);
        json_array_append_new(json_object_get(answer, "changes"),
                              json_pack("{ss so so so so}", "topic", topic, "subject", json_from_text(change->subject),
                                        "what", json_from_text(change->what), "before", json_from_text(change->before),
                                        "after", json_from_text(change->after)));
    }
    if (comparison->changes->len == 0)
        g_string_append(text,
                        "\nNothing that both runs recorded has changed in nodes, libraries, advice or findings.\n");
    g_string_append(text, comparison->speeds->len > 0 ? "\nSpeed\n" : "\nSpeed\n  The runs timed nothing in common.\n");
    report_speeds(text, answer, comparison->speeds);
}
