#include "cli/diagnose_ranks.h"

#include "launch/allocation.h"
#include "launch/slurm_job.h"
#include "probe/ranks.h"
#include "reports/ranks.h"
#include "rules/running.h"

#define USUAL_SECONDS 5.0
#define LEAST_SECONDS 1.0
#define MOST_SECONDS 3600.0

static bool check_usage(const Options *options, double seconds, GError **error)
{
    if (options->job && options->hosts)
        return fail(error, ERROR_INPUT, "give either --job or --hosts, not both");
    if (!options->job && !options->hosts)
        return fail(error, ERROR_INPUT, "--watch is for a running job; name it with --job or --hosts");
    if (options->mpi)
        return fail(error, ERROR_INPUT, "--mpi is for a log; a running job shows its own library");
    if (options->arguments[0])
        return fail(error, ERROR_INPUT, "give either a log, such as '%s', or a running job, not both",
                    options->arguments[0]);
    return (seconds >= LEAST_SECONDS && seconds <= MOST_SECONDS) ||
           fail(error, ERROR_INPUT, "--watch takes from 1s to 1h, not %gs", seconds);
}

static json_t *look(Invocation *invocation, Knowledge *knowledge, double seconds, GError **error)
{
    const Options *options = &invocation->options;
    g_autofree char *settings = running_settings_pattern(knowledge, error);
    g_autofree char *job = NULL;
    if (!settings || (options->job && !(job = slurm_job_join(options->job, error))))
        return NULL;
    g_auto(GStrv) hosts = hosts_parse(job ? allocation_list() : options->hosts, error);
    g_autoptr(Cluster) cluster = hosts ? cluster_open((const char *const *)hosts, invocation->findings, error) : NULL;
    RankWatch watch = {.slurm_job = job, .settings = settings, .seconds = seconds};
    return cluster ? probe_ranks(cluster, &watch, error) : NULL;
}

bool diagnose_ranks(Invocation *invocation, GError **error)
{
    double seconds = invocation->options.watch < 0 ? USUAL_SECONDS : invocation->options.watch;
    json_object_set_new(invocation->answer, "nodes", json_array());
    if (!check_usage(&invocation->options, seconds, error))
        return false;
    g_autoptr(Knowledge) knowledge = knowledge_load_topics(RUNNING_TOPIC, error);
    g_autoptr(json_t) looks = knowledge ? look(invocation, knowledge, seconds, error) : NULL;
    if (!looks || !running_judge(knowledge, looks, seconds, invocation->findings, error))
        return false;
    json_object_set(invocation->answer, "nodes", looks);
    report_ranks(invocation->text, looks, seconds);
    return true;
}
