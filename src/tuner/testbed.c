#include "tuner/testbed.h"
#include "launch/turns.h"
#include "tuner/launcher.h"

#include <math.h>

#define USUAL_LAUNCHES 32

/* The first nodes of a run are one of each class. */
static int64_t least_nodes(const Tuner *tuner)
{
    return tuner->kinds && !tuner->team_hosts ? tuner->kinds->len : 2;
}

Testbed *testbed_new(const Tuner *tuner, Tuning *tuning, const Terms *terms, const char *workload, bool between_nodes)
{
    int64_t ppn = CLAMP(tuner->weakest->cores, 1, MIN(tuner->ppn, tuner->ranks));
    Shape full = {MAX(ppn, 2), MAX(ppn, 2)};
    if (between_nodes) {
        int64_t nodes = MAX(MIN(tuner->ranks / ppn, (int64_t)tuner->nodes->len), least_nodes(tuner));
        full = (Shape){nodes * ppn, ppn};
    }
    Testbed *testbed = g_new(Testbed, 1);
    *testbed = (Testbed){
        .tuner = tuner,
        .tuning = tuning,
        .terms = terms,
        .situation = terms->situation,
        .workload = workload,
        .launch = launch_for_real,
        .between_nodes = between_nodes,
        .pair = {2, between_nodes ? 1 : 2},
        .full = full,
        .cells = traffic_cells(),
        .tolerated = g_ptr_array_new_with_free_func(g_free),
        .buffered_bytes = UNKNOWN,
        .features = true,
        .launches_ahead = USUAL_LAUNCHES,
        .srun_launches = tuner->cluster && cluster_is_in_allocation(tuner->cluster),
    };
    testbed->situation.verdict = tuner->verdict;
    testbed->scored = tuner->program ? traffic_own_program() : g_array_ref(testbed->cells);
    return testbed;
}

void testbed_free(Testbed *testbed)
{
    if (!testbed)
        return;
    g_array_unref(testbed->cells);
    g_array_unref(testbed->scored);
    g_ptr_array_unref(testbed->tolerated);
    g_free(testbed);
}

static void show_progress(const Testbed *testbed, const TrialPlan *plan)
{
    double left = testbed->deadline - monotonic_seconds();
    if (testbed->launch_seconds > 0)
        left = CLAMP(testbed->launches_ahead * testbed->launch_seconds, 0, MAX(left, 0));
    g_autofree char *stage = g_strdup_printf("%s, %s", testbed->situation.library->name, plan->stage);
    g_autofree char *step = g_strdup_printf("launch %" PRId64, testbed->tuning->launches + 1);
    testbed->tuner->hooks->show_progress(stage, step, left + testbed->seconds_after);
}

/* A site's program is a job of one shape, and is not run as another. */
bool tunes_within_nodes(const Testbed *fabric)
{
    return !fabric->tuner->between_nodes || (fabric->full.ppn > 1 && !fabric->tuner->program);
}

bool testbed_runs_own_program(const Testbed *testbed, const TrialPlan *plan)
{
    return testbed->tuner->program && plan->cells == testbed->scored;
}

static Trial *planned_trial(const Testbed *testbed, const TrialPlan *plan)
{
    Shape shape = plan->as_pair && !testbed_runs_own_program(testbed, plan) ? testbed->pair : testbed->full;
    Trial *trial = trial_new(plan->transport, plan->phase);
    trial->round = plan->round;
    trial->ranks = shape.ranks;
    trial->ppn = shape.ppn;
    if (plan->advice) {
        g_autoptr(TextMap) values = advice_values(plan->advice);
        text_map_set_all(trial->settings, values);
        text_map_set_all(trial->choice, plan->advice->choice);
    }
    return trial;
}

static bool is_same_launch(const Trial *a, const Trial *b)
{
    return trials_share_settings(a, b) && g_str_equal(a->phase, b->phase) && a->round == b->round &&
           a->ranks == b->ranks && a->ppn == b->ppn;
}

/* A resumed run makes the same decisions from the same results, so its stored trials come up again in order. The final
 * files are new, and so are launched anew. */
static Trial *take_finished(const Testbed *testbed, const TrialPlan *plan, const Trial *planned)
{
    GQueue *finished = testbed->tuning->finished;
    if (!plan->generation && !g_queue_is_empty(finished) && is_same_launch(g_queue_peek_head(finished), planned))
        return g_queue_pop_head(finished);
    while (!g_queue_is_empty(finished))
        trial_free(g_queue_pop_head(finished));
    return NULL;
}

bool testbed_had_left(const Testbed *testbed, const char *phase)
{
    const Trial *next = g_queue_peek_head(testbed->tuning->finished);
    return next && !g_str_equal(next->phase, phase);
}

static void learn_cost(Testbed *testbed, const TrialPlan *plan, const Trial *trial, double seconds)
{
    bool scored = plan->cells == testbed->scored;
    if (trial->cells->len == 0 || trial->outcome == OUTCOME_HANG || trial->ranks != testbed->full.ranks ||
        (!scored && plan->cells != testbed->cells))
        return;
    double *known = scored ? &testbed->scored_seconds : &testbed->launch_seconds;
    *known = *known > 0 ? (2 * *known + seconds) / 3 : seconds;
    if (testbed->scored_seconds > 0)
        testbed->launch_seconds = testbed->scored_seconds;
}

Trial *testbed_launch(Testbed *testbed, const TrialPlan *plan, GError **error)
{
    show_progress(testbed, plan);
    g_autoptr(Trial) planned = planned_trial(testbed, plan);
    Trial *trial = take_finished(testbed, plan, planned);
    double start = monotonic_seconds();
    if (!trial && (!turn_is_wanted(error) || !testbed->launch(testbed, plan, planned, error)))
        return NULL;
    learn_cost(testbed, plan, trial ? trial : planned, trial ? trial->wall_seconds : monotonic_seconds() - start);
    testbed->tuning->resumed += trial != NULL;
    testbed->tuning->launches++;
    testbed->launches++;
    testbed->launches_ahead = MAX(testbed->launches_ahead - 1, 1);
    return trial ? trial : g_steal_pointer(&planned);
}

double testbed_launches_left(const Testbed *testbed)
{
    return (testbed->deadline - monotonic_seconds()) / MAX(testbed->launch_seconds, 1e-3) +
           testbed->tuning->finished->length - testbed->srun_launches;
}

bool testbed_check_time(const Testbed *testbed, double launches, GError **error)
{
    if (monotonic_seconds() + launches * testbed->launch_seconds < testbed->tuner->deadline ||
        !g_queue_is_empty(testbed->tuning->finished))
        return true;
    return fail(error, ERROR_OUT_OF_TIME, "the budget ran out before even the baseline's files could be proved");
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
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const char *hosts = testbed->tuner->team_hosts;
    g_autofree char *message = hosts ? g_strdup_printf("[%s] %s", hosts, text) : g_strdup(text);
    findings_add(testbed->tuner->findings, id, severity, testbed->situation.library->name, message, fix);
}
