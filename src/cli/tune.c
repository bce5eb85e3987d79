/* ibtune tune: the main job. */
#include "cli/libraries.h"
#include "cli/report.h"
#include "cli/survey.h"
#include "cli/wishes.h"
#include "cli/workspace.h"
#include "model/partitions.h"
#include "reports/generation.h"
#include "reports/plan.h"
#include "reports/progress.h"
#include "reports/site_files.h"
#include "reports/summary.h"
#include "reports/sweep.h"
#include "tuner/lineup.h"

#define DEFAULT_BUDGET_SECONDS 600
#define DEFAULT_TOLERANCE 1.25

static const TunerHooks hooks = {progress_show, site_files_write, generation_create};

typedef struct {
    Survey survey;
    Tuner tuner;
    Wishes wishes;
    Workspace workspace;
    GPtrArray *libraries; /* of Library */
    GPtrArray *tunings;   /* of Tuning */
    GPtrArray *verdicts;  /* of Verdict */
    Lineup lineup;
} Job;

static void job_clear(Job *job)
{
    lineup_clear(&job->lineup);
    survey_clear(&job->survey);
    workspace_clear(&job->workspace);
    wishes_clear(&job->wishes);
    g_ptr_array_unref(job->tunings);
    g_ptr_array_unref(job->libraries);
    g_ptr_array_unref(job->verdicts);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Job, job_clear)

/* A node that was left out is no fault of those that are tuned. */
static bool is_fault(const Finding *finding)
{
    return finding->severity == SEVERITY_ERROR && !g_str_equal(finding->id, FINDING_NODE_LOST);
}

/* Tuning a fabric on top of a fault would measure the fault. Shared memory does not need the adapter. */
static bool check_nodes(Job *job, Findings *findings, GError **error)
{
    const GPtrArray *nodes = job->survey.nodes;
    const Node *without = NULL;
    const Node *with = NULL;
    FOR_EACH(const Node, node, nodes)
        *(node_best_rail(node).port ? &with : &without) = node;
    if (nodes->len == 1 && job->survey.hosts && job->survey.hosts[1])
        return fail(error, ERROR_FAILED, "nothing was tuned, because only one of the nodes answered");
    FOR_EACH(const Finding, finding, findings)
        if (nodes->len > 1 && is_fault(finding))
            return fail(error, ERROR_FAILED, "nothing was tuned, because of %s on %s", finding->id, finding->subject);
    if (with && without)
        return fail(error, ERROR_FAILED, "%s has no RDMA adapter, and %s has one; leave it out of --hosts",
                    without->host, with->host);
    FOR_EACH(Finding, finding, findings)
        if (is_fault(finding))
            finding->severity = SEVERITY_WARNING;
    return true;
}

static bool check_shared_memory(const Node *first, Findings *findings, GError **error)
{
    if (first->cores < 2)
        return fail(error, ERROR_INPUT, "%s has one core, too few to tune shared memory; name two nodes with --hosts",
                    first->host);
    findings_add(findings, "shared-memory-only", SEVERITY_NOTE, first->host,
                 node_best_rail(first).port ? "With one node, MPI is tuned on shared memory only."
                                            : "There is no active RDMA adapter, so MPI is tuned on shared memory only.",
                 "To tune a fabric, name two or more of its nodes with --hosts.");
    return true;
}

/* Files that were proved on one partition's hardware must not take the place of another's. */
static bool spare_other_partitions(const Job *job, GError **error)
{
    g_autofree char *own = nodes_partitions(job->lineup.nodes);
    FOR_EACH(const Library, library, job->libraries) {
        g_autofree char *in_force = generation_in_force(job->workspace.files, library);
        g_autofree char *served = generation_fact(in_force, "partitions");
        if (own && served && !partitions_overlap(own, served))
            return fail(error, ERROR_INPUT,
                        "the files in %s serve the partitions %s, and these nodes are in %s; give another --out, or "
                        "tune nodes of both together",
                        in_force, served, own);
    }
    return true;
}

static bool plan(Job *job, const Options *options, GError **error)
{
    Survey *survey = &job->survey;
    Tuner *tuner = &job->tuner;
    progress_show("Probing the nodes", NULL, -1);
    if (!survey_probe(survey, error) || !check_nodes(job, tuner->findings, error) ||
        (!options->dry_run && !cluster_check_shared(survey->cluster, job->workspace.scratch, error)))
        return false;
    lineup_choose(&job->lineup, survey->nodes, tuner->findings);
    lineup_describe(&job->lineup, tuner, options->ranks, options->ppn);
    if (!spare_other_partitions(job, error))
        return false;
    if (!tuner->between_nodes && !check_shared_memory(tuner->nodes->pdata[0], tuner->findings, error))
        return false;
    tuner->knowledge = survey->knowledge;
    tuner->db = survey->db;
    tuner->run = survey->run;
    tuner->cluster = survey->cluster;
    tuner->out = job->workspace.files;
    tuner->scratch = job->workspace.scratch;
    tuner->request = job->wishes.request;
    tuner->program = job->wishes.program.words ? &job->wishes.program : NULL;
    return options->dry_run || lineup_deploy(&job->lineup, tuner, error);
}

/* Each class gets the same settings, with the gain that was measured on it. */
static bool store_path(const Job *job, const Tuning *tuning, const PathResult *path, GError **error)
{
    g_autoptr(Advice) advice = advice_copy(path->advice);
    FOR_EACH(const Node, kind, job->lineup.kinds) {
        g_autofree char *class = node_class(kind);
        advice->gain = path_result_gain_on(path, class);
        if (!db_add_advice(job->survey.db, tuning->library_id, class, advice, tuning->generation, error))
            return false;
        if (!job->tuner.between_nodes)
            break;
    }
    return true;
}

static bool keep(Job *job, Tuning *tuning, GError **error)
{
    Findings *findings = job->tuner.findings;
    findings_add_all(findings, tuning->advice->findings);
    FOR_EACH(const PathResult, path, tuning->paths)
        if (!store_path(job, tuning, path, error))
            return false;
    tuning->advice->partitions = nodes_partitions(job->lineup.nodes);
    if (!generation_publish(tuning->generation, tuning->library, tuning->advice, &tuning->in_force, error))
        return false;
    if (!tuning->in_force)
        findings_add(findings, "cluster-result-kept", SEVERITY_NOTE, tuning->library->name,
                     "The files in force were tuned between nodes, and a run on one node does not replace them.", NULL);
    return true;
}

static bool tune_libraries(Job *job, GError **error)
{
    for (unsigned i = 0; i < job->libraries->len; i++) {
        double now = monotonic_seconds();
        double deadline = now + (job->tuner.deadline - now) / (job->libraries->len - i);
        workspace_tidy(&job->workspace, job->libraries->pdata[i]);
        Tuning *tuning = tuner_tune(&job->tuner, job->libraries->pdata[i], deadline, error);
        if (!tuning)
            return false;
        g_ptr_array_add(job->tunings, tuning);
        if (tuning->advice && !keep(job, tuning, error))
            return false;
    }
    return true;
}

/* Settings that fail are results, so an error here is a fault around them, such as a lost node or a full disk. */
static bool measure(Job *job, GError **error)
{
    g_autoptr(GError) cause = NULL;
    if (!tuner_sweep(&job->tuner, job->verdicts, &cause) || !tune_libraries(job, &cause)) {
        job->survey.resumable = true;
        bool mendable = g_error_matches(cause, IBTUNE_ERROR, ERROR_FAILED);
        g_set_error(error, cause->domain, cause->code, "%s%s", cause->message,
                    mendable ? ". Once that is mended, the same command resumes this run" : "");
        return false;
    }
    FOR_EACH(const Tuning, tuning, job->tunings)
        if (tuning->advice)
            return true;
    return fail(error, ERROR_FAILED, "no working settings were found, so no files were written");
}

static void answer(const Job *job, Invocation *invocation)
{
    json_object_set_new(invocation->answer, "engine",
                        job->tuner.verdict ? verdict_to_json(job->tuner.verdict) : json_null());
    summary_add_hardware(invocation->text, job->tuner.nodes, job->tuner.weakest, job->tuner.verdict);
    FOR_EACH(const Tuning, tuning, job->tunings)
        if (tuning->advice) {
            json_array_append_new(json_object_get(invocation->answer, "results"),
                                  tuning_to_json(tuning, invocation->options.profile));
            summary_add_tuning(invocation->text, tuning, invocation->options.profile);
        }
}

static bool publish_database(const Job *job, GError **error)
{
    g_autofree char *snapshot = g_build_filename(job->workspace.out, "ibtune.db", NULL);
    FOR_EACH(const Tuning, tuning, job->tunings)
        if (tuning->in_force)
            return db_publish(job->survey.db, snapshot, job->tuner.findings, error);
    return true;
}

/* The report beside the files describes them, so that of a result which is not in force gets another name. */
static void write_report(const Job *job, Invocation *invocation)
{
    bool in_force = false;
    FOR_EACH(const Tuning, tuning, job->tunings)
        in_force = in_force || tuning->in_force;
    const char *folder = job->workspace.files;
    g_autofree char *path = in_force ? g_build_filename(folder, REPORT_NAME, NULL)
                                     : g_strdup_printf("%s/report-%" PRId64 ".html", folder, job->survey.run);
    report_tuning(invocation, job->survey.db, job->survey.run, path);
}

static bool show_plan(Job *job, Invocation *invocation, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func((GDestroyNotify)planned_path_free);
    FOR_EACH(const Library, library, job->libraries)
        if (!tuner_plan(&job->tuner, library, paths, error))
            return false;
    summary_add_hardware(invocation->text, job->tuner.nodes, job->tuner.weakest, NULL);
    report_plan(invocation->text, invocation->answer, paths, tuner_engine_seconds(&job->tuner),
                job->tuner.deadline - monotonic_seconds());
    return true;
}

static bool prepare(Job *job, Options *options, Findings *unusable, GError **error)
{
    bool several_hosts = job->survey.hosts && job->survey.hosts[1];
    if (!workspace_choose(&job->workspace, options, several_hosts, error) ||
        !libraries_find(options, job->workspace.files, job->libraries, unusable, error) ||
        !wishes_check_names(&job->wishes, job->survey.knowledge, job->libraries, error))
        return false;
    job->survey.request = wishes_describe(options, job->workspace.out, job->libraries);
    return options->dry_run || workspace_open(&job->workspace, error);
}

static bool run(Invocation *invocation, GError **error)
{
    Options *options = &invocation->options;
    g_auto(Job) job = {
        .tuner = {.tolerance = options->tolerance > 0 ? options->tolerance : DEFAULT_TOLERANCE,
                  .deadline = monotonic_seconds() + (options->budget > 0 ? options->budget : DEFAULT_BUDGET_SECONDS),
                  .hooks = &hooks,
                  .findings = invocation->findings},
        .libraries = g_ptr_array_new_with_free_func((GDestroyNotify)library_free),
        .tunings = g_ptr_array_new_with_free_func((GDestroyNotify)tuning_free),
        .verdicts = g_ptr_array_new_with_free_func((GDestroyNotify)verdict_free),
    };
    if (!wishes_read(&job.wishes, options, error) || !survey_begin(&job.survey, invocation, "tune", error))
        return false;
    /* Kept apart until the nodes have been judged by their own findings. */
    g_autoptr(Findings) unusable = findings_new();
    bool ok = prepare(&job, options, unusable, error) && plan(&job, options, error) &&
              (options->dry_run ? show_plan(&job, invocation, error) : measure(&job, error));
    findings_add_all(invocation->findings, unusable);
    if (ok && !options->dry_run)
        answer(&job, invocation);
    lineup_clear(&job.lineup);
    if (!survey_end(&job.survey, ok, error) || !publish_database(&job, error))
        return false;
    if (!options->dry_run)
        write_report(&job, invocation);
    return true;
}

const CommandInfo tune_command = {
    .name = "tune",
    .arguments = "[-- PROGRAM ARGUMENT...]",
    .summary = "Probe the nodes, find and confirm the best MPI settings, and write the site's files",
    .options =
        "hosts hostfile mpi module ranks ppn budget tolerance out set vary metric maximize profile dry-run fresh",
    .lists = "results",
    .run = run,
};
