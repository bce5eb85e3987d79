#include "cli/survey.h"
#include "launch/hosts.h"
#include "launch/interrupt.h"
#include "probe/probe.h"
#include "probe/saved.h"
#include "reports/progress.h"
#include "rules/adapters.h"
#include "rules/advisor.h"

bool survey_begin(Survey *survey, Invocation *invocation, const char *kind, GError **error)
{
    const Options *options = &invocation->options;
    survey->invocation = invocation;
    if (options->hosts && !(survey->hosts = hosts_parse(options->hosts, error)))
        return false;
    if (options->from && options->hosts)
        return fail(error, ERROR_INPUT, "give either --hosts or --from, not both");
    if (options->from && !(survey->nodes = probe_saved(options->from, options->arguments, error)))
        return false;
    g_autofree char *path = db_choose_path(options->db);
    return (survey->knowledge = knowledge_load(error)) && (survey->db = db_open(path, error)) &&
           (survey->run = db_begin_run(survey->db, kind, invocation->command_line, error));
}

bool survey_probe(Survey *survey, GError **error)
{
    if (!survey->nodes && (!(survey->cluster = cluster_open((const char *const *)survey->hosts, error)) ||
                           !(survey->nodes = probe_nodes(survey->cluster, error))))
        return false;
    adapters_name(survey->knowledge, survey->nodes);
    return db_add_nodes(survey->db, survey->run, survey->nodes, error) &&
           advisor_check_nodes(survey->knowledge, survey->nodes, survey->invocation->findings, error);
}

bool survey_end(Survey *survey, bool ok, GError **error)
{
    g_clear_pointer(&survey->cluster, cluster_close);
    progress_end();
    const char *failure = interrupt_signal() ? "interrupted" : "failed";
    return db_end_run(survey->db, survey->run, ok ? "done" : failure, survey->invocation->findings,
                      ok ? error : NULL) &&
           ok;
}

void survey_clear(Survey *survey)
{
    g_clear_pointer(&survey->cluster, cluster_close);
    g_clear_pointer(&survey->nodes, g_ptr_array_unref);
    g_clear_pointer(&survey->db, db_close);
    g_clear_pointer(&survey->knowledge, knowledge_free);
    g_strfreev(survey->hosts);
}
