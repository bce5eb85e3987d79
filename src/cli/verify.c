/* ibtune verify: whether the settings in force still do what they did when they were tuned. */
#include "tuner/history/verify.h"
#include "cli/survey.h"
#include "cli/verify_targets.h"
#include "cli/workspace.h"
#include "db/history.h"
#include "model/mca_files.h"
#include "mpi/family.h"
#include "reports/generation.h"
#include "reports/generation_check.h"
#include "reports/history.h"
#include "reports/install.h"
#include "reports/progress.h"
#include "tuner/lineup.h"

#define HORIZON_SECONDS 3600 /* there is no budget; each launch has a deadline of its own */

/* The time that is left would be reckoned from that horizon. */
static void show_stage(const char *stage, const char *step, G_GNUC_UNUSED double seconds_left)
{
    progress_show(stage, step, -1);
}

static const TunerHooks hooks = {.show_progress = show_stage};

typedef struct {
    Survey survey;
    Lineup lineup;
    Tuner tuner;
    GPtrArray *results; /* of StoredResult */
    Comparison *comparison;
} Job;

static void job_clear(Job *job)
{
    lineup_clear(&job->lineup);
    survey_clear(&job->survey);
    g_clear_pointer(&job->results, g_ptr_array_unref);
    comparison_free(job->comparison);
    text_map_free(job->tuner.request.set);
    text_map_free(job->tuner.request.varied);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Job, job_clear)

static bool load_results(Job *job, const Options *options, GError **error)
{
    g_autofree char *path = db_choose_path(options->db);
    g_autoptr(Db) db = db_open_read_only(path, error);
    if (!db)
        return false;
    job->results = db_load_results(db, NULL);
    return db_check(db, error) &&
           (job->results->len > 0 ||
            fail(error, ERROR_INPUT,
                 "the database %s holds no tuning to verify; run 'ibtune tune' first, or name another with --db",
                 path));
}

/* Verifying this host instead would pass, and say nothing of the fabric. */
static bool check_hosts(const Job *job, const Options *options, const GPtrArray *libraries, GError **error)
{
    FOR_EACH(const Library, library, libraries)
        if (!job->survey.hosts && verify_choose_result(options, job->results, library, "", true)->between_nodes)
            return fail(error, ERROR_INPUT, "%s was tuned between nodes; name two or more of them with --hosts",
                        library->name);
    return true;
}

/* The survey does not get the database, as it would update the present cluster, and with it what `advise` says. */
static bool probe(Job *job, GError **error)
{
    Survey *survey = &job->survey;
    progress_show("Probing the nodes", NULL, -1);
    Db *db = g_steal_pointer(&survey->db);
    bool probed = survey_probe(survey, error);
    survey->db = db;
    if (!probed || !(survey->run = db_begin_run(db, survey->kind, survey->invocation->command_line, error)))
        return false;
    /* Shared memory does not need the adapter. */
    FOR_EACH(Finding, finding, job->tuner.findings)
        if (finding->severity == SEVERITY_ERROR && !(survey->hosts && survey->hosts[1]))
            finding->severity = SEVERITY_WARNING;
    return db_add_seen_nodes(db, survey->run, survey->nodes, error);
}

static bool deploy(Job *job, GError **error)
{
    Tuner *tuner = &job->tuner;
    lineup_choose(&job->lineup, job->survey.nodes, tuner->findings);
    /* All classes are launched together, as the files were proved. */
    g_ptr_array_set_size(job->lineup.teams, 0);
    lineup_describe(&job->lineup, tuner, UNKNOWN, UNKNOWN);
    tuner->knowledge = job->survey.knowledge;
    tuner->db = job->survey.db;
    tuner->run = job->survey.run;
    tuner->cluster = job->survey.cluster;
    return lineup_deploy(&job->lineup, tuner, error);
}

static void report_rebuild(const Library *tuned, const Library *now, Findings *findings)
{
    if (g_strcmp0(tuned->build, now->build) == 0 && mpi_is_unchanged(tuned))
        return;
    g_autofree char *message =
        g_strdup_printf("The library under %s was rebuilt or replaced after it was tuned; it is now version %s.",
                        now->prefix, now->version);
    findings_add(findings, "library-rebuilt", SEVERITY_WARNING, tuned->name, message, "Tune it again.");
}

static void report_other_generation(const StoredResult *result, const char *in_force, Findings *findings)
{
    g_autofree char *message =
        g_strdup_printf("The files in force are %s, not those that run %" PRId64 " tuned.", in_force, result->run);
    if (g_strcmp0(in_force, result->generation) != 0)
        findings_add(findings, "other-generation", SEVERITY_NOTE, result->name, message, NULL);
}

/* An upgrade of the library may replace its site file. The backup beside it still shows that we were there. */
static bool was_installed(const Library *library, Findings *findings)
{
    g_autofree char *lines = mca_installed_lines(library);
    g_auto(Installation) installation = {0};
    if (lines || !rollback_plan(&installation, library, NULL) || installation.step == 0)
        return lines != NULL;
    g_autofree char *message =
        g_strdup_printf("%s no longer holds the settings that were installed there.", installation.path);
    findings_add(findings, "install-gone", SEVERITY_WARNING, library->name, message,
                 "Run 'ibtune emit --install' again. If they were removed on purpose, remove ibtune's backups beside "
                 "that file.");
    return true;
}

static bool has_fabric(const Job *job, const StoredResult *result)
{
    g_autoptr(GPtrArray) without = g_ptr_array_new();
    FOR_EACH(Node, node, job->survey.nodes)
        if (!node_best_rail(node).port)
            g_ptr_array_add(without, node);
    if (!result->between_nodes || job->survey.nodes->len == 1 || without->len == 0)
        return true;
    g_autofree char *hosts = nodes_fold_hosts(without);
    findings_add(job->tuner.findings, "fabric-gone", SEVERITY_ERROR, hosts,
                 "There is no active RDMA port, so jobs there fall back to TCP or fail. Nothing was launched.",
                 "Check the driver and the cable with 'ibtune probe'.");
    return false;
}

static const LibraryRecord *tuned_library(const RunRecord *run, const StoredResult *result)
{
    FOR_EACH(const LibraryRecord, record, run->libraries)
        if (g_str_equal(record->library->name, result->name) && g_strcmp0(record->library->build, result->build) == 0)
            return record;
    return NULL;
}

static bool verify_one(Job *job, const Options *options, Library *library, GError **error)
{
    Tuner tuner = job->tuner;
    const StoredResult *result =
        verify_choose_result(options, job->results, library, tuner.node_class, tuner.nodes->len > 1);
    g_autoptr(RunRecord) run = db_load_run(tuner.db, result->run, error);
    const LibraryRecord *tuned = run ? tuned_library(run, result) : NULL;
    if (!tuned)
        return run && fail(error, ERROR_FAILED, "run %" PRId64 " no longer holds %s", result->run, result->name);
    g_free(library->name);
    library->name = g_strdup(result->name);
    report_rebuild(tuned->library, library, tuner.findings);
    g_autofree char *out = verify_out_folder(options, result);
    g_autofree char *in_force = generation_in_force(out, library);
    g_autofree char *folder = g_build_filename(out, library->name, NULL);
    if (!generation_check(in_force, library->name, tuner.findings) || !has_fabric(job, result))
        return true;
    report_other_generation(result, in_force, tuner.findings);
    g_auto(Workspace) workspace = {0};
    if (!workspace_choose(&workspace, &(Options){.out = out}, tuner.nodes->len > 1, error) ||
        !workspace_open(&workspace, error) || !cluster_check_shared(tuner.cluster, workspace.scratch, error))
        return false;
    tuner.out = workspace.out;
    tuner.scratch = workspace.scratch;
    Verification verification = {run, tuned, library, folder, was_installed(library, tuner.findings), job->comparison};
    return verify_library(&tuner, &verification, error);
}

static void answer(const Job *job, Invocation *invocation)
{
    const char *verdict = "passed";
    FOR_EACH(const Finding, finding, invocation->findings)
        if (finding->severity == SEVERITY_WARNING)
            verdict = "passed, with warnings";
    if (findings_first_error(invocation->findings))
        verdict = "did not pass";
    g_string_append_printf(invocation->text, "%sRun %" PRId64 " %s.%s\n", invocation->findings->len > 0 ? "\n" : "",
                           job->survey.run, verdict,
                           job->comparison->speeds->len > 0 ? " Its speed, beside that of the tuning:" : "");
    json_object_set_new(invocation->answer, "run", json_integer(job->survey.run));
    report_speeds(invocation->text, invocation->answer, job->comparison->speeds);
}

static bool run(Invocation *invocation, GError **error)
{
    const Options *options = &invocation->options;
    g_auto(Job) job = {.comparison = comparison_new(),
                       .tuner = {.request = {text_map_new(), text_map_new(), false},
                                 .deadline = monotonic_seconds() + HORIZON_SECONDS,
                                 .hooks = &hooks,
                                 .findings = invocation->findings}};
    if (!load_results(&job, options, error) || !survey_begin(&job.survey, invocation, "verify", error))
        return false;
    /* Kept apart until the nodes have been judged by their own findings. */
    g_autoptr(Findings) unusable = findings_new();
    g_autoptr(GPtrArray) libraries = verify_find_libraries(options, job.results, unusable, error);
    if (!libraries || !check_hosts(&job, options, libraries, error))
        return false;
    bool ok = probe(&job, error) && deploy(&job, error);
    findings_add_all(invocation->findings, unusable);
    FOR_EACH(Library, library, libraries)
        ok = ok && verify_one(&job, options, library, error);
    if (ok)
        answer(&job, invocation);
    lineup_clear(&job.lineup);
    return survey_end(&job.survey, ok, error);
}

const CommandInfo verify_command = {
    .name = "verify",
    .summary = "Measure the settings in force again; fail on a fall-back to TCP or a regression",
    .options = "hosts hostfile mpi module out",
    .lists = "speeds",
    .run = run,
};
