/* ibtune bench: the verbs engine alone, between two nodes, in loopback on one, or across all. */
#include "cli/bench_all.h"
#include "cli/survey.h"
#include "model/queue_spec.h"
#include "reports/progress.h"
#include "reports/sweep.h"
#include "reports/terminal.h"
#include "tuner/screen.h"

#define DEFAULT_SECONDS 30.0
#define LINK_SPEED_PART 0.08
#define LINK_SPEED_PART_ALONE 0.8 /* the rest is for connecting, and for the writes still in flight */
#define MOST_LINK_SPEED_SECONDS 4.0

typedef struct {
    bool link;
    unsigned dimensions; /* a bit for each Dimension */
} Parts;

static bool choose_parts(const Options *options, Parts *parts, GError **error)
{
    *parts = options->only ? (Parts){0} : (Parts){true, ALL_DIMENSIONS};
    for (char **name = options->only; name && *name; name++) {
        Dimension dimension = dimension_from_name(*name);
        if (dimension != DIMENSION_COUNT)
            parts->dimensions |= 1U << dimension;
        else if (g_str_equal(*name, "link"))
            parts->link = true;
        else
            return fail(error, ERROR_INPUT, "--only takes link, queues, eager, cache or rdma, not '%s'", *name);
    }
    return !options->queues || parts->dimensions & (1U << DIMENSION_QUEUES) ||
           fail(error, ERROR_INPUT, "--only leaves out the specs that --queues names; add --only queues");
}

static bool check_specs(char **specs, GError **error)
{
    QueueSpec parsed;
    for (char **spec = specs; spec && *spec; spec++)
        if (!queue_spec_parse(*spec, &parsed, error))
            return false;
    return true;
}

static char *describe_end(const EngineEnd *end)
{
    Rail rail = end->rail;
    return g_strdup_printf("%s (%s port %" PRId64 ")", end->node->host, rail.device->name, rail.port->number);
}

static void report_ends(Invocation *invocation, const EngineEnd ends[2])
{
    bool loopback = ends[0].node == ends[1].node;
    g_autofree char *first = describe_end(&ends[0]);
    g_autofree char *second = describe_end(&ends[1]);
    g_autofree char *path = loopback ? g_strdup_printf("In loopback on %s, which says nothing of the fabric", first)
                                     : g_strdup_printf("From %s to %s", first, second);
    terminal_wrap(invocation->text, "", 0, path);
    g_autoptr(json_t) answer = json_pack("{s:[o, o], s:b}", "hosts", json_from_text(ends[0].node->host),
                                         json_from_text(ends[1].node->host), "loopback", loopback);
    json_object_update(invocation->answer, answer);
}

static void report_link(Invocation *invocation, const LinkSpeed *speed)
{
    g_autofree char *latency = format_latency(speed->send_latency_seconds);
    g_autofree char *bandwidth = format_bandwidth(speed->write_bytes_per_second);
    g_string_append_printf(invocation->text,
                           "  Send latency     %s (2 bytes, median)\n"
                           "  Write bandwidth  %s (64 KiB messages)\n",
                           latency, bandwidth);
    json_object_set_new(invocation->answer, "send_latency_seconds", json_real(speed->send_latency_seconds));
    json_object_set_new(invocation->answer, "write_bytes_per_second", json_real(speed->write_bytes_per_second));
}

static void report_dimensions(Invocation *invocation, const Sweep *sweep, double seconds)
{
    g_autoptr(Verdict) verdict = verdict_from_sweep(sweep);
    g_string_append_c(invocation->text, '\n');
    report_sweep(invocation->text, sweep);
    report_verdict(invocation->text, sweep, verdict);
    g_autoptr(json_t) answer = json_pack("{s:f, s:o, s:o}", "sweep_seconds", seconds, "points", sweep_to_json(sweep),
                                         "verdict", verdict_to_json(verdict));
    json_object_update(invocation->answer, answer);
}

static bool measure_link(const Screen *screen, Parts parts, LinkSpeed *speed, GError **error)
{
    double seconds_left = MAX(screen->deadline - monotonic_seconds(), 0);
    progress_show("Latency and bandwidth", NULL, seconds_left);
    double share = seconds_left * (parts.dimensions ? LINK_SPEED_PART : LINK_SPEED_PART_ALONE);
    g_auto(ErrorWatch) watch = {0};
    screen_watch(screen, &watch);
    bool ok = engine_link_speed(screen->ends, MIN(share, MOST_LINK_SPEED_SECONDS), speed, error);
    error_watch_end(&watch, screen->knowledge, "the latency and bandwidth", screen->findings);
    return ok;
}

static bool measure(Survey *survey, Parts parts, double deadline, GError **error)
{
    Invocation *invocation = survey->invocation;
    g_auto(Screen) screen = {survey->knowledge,
                             survey->db,
                             survey->run,
                             progress_show,
                             .deadline = deadline,
                             .skipped = ~parts.dimensions,
                             .findings = invocation->findings};
    LinkSpeed speed = {0};
    if (!screen_open(&screen, survey->cluster, survey->nodes, error) ||
        (parts.link && !measure_link(&screen, parts, &speed, error)))
        return false;
    const char *const *specs = (const char *const *)invocation->options.queues;
    double start = monotonic_seconds();
    g_autoptr(Sweep) sweep = NULL;
    if (parts.dimensions && !(sweep = screen_sweep(&screen, specs, deadline - start, error)))
        return false;

    report_ends(invocation, screen.ends);
    if (parts.link)
        report_link(invocation, &speed);
    if (sweep)
        report_dimensions(invocation, sweep, monotonic_seconds() - start);
    return true;
}

static bool check_mode(const Options *options, GError **error)
{
    if (options->all && (options->only || options->queues))
        return fail(error, ERROR_INPUT, "--all measures latency and bandwidth alone; leave out --only and --queues");
    return options->all || !options->expect || fail(error, ERROR_INPUT, "--expect needs --all");
}

static void keep_first_two(Survey *survey, unsigned count)
{
    char **hosts = survey->hosts;
    g_autofree char *pair = g_strjoin(",", hosts[0], hosts[1], NULL);
    g_autofree char *message = g_strdup_printf("Only the first two of the job's %u nodes are measured.", count);
    findings_add(survey->invocation->findings, "first-two-nodes", SEVERITY_NOTE, pair, message,
                 "Choose two with --hosts, or add --all to measure them all.");
    for (unsigned i = 2; i < count; i++)
        g_clear_pointer(&hosts[i], g_free);
}

/* Hosts that the user did not name are those of a Slurm job. */
static bool choose_pair(Survey *survey, bool named, GError **error)
{
    unsigned count = survey->hosts ? g_strv_length(survey->hosts) : 1;
    if (count > 2 && named)
        return fail(error, ERROR_INPUT,
                    "bench takes two hosts, or one for loopback, but '%s' names %u; add --all to measure them all",
                    survey->invocation->options.hosts, count);
    if (count > 2)
        keep_first_two(survey, count);
    return true;
}

static bool run(Invocation *invocation, GError **error)
{
    const Options *options = &invocation->options;
    double deadline = monotonic_seconds() + (options->budget > 0 ? options->budget : DEFAULT_SECONDS);
    g_auto(Survey) survey = {0};
    bool named = options->hosts || options->hostfile;
    Parts parts;
    g_auto(ClusterExpectation) expected = {0};
    if (!check_mode(options, error) || !expectation_parse(&expected, options->expect, error) ||
        !choose_parts(options, &parts, error) || !check_specs(options->queues, error) ||
        !survey_begin(&survey, invocation, "bench", error))
        return false;
    bool ok =
        (options->all || choose_pair(&survey, named, error)) && survey_probe(&survey, error) &&
        (options->all ? bench_all(&survey, &expected, deadline, error) : measure(&survey, parts, deadline, error));
    return survey_end(&survey, ok, error);
}

const CommandInfo bench_command = {
    .name = "bench",
    .summary = "Measure a link, or all nodes, with the verbs engine alone, without MPI",
    .options = "hosts hostfile budget queues only all expect",
    .lists = "hosts points pairs",
    .run = run,
};
