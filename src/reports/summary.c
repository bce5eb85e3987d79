#include "reports/summary.h"
#include "model/ini_section.h"
#include "model/node_group.h"
#include "model/shell.h"
#include "reports/terminal.h"

#define LABEL_WIDTH 11
#define LOSSES_SHOWN 3

static void add_line(GString *out, const char *label, const char *format, ...) G_GNUC_PRINTF(3, 4);
static void add_line(GString *out, const char *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *lead = g_strdup_printf("%-*s", LABEL_WIDTH, label);
    terminal_wrap(out, lead, LABEL_WIDTH, text);
}

/* Of several classes, it is that of the largest; where each has one node, of the first two together. */
static void add_verdict(GString *out, const Verdict *verdict, const GPtrArray *classes)
{
    const NodeClass *largest = classes->pdata[0];
    g_autofree char *hosts = nodes_fold_hosts(largest->nodes);
    g_autofree char *place =
        classes->len > 1 && largest->nodes->len > 1 ? g_strdup_printf("on %s: ", hosts) : g_strdup("");
    g_autofree char *eager = format_bytes(verdict->eager_bytes);
    g_autofree char *cache = format_bytes(verdict->cache_bytes);
    g_autofree char *read = format_bytes(verdict->read_bytes);
    g_autofree char *write = format_bytes(verdict->write_bytes);
    add_line(out, "Engine", "%scopying wins up to %s; cache needed %s; largest read %s, write %s; best queues %s",
             place, eager, cache, read, write,
             verdict->queue_specs->len ? (const char *)verdict->queue_specs->pdata[0] : "none");
}

void summary_add_hardware(GString *out, const GPtrArray *nodes, const Node *weakest, const Verdict *verdict)
{
    g_autofree char *ram = format_bytes(weakest->ram_bytes);
    g_autofree char *memlock = format_bytes(weakest->memlock_bytes);
    g_autofree char *others = nodes->len > 1 ? g_strdup_printf(" and %u more", nodes->len - 1) : g_strdup("");
    g_string_append_c(out, '\n');
    add_line(out, "Nodes", "%s%s: %" PRId64 " core%s, %s of RAM, memlock %s", weakest->host, others, weakest->cores,
             plural_s(weakest->cores), ram, memlock);
    Rail rail = node_best_rail(weakest);
    if (rail.port)
        add_line(out, "Adapter", "%s port %" PRId64 ": %s, %s, MTU %" PRId64, rail.device->name, rail.port->number,
                 rail.device->model ? rail.device->model : "unknown model",
                 rail.port->link_layer ? rail.port->link_layer : "unknown link", rail.port->active_mtu);
    g_autoptr(GPtrArray) classes = node_classes_of(nodes);
    FOR_EACH(const NodeClass, class, classes) {
        g_autofree char *hosts = nodes_fold_hosts(class->nodes);
        if (classes->len > 1)
            add_line(out, "Class", "%s: %s", hosts, class->name);
    }
    if (verdict)
        add_verdict(out, verdict, classes);
}

static void add_class_gain(GString *out, const ClassGain *class)
{
    add_line(out, "  Gain", "on %s: %s%.2f times as fast as the baseline (95%% interval %.2f to %.2f)", class->hosts,
             gain_is_confirmed(class->gain) ? "" : "a tie, ", class->gain.median, class->gain.low, class->gain.high);
}

static void add_gain(GString *out, const PathResult *path)
{
    Gain gain = path->advice->gain;
    if (path->classes->len > 0 && path_result_is_tuned(path))
        FOR_EACH(const ClassGain, class, path->classes)
            add_class_gain(out, class);
    else if (gain_is_confirmed(gain))
        add_line(out, "  Gain",
                 "%.2f times as fast as the baseline (95%% interval %.2f to %.2f, from %" PRId64 " pairs of launches)",
                 gain.median, gain.low, gain.high, gain.pairs);
    else if (gain.pairs > 0)
        add_line(out, "  Gain",
                 "none: a tie, so the baseline stays (the best candidate: %.2f, 95%% interval %.2f to %.2f)",
                 gain.median, gain.low, gain.high);
    else
        add_line(out, "  Gain", "none: no candidate was shown to be faster, so it is a tie and the baseline stays");
    g_autoptr(GString) losses = g_string_new(NULL);
    for (unsigned i = 0; i < MIN(path->losses->len, LOSSES_SHOWN); i++)
        g_string_append_printf(losses, "%s%s", i ? "; " : "", (const char *)path->losses->pdata[i]);
    if (path->losses->len > LOSSES_SHOWN)
        g_string_append_printf(losses, "; and %u more", path->losses->len - LOSSES_SHOWN);
    if (losses->len > 0)
        add_line(out, "  Slower", "%s", losses->str);
}

static void add_path(GString *out, const Library *library, const PathResult *path)
{
    const Advice *advice = path->advice;
    g_autofree char *title = g_strdup_printf("%s %s (%s), run as %" PRId64 " ranks", library->name,
                                             advice->between_nodes ? "between nodes" : "on shared memory",
                                             advice->transport, advice->confirmed_ranks);
    g_string_append_c(out, '\n');
    terminal_wrap(out, "", 0, title);
    const char *label = "  Settings";
    FOR_EACH(const Setting, setting, advice->settings)
        if (!setting_is_ini(setting)) {
            add_line(out, label, "%s=%s%s", setting->name, setting->value,
                     setting->basis == BASIS_CONFIRMED ? "" : " (resized by rule)");
            label = "";
        }
    if (*label)
        add_line(out, label, "the library's own");
    add_gain(out, path);
    if (path->predicted_cells > 0)
        add_line(out, "  Engine",
                 "its choice was faster in %" PRId64 " of the %" PRId64 " kinds of traffic that it changes%s",
                 path->agreeing_cells, path->predicted_cells, path->widened ? ", so the race was widened" : "");
    else if (path->widened)
        add_line(out, "  Engine", "it predicted no gain that could be checked, so the race was widened");
    g_autofree char *pinned = format_bytes(advice->pinned_bytes_per_node);
    if (advice->pinned_bytes_per_node > 0)
        add_line(out, "  Memory", "queues may pin an estimated %s a node with %" PRId64 " ranks, %" PRId64 " to a node",
                 pinned, advice->ranks, advice->ppn);
}

void summary_add_tuning(GString *out, const Tuning *tuning, const char *profile)
{
    FOR_EACH(const PathResult, path, tuning->paths)
        add_path(out, tuning->library, path);
    g_autofree char *script = tuning_script(tuning);
    g_autofree char *word = shell_word(script);
    g_autofree char *safe = terminal_safe(word);
    if (tuning->resumed > 0)
        add_line(out, "  Resumed", "%" PRId64 " of %" PRId64 " launches were taken from the run that was cut short",
                 tuning->resumed, tuning->launches);
    if (profile)
        add_line(out, "  Use", "eval \"$(ibtune advise --profile %s)\" in a job script, or source this:", profile);
    else
        add_line(out, "  Install", "source this in job scripts, or load the modulefile beside it:");
    g_string_append_printf(out, "%*s. %s\n", LABEL_WIDTH, "", safe);
}
