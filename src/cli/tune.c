/* ibtune tune: the main job. */
#include "cli/libraries.h"
#include "cli/survey.h"
#include "cli/wishes.h"
#include "cli/workspace.h"
#include "db/load.h"
#include "reports/generation.h"
#include "reports/plan.h"
#include "reports/progress.h"
#include "reports/site_files.h"
#include "reports/summary.h"
#include "reports/sweep.h"
#include "tuner/screen.h"
#include "tuner/tuner.h"

#define DEFAULT_BUDGET_SECONDS 600
#define DEFAULT_TOLERANCE 1.25
#define ENGINE_SHARE 0.08 /* of the budget */
#define MOST_ENGINE_SECONDS 40

static const TunerHooks hooks = {progress_show, site_files_write, generation_create};

typedef struct {
    Survey survey;
    Tuner tuner;
    Wishes wishes;
    Workspace workspace;
    GPtrArray *libraries; /* of Library */
    GPtrArray *tunings;   /* of Tuning */
    Node *weakest;
    char *node_class;
    Verdict *verdict;
} Job;

static void job_clear(Job *job)
{
    survey_clear(&job->survey);
    workspace_clear(&job->workspace);
    wishes_clear(&job->wishes);
    g_ptr_array_unref(job->tunings);
    g_ptr_array_unref(job->libraries);
    node_free(job->weakest);
    g_free(job->node_class);
    verdict_free(job->verdict);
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
    job->tuner.between_nodes = with && nodes->len > 1;
    if (job->tuner.between_nodes)
        return true;
    const Node *first = nodes->pdata[0];
    if (first->cores < 2)
        return fail(error, ERROR_INPUT, "%s has one core, too few to tune shared memory; name two nodes with --hosts",
                    first->host);
    findings_add(findings, "shared-memory-only", SEVERITY_NOTE, first->host,
                 with ? "With one node, MPI is tuned on shared memory only."
                      : "There is no active RDMA adapter, so MPI is tuned on shared memory only.",
                 "To tune a fabric, name two or more of its nodes with --hosts.");
    return true;
}

static double engine_seconds(const Job *job)
{
    Rail rail = node_best_rail(job->weakest);
    if (!rail.port || rail.device->verbs_failure)
        return 0;
    return CLAMP((job->tuner.deadline - monotonic_seconds()) * ENGINE_SHARE, 0.1, MOST_ENGINE_SECONDS);
}

/* MPI may work where the engine does not, as on iWARP; then the rules alone give the candidates. */
static bool sweep(Job *job, GError **error)
{
    if (engine_seconds(job) == 0)
        return true;
    g_autoptr(GError) cause = NULL;
    const Survey *survey = &job->survey;
    g_auto(Screen) screen = {survey->knowledge, survey->db, survey->run, progress_show,
                             .deadline = job->tuner.deadline};
    g_autoptr(Sweep) points = db_load_whole_sweep(survey->db, survey->run);
    if (!points && screen_open(&screen, survey->cluster, survey->nodes, &cause))
        points = screen_sweep(&screen, NULL, engine_seconds(job), &cause);
    job->tuner.verdict = job->verdict = points ? verdict_from_sweep(points) : NULL;
    if (cause && g_error_matches(cause, IBTUNE_ERROR, ERROR_FAILED))
        findings_add(job->tuner.findings, "engine-fails", SEVERITY_WARNING, job->weakest->host, cause->message, NULL);
    else if (cause)
        g_propagate_error(error, g_steal_pointer(&cause));
    return !*error;
}

static bool plan(Job *job, const Options *options, GError **error)
{
    Survey *survey = &job->survey;
    Tuner *tuner = &job->tuner;
    progress_show("Probing the nodes", NULL, -1);
    if (!survey_probe(survey, error) || !check_nodes(job, tuner->findings, error) ||
        (!options->dry_run && !cluster_check_shared(survey->cluster, job->workspace.scratch, error)))
        return false;
    job->weakest = nodes_weakest(survey->nodes);
    job->node_class = node_class(job->weakest);
    int64_t nodes = tuner->between_nodes ? survey->nodes->len : 1;
    tuner->ppn = options->ppn > 0 ? options->ppn : MAX(job->weakest->cores, 1);
    tuner->ranks = options->ranks > 0 ? options->ranks : nodes * tuner->ppn;
    /* Settings for a fabric must hold for a job that uses it. */
    tuner->ranks = MAX(tuner->ranks, 2);
    if (tuner->ppn >= tuner->ranks)
        tuner->ppn = tuner->between_nodes ? (tuner->ranks + 1) / 2 : tuner->ranks;
    tuner->knowledge = survey->knowledge;
    tuner->db = survey->db;
    tuner->run = survey->run;
    tuner->cluster = survey->cluster;
    tuner->nodes = survey->nodes;
    tuner->weakest = job->weakest;
    tuner->node_class = job->node_class;
    tuner->out = job->workspace.files;
    tuner->scratch = job->workspace.scratch;
    tuner->request = job->wishes.request;
    tuner->program = job->wishes.program.words ? &job->wishes.program : NULL;
    return true;
}

static bool keep(Job *job, Tuning *tuning, GError **error)
{
    Findings *findings = job->tuner.findings;
    findings_add_all(findings, tuning->advice->findings);
    FOR_EACH(const PathResult, path, tuning->paths)
        if (!db_add_advice(job->survey.db, tuning->library_id, job->node_class, path->advice, tuning->generation,
                           error))
            return false;
    if (!generation_publish(tuning->generation, tuning->library, tuning->advice, &tuning->in_force, error))
        return false;
    if (!tuning->in_force)
        findings_add(findings, "cluster-result-kept", SEVERITY_NOTE, tuning->library->name,
                     "The files in force were tuned between nodes, and a run on one node does not replace them.", NULL);
    return true;
}

static bool tune_libraries(Job *job, GError **error)
{
    bool any = false;
    for (unsigned i = 0; i < job->libraries->len; i++) {
        double now = monotonic_seconds();
        double deadline = now + (job->tuner.deadline - now) / (job->libraries->len - i);
        Tuning *tuning = tuner_tune(&job->tuner, job->libraries->pdata[i], deadline, error);
        job->survey.resumable = !tuning;
        if (!tuning)
            return false;
        g_ptr_array_add(job->tunings, tuning);
        if (tuning->advice && !keep(job, tuning, error))
            return false;
        any = any || tuning->advice;
    }
    return any || fail(error, ERROR_FAILED, "no working settings were found, so no files were written");
}

static void answer(const Job *job, Invocation *invocation)
{
    json_object_set_new(invocation->answer, "engine", job->verdict ? verdict_to_json(job->verdict) : json_null());
    summary_add_hardware(invocation->text, job->survey.nodes, job->weakest, job->verdict);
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
            return db_publish(job->survey.db, snapshot, error);
    return true;
}

static bool show_plan(Job *job, Invocation *invocation, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func((GDestroyNotify)planned_path_free);
    FOR_EACH(const Library, library, job->libraries)
        if (!tuner_plan(&job->tuner, library, paths, error))
            return false;
    summary_add_hardware(invocation->text, job->survey.nodes, job->weakest, NULL);
    report_plan(invocation->text, invocation->answer, paths, engine_seconds(job),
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
    };
    if (!wishes_read(&job.wishes, options, error) || !survey_begin(&job.survey, invocation, "tune", error))
        return false;
    /* Kept apart until the nodes have been judged by their own findings. */
    g_autoptr(Findings) unusable = findings_new();
    bool ok =
        prepare(&job, options, unusable, error) && plan(&job, options, error) &&
        (options->dry_run ? show_plan(&job, invocation, error) : sweep(&job, error) && tune_libraries(&job, error));
    findings_add_all(invocation->findings, unusable);
    if (ok && !options->dry_run)
        answer(&job, invocation);
    return survey_end(&job.survey, ok, error) && publish_database(&job, error);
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
