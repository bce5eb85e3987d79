#include "tuner/launcher.h"
#include "launch/interrupt.h"
#include "launch/process.h"
#include "model/files.h"
#include "mpi/srun.h"
#include "probe/probe.h"
#include "rules/adapters.h"
#include "rules/link_errors.h"
#include "rules/trial_rules.h"
#include "tuner/judge.h"
#include "tuner/link_check.h"

/* Timed traffic in one launch. It is longer between nodes, where starting a launch costs more. */
#define LOCAL_TRAFFIC_SECONDS 0.2
#define FABRIC_TRAFFIC_SECONDS 1.5
#define FIRST_LAUNCH_SECONDS 10 /* what to expect of a launch before one has worked */
#define LEAST_LAUNCH_SECONDS 2
#define WATCH_GRACE_SECONDS 15

static int64_t required_buffering(const Testbed *testbed, const TrialPlan *plan)
{
    return plan->any_transport ? UNKNOWN : testbed->buffered_bytes;
}

static void add_workload_words(GPtrArray *words, const Testbed *testbed, const TrialPlan *plan)
{
    add_words(words, testbed->workload, NULL);
    g_ptr_array_add(
        words, g_strdup_printf("seconds=%g", testbed->between_nodes ? FABRIC_TRAFFIC_SECONDS : LOCAL_TRAFFIC_SECONDS));
    if (required_buffering(testbed, plan) > 0)
        g_ptr_array_add(words, g_strdup_printf("buffered=%" PRId64, testbed->buffered_bytes));
    if (plan->measure_buffering)
        add_words(words, "find-buffered", NULL);
    if (plan->features && testbed->features)
        add_words(words, "features", NULL);
    if (plan->threads)
        add_words(words, "threads", NULL);
    for (unsigned i = 0; plan->cells && i < plan->cells->len; i++) {
        Traffic cell = g_array_index(plan->cells, Traffic, i);
        g_ptr_array_add(words, g_strdup_printf("%s:%" PRId64, cell.pattern, cell.bytes));
    }
}

/* Every trial takes its settings from files like the final ones, through env.sh, as a user's job will. */
static GPtrArray *command_words(const Testbed *testbed, const TrialPlan *plan, Shape shape, const char *directory,
                                GError **error)
{
    const Tuner *tuner = testbed->tuner;
    const Library *library = testbed->situation.library;
    if (plan->advice && !plan->generation && !tuner->hooks->write_files(library, plan->advice, directory, error))
        return NULL;
    g_autoptr(Advice) settings = trial_rules_settings(&testbed->situation, plan->transport, !plan->unforced, error);
    if (!settings)
        return NULL;
    g_autofree const char **hosts = g_new0(const char *, (size_t)(shape.ranks / shape.ppn) + 1);
    for (int64_t i = 0; i < shape.ranks / shape.ppn; i++)
        hosts[i] = agent_host(cluster_agent(tuner->cluster, (size_t)i));
    Launch launch = {hosts, shape.ranks, shape.ppn, settings, cluster_mark(tuner->cluster), directory};
    GPtrArray *words =
        plan->through_srun ? mpi_srun_words(library, &launch) : mpi_launch_words(library, &launch, error);
    if (!words)
        return NULL;
    if (plan->advice) {
        g_ptr_array_insert(words, 0, g_build_filename(plan->generation ? plan->generation : directory, "env.sh", NULL));
        g_ptr_array_insert(words, 0, g_strdup(". \"$0\" && exec \"$@\""));
        g_ptr_array_insert(words, 0, g_strdup("-c"));
        g_ptr_array_insert(words, 0, g_strdup("/bin/sh"));
    }
    if (testbed_runs_own_program(testbed, plan))
        for (char **word = tuner->program->words; *word; word++)
            add_words(words, *word, NULL);
    else
        add_workload_words(words, testbed, plan);
    g_ptr_array_add(words, NULL);
    return words;
}

/* The workload reports as it goes, so silence means a hang. A site's program need not, and may take long. */
static Command limits_for(const Testbed *testbed, const TrialPlan *plan, Shape shape)
{
    double expected = MAX(testbed->launch_seconds, LEAST_LAUNCH_SECONDS);
    if (testbed_runs_own_program(testbed, plan))
        return (Command){.seconds = testbed->scored_seconds > 0
                                        ? 4 * expected
                                        : MAX(testbed->deadline - monotonic_seconds(), expected)};
    if (testbed->launch_seconds == 0)
        expected = FIRST_LAUNCH_SECONDS + (double)shape.ranks / 20;
    return (Command){.directory = testbed->tuner->scratch, .seconds = 10 * expected, .quiet_seconds = 2 * expected};
}

static Completed *run_watched(const Testbed *testbed, const GPtrArray *words, Command command, GError **error)
{
    Cluster *cluster = testbed->tuner->cluster;
    g_auto(GStrv) environment = g_environ_setenv(g_strdupv(testbed->situation.library->environment), "IBTUNE_MARK",
                                                 cluster_mark(cluster), TRUE);
    /* The library's launcher may call srun, whose step must run beside that of our agents. */
    if (cluster_is_in_allocation(cluster))
        environment = g_environ_setenv(environment, "SLURM_OVERLAP", "1", TRUE);
    command.argv = (const char *const *)words->pdata;
    command.environment = environment;
    command.is_marked = true;
    if (!cluster_watch(cluster, command.seconds + WATCH_GRACE_SECONDS, error))
        return NULL;
    g_autoptr(Completed) completed = process_run(&command, error);
    return cluster_reap(cluster, completed ? error : NULL) ? g_steal_pointer(&completed) : NULL;
}

/* On the nodes that the trial used, which are the first. */
static char *find_growth(const Tuner *tuner, const Trial *trial, const GPtrArray *before, const GPtrArray *after)
{
    char *growth = NULL;
    for (int64_t i = 0; !growth && i < trial->ranks / trial->ppn; i++)
        growth = link_errors_growth(tuner->knowledge, before->pdata[i], after->pdata[i]);
    return growth;
}

/* Sets the trial's rdma_bytes, and `growth` if link errors grew meanwhile. */
static Completed *run_counted(const Testbed *testbed, const GPtrArray *words, Command command, Trial *trial,
                              char **growth, GError **error)
{
    if (!testbed->between_nodes)
        return run_watched(testbed, words, command, error);
    const Tuner *tuner = testbed->tuner;
    g_autoptr(GPtrArray) errors_before = probe_link_errors(tuner->cluster, error);
    g_autoptr(json_t) before = errors_before ? probe_counters(tuner->cluster, error) : NULL;
    g_autoptr(Completed) completed = before ? run_watched(testbed, words, command, error) : NULL;
    g_autoptr(json_t) after = completed ? probe_counters(tuner->cluster, error) : NULL;
    g_autoptr(GPtrArray) errors_after = after ? probe_link_errors(tuner->cluster, error) : NULL;
    if (!errors_after)
        return NULL;
    trial->rdma_bytes = adapters_bytes_sent(tuner->knowledge, before, after);
    *growth = find_growth(tuner, trial, errors_before, errors_after);
    return g_steal_pointer(&completed);
}

static void distrust(const Testbed *testbed, const char *growth, Trial *trial)
{
    trial->outcome = OUTCOME_LINK_ERRORS;
    g_free(trial->detail);
    trial->detail = g_strconcat("it met link errors twice: ", growth, NULL);
    testbed_report(testbed, "link-errors-grew", SEVERITY_WARNING, "Reseat or replace that cable, and tune again.",
                   "A trial was not trusted, because %s.", trial->detail);
}

static void judge(const Testbed *testbed, const TrialPlan *plan, const Completed *completed, Trial *trial)
{
    Expectation expectation = {
        .knowledge = testbed->tuner->knowledge,
        .transport = plan->any_transport ? NULL : plan->transport,
        .over_rdma = testbed->between_nodes && !plan->any_transport,
        .cell_count = plan->cells ? plan->cells->len : 0,
        .buffered_bytes = required_buffering(testbed, plan),
        .tolerated = testbed->tolerated,
        .warnings_matter = !plan->any_transport,
    };
    if (testbed_runs_own_program(testbed, plan))
        judge_own_program(&expectation, testbed->tuner->program, completed, trial);
    else
        judge_launch(&expectation, completed, trial);
}

static bool engine_has_worked(const Tuner *tuner)
{
    if (tuner->teams)
        FOR_EACH(const Tuner, team, tuner->teams)
            if (!team->verdict)
                return false;
    return tuner->verdict != NULL;
}

/* A launch that met a dead link says nothing of its settings, and a resumed run must not find it. The engine can tell
 * only where it has worked before. */
static bool check_fabric(const Testbed *testbed, const Trial *trial, GError **error)
{
    const Tuner *tuner = testbed->tuner;
    size_t nodes = (size_t)(trial->ranks / trial->ppn);
    if (trial->outcome == OUTCOME_OK || nodes < 2 || !engine_has_worked(tuner) ||
        link_check_nodes(tuner->cluster, tuner->nodes, nodes, error))
        return true;
    if (interrupt_check(NULL))
        g_prefix_error(error, "a link was lost during a launch: ");
    return false;
}

bool launch_for_real(const Testbed *testbed, const TrialPlan *plan, Trial *trial, GError **error)
{
    const Tuner *tuner = testbed->tuner;
    const Tuning *tuning = testbed->tuning;
    Shape shape = {trial->ranks, trial->ppn};
    /* A new name each time, because a network file system may cache the old one's files. */
    static unsigned launches;
    g_autofree char *directory = g_strdup_printf("%s/trial-%u", tuner->scratch, launches++);
    g_autoptr(GPtrArray) words =
        folder_create(directory, error) ? command_words(testbed, plan, shape, directory, error) : NULL;
    if (!words)
        return false;
    Command limits = limits_for(testbed, plan, shape);
    g_autofree char *growth = NULL;
    g_autoptr(Completed) completed = run_counted(testbed, words, limits, trial, &growth, error);
    if (completed && growth) {
        g_clear_pointer(&growth, g_free);
        completed_free(completed);
        completed = run_counted(testbed, words, limits, trial, &growth, error);
    }
    if (!completed)
        return false;
    judge(testbed, plan, completed, trial);
    if (!check_fabric(testbed, trial, error))
        return false;
    if (growth)
        distrust(testbed, growth, trial);
    return db_add_trial(tuner->db, tuning->library_id, tuner->node_class, trial, error);
}
