/* Divides the time among the dimensions, and measures each in shuffled rounds so that drift falls on all alike. */
#include "tuner/engine/engine.h"
#include "model/verdict.h"
#include "tuner/engine/link.h"
#include "tuner/engine/plan.h"
#include "tuner/engine/room.h"
#include "tuner/engine/timing.h"

/* A dimension has settled once it has had its planned rounds and this many in a row left its verdict as it was. */
#define STEADY_ROUNDS 3

/* Queues come last: their cost grows with the list, so they take what the others leave and can starve none. */
static const struct {
    Dimension dimension;
    double weight;
} shares[] = {{DIMENSION_EAGER, 5}, {DIMENSION_CACHE, 4}, {DIMENSION_RDMA, 4}, {DIMENSION_QUEUES, 7}};

typedef struct {
    const SweepPlan *plan;
    Link *link;
    Scale scale;
    double start;
    Dimension dimension; /* the one under way */
    double deadline;     /* of that dimension */
} Sweeper;

static double part_done(const Sweeper *sweeper)
{
    double spent = monotonic_seconds() - sweeper->start;
    return spent < sweeper->plan->seconds ? spent / sweeper->plan->seconds : 1;
}

static void shuffle(GPtrArray *array)
{
    for (guint i = array->len; i > 1; i--) {
        guint other = (guint)g_random_int_range(0, (gint32)i);
        void *moved = array->pdata[other];
        array->pdata[other] = array->pdata[i - 1];
        array->pdata[i - 1] = moved;
    }
}

/* After a failure the rest go on over a new channel, while there is time, unless the channel was the candidate. */
static bool measure_setup(Sweeper *sweeper, Setup *setup, GError **error)
{
    g_autoptr(GPtrArray) wanted = setup_still_working(setup);
    shuffle(wanted);
    while (wanted->len > 0 && !(sweeper->dimension == DIMENSION_QUEUES && setup_first_failure(setup))) {
        if (sweeper->plan->on_progress)
            sweeper->plan->on_progress(sweeper->dimension, part_done(sweeper), sweeper->plan->data);
        if (!link_measure(sweeper->link, setup, wanted, error))
            return false;
        if (monotonic_seconds() > sweeper->deadline)
            break;
    }
    return true;
}

static bool measure_round(Sweeper *sweeper, const GPtrArray *setups, GError **error)
{
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    FOR_EACH(Setup, setup, setups)
        g_ptr_array_add(order, setup);
    shuffle(order);
    FOR_EACH(Setup, setup, order)
        if (!measure_setup(sweeper, setup, error))
            return false;
    return true;
}

static void add_points(Sweep *sweep, Dimension dimension, const GPtrArray *setups)
{
    FOR_EACH(const Setup, setup, setups)
        FOR_EACH(Measurement, measurement, setup->measurements) {
            if (measurement->rounds == 0 && !measurement->failure)
                continue;
            SweepPoint *point =
                sweep_add(sweep, dimension, measurement->candidate, measurement->pattern, measurement->exercise.bytes);
            point->seconds = measurement->failure ? 0 : median_seconds(measurement->times, measurement->rounds);
            point->pinned_bytes = measurement->pinned_bytes;
            point->completion_errors = measurement->completion_errors;
            point->failure = g_strdup(measurement->failure);
        }
}

/* Equal for two rounds that would lead to the same choice. */
static char *describe_verdict(Dimension dimension, const GPtrArray *setups)
{
    g_autoptr(Sweep) sweep = sweep_new();
    add_points(sweep, dimension, setups);
    g_autoptr(Verdict) verdict = verdict_from_sweep(sweep);
    const char *queues = verdict->queue_specs->len ? verdict->queue_specs->pdata[0] : "";
    return g_strdup_printf("%s %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64, queues, verdict->eager_bytes,
                           verdict->cache_bytes, verdict->read_bytes, verdict->write_bytes, verdict->write_is_faster);
}

static bool measure_rounds(Sweeper *sweeper, const GPtrArray *setups, GError **error)
{
    g_autofree char *verdict = NULL;
    int steady = 0;
    for (int round = 1; round <= MAX_ROUNDS; round++) {
        double start = monotonic_seconds();
        if (!measure_round(sweeper, setups, error))
            return false;
        g_autofree char *before = verdict;
        verdict = describe_verdict(sweeper->dimension, setups);
        steady = g_strcmp0(before, verdict) == 0 ? steady + 1 : 0;
        double now = monotonic_seconds();
        if ((round >= PLANNED_ROUNDS && steady >= STEADY_ROUNDS) || now + (now - start) > sweeper->deadline)
            break;
    }
    return true;
}

static bool sweep_dimension(Sweeper *sweeper, Dimension dimension, double seconds, Sweep *sweep, GError **error)
{
    const SweepPlan *plan = sweeper->plan;
    sweeper->dimension = dimension;
    sweeper->deadline = monotonic_seconds() + seconds;
    g_autoptr(GPtrArray) setups = plan_dimension(dimension, &sweeper->scale, plan->queue_specs, seconds);
    if (!measure_rounds(sweeper, setups, error))
        return false;
    add_points(sweep, dimension, setups);
    return true;
}

static bool find_scale(Sweeper *sweeper, GError **error)
{
    Scale *scale = &sweeper->scale;
    *scale = (Scale){.room = UNLIMITED, .max_message_bytes = UNLIMITED};
    for (size_t i = 0; i < G_N_ELEMENTS(sweeper->plan->ends); i++) {
        const EngineEnd *end = &sweeper->plan->ends[i];
        int64_t max_message_bytes = end->rail.port->max_message_bytes;
        scale->room = MIN(scale->room, node_room(end->node, end->rail));
        if (max_message_bytes > 0)
            scale->max_message_bytes = MIN(scale->max_message_bytes, max_message_bytes);
    }
    g_autoptr(Setup) pilot = plan_pilot(scale);
    g_autoptr(GPtrArray) wanted = setup_still_working(pilot);
    if (!link_measure(sweeper->link, pilot, wanted, error) || !link_check_plain(sweeper->link, pilot, error))
        return false;
    scale_from_pilot(scale, pilot);
    return true;
}

static double weight_of(const SweepPlan *plan, size_t share)
{
    return plan->dimensions & (1U << shares[share].dimension) ? shares[share].weight : 0;
}

Sweep *engine_sweep(const SweepPlan *plan, GError **error)
{
    Sweeper sweeper = {.plan = plan, .start = monotonic_seconds()};
    g_autoptr(Link) link = link_open(plan->ends, error);
    sweeper.link = link;
    if (!link || !find_scale(&sweeper, error))
        return NULL;

    double weight_left = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(shares); i++)
        weight_left += weight_of(plan, i);
    g_autoptr(Sweep) sweep = sweep_new();
    for (size_t i = 0; i < G_N_ELEMENTS(shares); i++) {
        double weight = weight_of(plan, i);
        double seconds_left = plan->seconds * (1 - part_done(&sweeper));
        if (weight > 0 &&
            !sweep_dimension(&sweeper, shares[i].dimension, seconds_left * weight / weight_left, sweep, error))
            return NULL;
        weight_left -= weight;
    }
    return g_steal_pointer(&sweep);
}
