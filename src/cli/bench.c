/* ibtune bench: the verbs engine alone, between two nodes or in loopback on one. */
#include "cli/survey.h"
#include "model/queue_spec.h"
#include "reports/progress.h"
#include "reports/sweep.h"
#include "reports/terminal.h"
#include "tuner/screen.h"

#define DEFAULT_SECONDS 30.0
#define LINK_SPEED_PART 0.08
#define MOST_LINK_SPEED_SECONDS 4.0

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
    Rail rail = node_best_rail(end->node);
    return g_strdup_printf("%s (%s port %" PRId64 ")", end->node->host, rail.device->name, rail.port->number);
}

static void report(Invocation *invocation, const EngineEnd ends[2], const LinkSpeed *speed, const Sweep *sweep)
{
    bool loopback = ends[0].node == ends[1].node;
    g_autofree char *first = describe_end(&ends[0]);
    g_autofree char *second = describe_end(&ends[1]);
    g_autofree char *path = loopback ? g_strdup_printf("In loopback on %s, which says nothing of the fabric", first)
                                     : g_strdup_printf("From %s to %s", first, second);
    terminal_wrap(invocation->text, "", 0, path);
    g_string_append_printf(invocation->text,
                           "  Send latency     %.2f microseconds (2 bytes, median)\n"
                           "  Write bandwidth  %.1f MiB/s (64 KiB messages)\n\n",
                           speed->send_latency_seconds * G_USEC_PER_SEC, speed->write_bytes_per_second / (double)MIB);
    g_autoptr(Verdict) verdict = verdict_from_sweep(sweep);
    report_sweep(invocation->text, sweep);
    report_verdict(invocation->text, verdict);

    g_autoptr(json_t) answer =
        json_pack("{s:[o, o], s:b, s:f, s:f, s:o, s:o}", "hosts", json_from_text(ends[0].node->host),
                  json_from_text(ends[1].node->host), "loopback", loopback, "send_latency_seconds",
                  speed->send_latency_seconds, "write_bytes_per_second", speed->write_bytes_per_second, "points",
                  sweep_to_json(sweep), "verdict", verdict_to_json(verdict));
    json_object_update(invocation->answer, answer);
}

static bool measure(Survey *survey, double deadline, GError **error)
{
    g_auto(Screen) screen = {survey->knowledge, survey->db, survey->run, progress_show, .deadline = deadline};
    if (!screen_open(&screen, survey->cluster, survey->nodes, error))
        return false;
    double seconds_left = MAX(deadline - monotonic_seconds(), 0);
    progress_show("Latency and bandwidth", NULL, seconds_left);
    LinkSpeed speed;
    if (!engine_link_speed(screen.ends, MIN(seconds_left * LINK_SPEED_PART, MOST_LINK_SPEED_SECONDS), &speed, error))
        return false;
    const char *const *specs = (const char *const *)survey->invocation->options.queues;
    g_autoptr(Sweep) sweep = screen_sweep(&screen, specs, deadline - monotonic_seconds(), error);
    if (sweep)
        report(survey->invocation, screen.ends, &speed, sweep);
    return sweep != NULL;
}

static bool check_pair(const Survey *survey, GError **error)
{
    unsigned count = survey->hosts ? g_strv_length(survey->hosts) : 1;
    return count <= 2 || fail(error, ERROR_INPUT, "bench takes two hosts, or one for loopback, but '%s' names %u",
                              survey->invocation->options.hosts, count);
}

static bool run(Invocation *invocation, GError **error)
{
    const Options *options = &invocation->options;
    double deadline = monotonic_seconds() + (options->budget > 0 ? options->budget : DEFAULT_SECONDS);
    g_auto(Survey) survey = {0};
    if (!check_specs(options->queues, error) || !survey_begin(&survey, invocation, "bench", error))
        return false;
    bool ok = check_pair(&survey, error) && survey_probe(&survey, error) && measure(&survey, deadline, error);
    return survey_end(&survey, ok, error);
}

const CommandInfo bench_command = {
    .name = "bench",
    .summary = "Measure a link with the verbs engine alone, without MPI",
    .options = "hosts budget queues",
    .lists = "hosts points",
    .run = run,
};
