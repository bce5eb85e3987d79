#include "cli/survey.h"
#include "db/hosts.h"
#include "db/resume.h"
#include "launch/allocation.h"
#include "launch/host_file.h"
#include "launch/hosts.h"
#include "launch/interrupt.h"
#include "launch/load.h"
#include "launch/roster.h"
#include "probe/probe.h"
#include "probe/saved.h"
#include "reports/progress.h"
#include "rules/adapters.h"
#include "rules/health.h"

/* However the nodes were named, they are from here on as if --hosts had listed them. */
static bool choose_hosts(Survey *survey, Options *options, GError **error)
{
    if ((options->hosts != NULL) + (options->hostfile != NULL) + (options->from != NULL) > 1)
        return fail(error, ERROR_INPUT, "give either %s or %s, not both", options->hosts ? "--hosts" : "--hostfile",
                    options->from ? "--from" : "--hostfile");
    if (options->hostfile && !(options->hosts = host_file_read(options->hostfile, error)))
        return false;
    if (!options->hosts && !options->from && !options->sysroot)
        options->hosts = g_strdup(allocation_list());
    return !options->hosts || (survey->hosts = hosts_parse(options->hosts, error));
}

bool survey_begin(Survey *survey, Invocation *invocation, const char *kind, GError **error)
{
    const Options *options = &invocation->options;
    survey->invocation = invocation;
    if (!choose_hosts(survey, &invocation->options, error))
        return false;
    if (options->from && !(survey->nodes = probe_saved(options->from, options->arguments, invocation->findings, error)))
        return false;
    if (options->sysroot && (options->from || options->hosts))
        return fail(error, ERROR_INPUT, "--sysroot takes neither --hosts nor --from");
    if (options->sysroot && !(survey->nodes = probe_sysroot(options->sysroot, error)))
        return false;
    survey->kind = kind;
    g_autofree char *path = db_choose_path(options->db);
    return (survey->knowledge = knowledge_load(error)) && (options->dry_run || (survey->db = db_open(path, error)));
}

static char *digest_request(const Survey *survey)
{
    g_autoptr(Node) weakest = nodes_weakest(survey->nodes);
    g_autoptr(json_t) facts = node_to_json(weakest);
    g_autofree char *hardware = json_dumps(facts, 0);
    g_autofree char *whole = g_strconcat(survey->request, hardware, NULL);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, whole, -1);
}

static bool begin_run(Survey *survey, const Roster *roster, GError **error)
{
    const Options *options = &survey->invocation->options;
    g_autofree char *request = survey->request ? digest_request(survey) : NULL;
    if (request && !options->fresh && (survey->run = db_resume_run(survey->db, request)))
        return true;
    /* All or nothing, since a run that is resumed does not store its nodes again. */
    db_begin(survey->db);
    int64_t run = db_begin_run(survey->db, survey->kind, survey->invocation->command_line, error);
    if (!run || (request && !db_describe_run(survey->db, run, request, options->profile, error)) ||
        !db_add_nodes(survey->db, run, survey->nodes, roster, error) || !db_commit(survey->db, error))
        return false;
    survey->run = run;
    return true;
}

static bool reach_nodes(Survey *survey, GError **error)
{
    Findings *findings = survey->invocation->findings;
    return (survey->cluster = cluster_open((const char *const *)survey->hosts, findings, error)) &&
           load_check(survey->cluster, findings, error) && (survey->nodes = probe_nodes(survey->cluster, error));
}

bool survey_probe(Survey *survey, GError **error)
{
    if (!survey->nodes && !reach_nodes(survey, error))
        return false;
    g_autoptr(GPtrArray) roster = survey->cluster ? roster_ask(survey->nodes, survey->invocation->findings) : NULL;
    adapters_name(survey->knowledge, survey->nodes);
    return (!survey->db || begin_run(survey, roster, error)) &&
           health_check_nodes(survey->knowledge, survey->nodes, survey->invocation->findings, error);
}

bool survey_end(Survey *survey, bool ok, GError **error)
{
    g_clear_pointer(&survey->cluster, cluster_close);
    progress_end();
    const char *status = ok ? "done" : interrupt_signal() || survey->resumable ? "interrupted" : "failed";
    return (!survey->run ||
            db_end_run(survey->db, survey->run, status, survey->invocation->findings, ok ? error : NULL)) &&
           ok;
}

void survey_clear(Survey *survey)
{
    g_clear_pointer(&survey->cluster, cluster_close);
    g_clear_pointer(&survey->nodes, g_ptr_array_unref);
    g_clear_pointer(&survey->db, db_close);
    g_clear_pointer(&survey->knowledge, knowledge_free);
    g_strfreev(survey->hosts);
    g_free(survey->request);
}
