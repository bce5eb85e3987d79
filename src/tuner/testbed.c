#include "tuner/testbed.h"
#include "launch/process.h"
#include "model/files.h"
#include "mpi/family.h"
#include "probe/probe.h"
#include "rules/adapters.h"
#include "rules/trial_rules.h"
#include "tuner/judge.h"

#include <math.h>

/* Timed traffic in one launch. It is longer between nodes, where starting a launch costs more. */
#define LOCAL_TRAFFIC_SECONDS 0.2
#define FABRIC_TRAFFIC_SECONDS 1.5
#define FIRST_LAUNCH_SECONDS 10 /* what to expect of a launch before one has worked */
#define LEAST_LAUNCH_SECONDS 2
#define USUAL_LAUNCHES 32
#define WATCH_GRACE_SECONDS 15

Testbed *testbed_new(const Tuner *tuner, Tuning *tuning, const Situation *situation, const char *program,
                     bool between_nodes)
{
    int64_t ppn = CLAMP(tuner->weakest->cores, 1, MIN(tuner->ppn, tuner->ranks));
    Shape full = {MAX(ppn, 2), MAX(ppn, 2)};
    if (between_nodes) {
        int64_t nodes = CLAMP(tuner->ranks / ppn, 2, (int64_t)tuner->nodes->len);
        full = (Shape){nodes * ppn, ppn};
    }
    Testbed *testbed = g_new(Testbed, 1);
    *testbed = (Testbed){
        .tuner = tuner,
        .tuning = tuning,
        .situation = *situation,
        .program = program,
        .between_nodes = between_nodes,
        .pair = {2, between_nodes ? 1 : 2},
        .full = full,
        .cells = traffic_cells(),
        .tolerated = g_ptr_array_new_with_free_func(g_free),
        .buffered_bytes = UNKNOWN,
        .features = true,
        .launches_ahead = USUAL_LAUNCHES,
    };
    return testbed;
}

void testbed_free(Testbed *testbed)
{
    if (!testbed)
        return;
    g_array_unref(testbed->cells);
    g_ptr_array_unref(testbed->tolerated);
    g_free(testbed);
}

static void add_workload_words(GPtrArray *words, const Testbed *testbed, const TrialPlan *plan)
{
    add_words(words, testbed->program, NULL);
    g_ptr_array_add(
        words, g_strdup_printf("seconds=%g", testbed->between_nodes ? FABRIC_TRAFFIC_SECONDS : LOCAL_TRAFFIC_SECONDS));
    if (plan->measure_buffering)
        add_words(words, "buffered=find", NULL);
    else if (testbed->buffered_bytes > 0 && !plan->any_transport)
        g_ptr_array_add(words, g_strdup_printf("buffered=%" PRId64, testbed->buffered_bytes));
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
    GPtrArray *words = mpi_launch_words(library, &launch, error);
    if (!words)
        return NULL;
    if (plan->advice) {
        g_ptr_array_insert(words, 0, g_build_filename(plan->generation ? plan->generation : directory, "env.sh", NULL));
        g_ptr_array_insert(words, 0, g_strdup(". \"$0\" && exec \"$@\""));
        g_ptr_array_insert(words, 0, g_strdup("-c"));
        g_ptr_array_insert(words, 0, g_strdup("/bin/sh"));
    }
    add_workload_words(words, testbed, plan);
    g_ptr_array_add(words, NULL);
    return words;
}

static double *expected_seconds(Testbed *testbed, Shape shape)
{
    return shape.ranks == testbed->full.ranks ? &testbed->full_seconds : &testbed->pair_seconds;
}

static Completed *run_watched(Testbed *testbed, const GPtrArray *words, Shape shape, GError **error)
{
    Cluster *cluster = testbed->tuner->cluster;
    double expected = MAX(*expected_seconds(testbed, shape), testbed->full_seconds);
    expected = expected > 0 ? MAX(expected, LEAST_LAUNCH_SECONDS) : FIRST_LAUNCH_SECONDS + (double)shape.ranks / 20;
    g_auto(GStrv) environment = g_environ_setenv(g_strdupv(testbed->situation.library->environment), "IBTUNE_MARK",
                                                 cluster_mark(cluster), TRUE);
    Command command = {
        .argv = (const char *const *)words->pdata,
        .environment = environment,
        .directory = testbed->tuner->scratch,
        .seconds = 8 * expected,
        .quiet_seconds = 2 * expected,
    };
    if (!cluster_watch(cluster, command.seconds + WATCH_GRACE_SECONDS, error))
        return NULL;
    g_autoptr(Completed) completed = process_run(&command, error);
    return cluster_reap(cluster, completed ? error : NULL) ? g_steal_pointer(&completed) : NULL;
}

static bool run_and_judge(Testbed *testbed, const TrialPlan *plan, const char *directory, Trial *trial, GError **error)
{
    const Tuner *tuner = testbed->tuner;
    Shape shape = {trial->ranks, trial->ppn};
    g_autoptr(GPtrArray) words = command_words(testbed, plan, shape, directory, error);
    if (!words)
        return false;
    g_autoptr(json_t) before = testbed->between_nodes ? probe_counters(tuner->cluster, error) : json_null();
    g_autoptr(Completed) completed = before ? run_watched(testbed, words, shape, error) : NULL;
    if (!completed)
        return false;
    if (testbed->between_nodes) {
        g_autoptr(json_t) after = probe_counters(tuner->cluster, error);
        if (!after)
            return false;
        trial->rdma_bytes = adapters_bytes_sent(tuner->knowledge, before, after);
    }
    Expectation expectation = {
        .knowledge = tuner->knowledge,
        .transport = plan->any_transport ? NULL : plan->transport,
        .over_rdma = testbed->between_nodes && !plan->any_transport,
        .cell_count = plan->cells ? plan->cells->len : 0,
        .buffered_bytes = plan->measure_buffering || plan->any_transport ? UNKNOWN : testbed->buffered_bytes,
        .tolerated = testbed->tolerated,
        .warnings_matter = !plan->any_transport,
    };
    judge_launch(&expectation, completed, trial);
    return true;
}

static void show_progress(const Testbed *testbed, const TrialPlan *plan)
{
    double left = testbed->deadline - monotonic_seconds();
    if (testbed->full_seconds > 0)
        left = CLAMP(testbed->launches_ahead * testbed->full_seconds, 0, MAX(left, 0));
    g_autofree char *stage = g_strdup_printf("%s, %s", testbed->situation.library->name, plan->stage);
    g_autofree char *step = g_strdup_printf("launch %" PRId64, testbed->tuning->launches + 1);
    testbed->tuner->hooks->show_progress(stage, step, left + testbed->seconds_after);
}

Trial *testbed_launch(Testbed *testbed, const TrialPlan *plan, GError **error)
{
    const Tuner *tuner = testbed->tuner;
    show_progress(testbed, plan);
    Shape shape = plan->as_pair ? testbed->pair : testbed->full;
    g_autoptr(Trial) trial = trial_new(plan->transport, plan->phase);
    trial->round = plan->round;
    trial->ranks = shape.ranks;
    trial->ppn = shape.ppn;
    if (plan->advice) {
        g_autoptr(TextMap) values = advice_values(plan->advice);
        text_map_set_all(trial->settings, values);
        text_map_set_all(trial->choice, plan->advice->choice);
    }

    double start = monotonic_seconds();
    /* A new name each time, because a network file system may cache the old one's files. */
    g_autofree char *directory = g_strdup_printf("%s/trial-%" PRId64 "-%" PRId64, tuner->scratch,
                                                 testbed->tuning->library_id, testbed->tuning->launches);
    if (!folder_create(directory, error) || !run_and_judge(testbed, plan, directory, trial, error) ||
        !db_add_trial(tuner->db, testbed->tuning->library_id, tuner->node_class, trial, error))
        return NULL;
    testbed->tuning->launches++;
    testbed->launches++;
    testbed->launches_ahead = MAX(testbed->launches_ahead - 1, 1);
    if (trial->cells->len == testbed->cells->len && trial->outcome != OUTCOME_HANG) {
        double *expected = expected_seconds(testbed, shape);
        double seconds = monotonic_seconds() - start;
        *expected = *expected > 0 ? (*expected + seconds) / 2 : seconds;
    }
    return g_steal_pointer(&trial);
}

double testbed_launches_left(const Testbed *testbed)
{
    return (testbed->deadline - monotonic_seconds()) / MAX(testbed->full_seconds, 1e-3);
}

LaunchTime trial_times(const Trial *trial, const GArray *cells, double *times)
{
    g_autofree double *references = g_new(double, cells->len);
    double sum = 0;
    for (unsigned i = 0; i < cells->len; i++) {
        Traffic traffic = g_array_index(cells, Traffic, i);
        const Cell *cell = trial_find_cell(trial, traffic.pattern, traffic.bytes);
        sum += log(cell->seconds);
        references[i] = cell->reference_seconds > 0 ? log(cell->reference_seconds) : 0;
        if (times)
            times[i] = log(cell->seconds);
    }
    return (LaunchTime){sum / cells->len, median_of(references, cells->len)};
}

void testbed_report(const Testbed *testbed, const char *id, Severity severity, const char *fix, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    findings_add(testbed->tuner->findings, id, severity, testbed->situation.library->name, message, fix);
}
