#include "tuner/engine/plan.h"
#include "tuner/engine/channel.h"

/* Carries the engine's own signals and its RDMA, with 128 requests outstanding. */
#define CONTROL_QUEUE "P,128,128,96,64"
#define CONTROL_SEND_BYTES (64 * KIB)
#define MOST_SEND_BYTES (4 * MIB)

#define LEAST_SLICE_SECONDS 0.001
#define MOST_SLICE_SECONDS 0.05
#define PILOT_SECONDS 0.02

#define LEAST_BURST 2
#define MOST_BURST 512
#define LEAST_EAGER_BYTES KIB
#define MOST_EAGER_BYTES (256 * KIB)
#define ROTATING_BUFFERS 32
#define MOST_ROTATING_BYTES (2 * MIB)
#define LEAST_TRANSFER_BYTES (256 * KIB)
#define MOST_TRANSFER_BYTES (256 * MIB)
#define PIECE_SIZES 4

static const int64_t burst_sizes[] = {64, KIB, 8 * KIB, 64 * KIB};

static int64_t power_of_two_within(int64_t most)
{
    return INT64_C(1) << (g_bit_storage((gulong)MAX(most, 1)) - 1);
}

/* The time to measure one point for in one round. As much again goes on setting it up. */
static double slice_of(double seconds, size_t points)
{
    return CLAMP(seconds / (2.0 * PLANNED_ROUNDS * (double)points), LEAST_SLICE_SECONDS, MOST_SLICE_SECONDS);
}

static void divide_time(const Setup *setup, double seconds)
{
    FOR_EACH(Measurement, measurement, setup->measurements)
        measurement->exercise.seconds = slice_of(seconds, setup->measurements->len);
}

/* A power of two that the link moves in this time, within the bounds; `most` has the last word. */
static int64_t bytes_moved_in(const Scale *scale, double seconds, int64_t least, int64_t most)
{
    double bytes = MAX(seconds / scale->byte_seconds, (double)least);
    return power_of_two_within((int64_t)MIN(bytes, (double)most));
}

/* One buffer to send from and one to receive into, registered once. */
static Exercise ping_pong(Traffic traffic, int64_t bytes)
{
    return (Exercise){.traffic = traffic, .bytes = bytes, .buffers = 2, .cache_limit = UNLIMITED};
}

static Setup *control_setup(void)
{
    return setup_new(CONTROL_QUEUE, 1, CONTROL_SEND_BYTES);
}

static int64_t largest_eager_bytes(const Scale *scale)
{
    return MIN(power_of_two_within(scale->room / 16), MOST_EAGER_BYTES);
}

/* Any copied message is one fragment, and its credit rides on the answer. */
static Setup *eager_setup(const Scale *scale)
{
    g_autofree char *spec = g_strdup_printf(CONTROL_QUEUE ":P,%" PRId64 ",4,3,4", largest_eager_bytes(scale));
    return setup_new(spec, 1, CONTROL_SEND_BYTES);
}

Setup *plan_pilot(const Scale *scale)
{
    Setup *setup = eager_setup(scale);
    const int64_t sizes[] = {sizeof(uint64_t), largest_eager_bytes(scale)};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++)
        setup_add(setup, "copy", "reused", ping_pong(TRAFFIC_COPY, sizes[i]))->exercise.seconds = PILOT_SECONDS;
    return setup;
}

void scale_from_pilot(Scale *scale, const Setup *pilot)
{
    const Measurement *small = pilot->measurements->pdata[0];
    const Measurement *large = pilot->measurements->pdata[1];
    scale->message_seconds = small->times[0];
    scale->byte_seconds = large->times[0] / (double)large->exercise.bytes;
}

static int64_t send_bytes_within(const Scale *scale)
{
    return MIN(scale->room / 16, MOST_SEND_BYTES);
}

/* UNKNOWN, with the reason, for a spec that is malformed. */
static int64_t bytes_needed(const Scale *scale, const char *spec, int64_t peers, GError **error)
{
    ChannelShape shape = {.peers = (size_t)peers, .send_bytes = send_bytes_within(scale)};
    return queue_spec_parse(spec, &shape.spec, error) ? channel_bytes(&shape) : UNKNOWN;
}

/* All candidates meet the same number of peers: the most that shuts out none that would fit with one. */
static int64_t choose_peers(const Scale *scale, const char *const *specs)
{
    int64_t usable = scale->room - scale->room / 8; /* adapters also pin their queues' rings */
    int64_t peers = MAX_PEERS;
    for (const char *const *spec = specs; *spec; spec++)
        if (bytes_needed(scale, *spec, 1, NULL) <= scale->room)
            while (peers > 1 && bytes_needed(scale, *spec, peers, NULL) > usable)
                peers--;
    return peers;
}

static void refuse_if_unfit(Setup *setup, const Scale *scale)
{
    g_autoptr(GError) cause = NULL;
    int64_t needed = bytes_needed(scale, setup->spec, setup->peers, &cause);
    if (needed > scale->room) {
        g_autofree char *need = format_bytes(needed);
        g_autofree char *room = format_bytes(scale->room);
        fail(&cause, ERROR_FAILED, "not run: its buffers need %s, and a process may pin %s", need, room);
    }
    if (cause)
        setup_fail(setup, cause->message);
}

static Exercise burst(const Scale *scale, int64_t bytes, int64_t peers, double seconds)
{
    double messages = seconds / (scale->message_seconds + (double)bytes * scale->byte_seconds) / (double)peers;
    return (Exercise){.traffic = TRAFFIC_BURST,
                      .bytes = bytes,
                      .buffers = peers,
                      .burst = (int64_t)CLAMP(messages, LEAST_BURST, MOST_BURST),
                      .seconds = seconds};
}

static void plan_queues(GPtrArray *setups, const Scale *scale, const char *const *specs, double seconds)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    int64_t peers = choose_peers(scale, specs);
    size_t points = g_strv_length((char **)specs) * G_N_ELEMENTS(burst_sizes);
    for (const char *const *spec = specs; *spec; spec++) {
        if (!g_hash_table_add(seen, (char *)*spec))
            continue;
        Setup *setup = setup_new(*spec, peers, send_bytes_within(scale));
        for (size_t i = 0; i < G_N_ELEMENTS(burst_sizes); i++)
            setup_add(setup, *spec, "burst", burst(scale, burst_sizes[i], peers, slice_of(seconds, points)));
        refuse_if_unfit(setup, scale);
        g_ptr_array_add(setups, setup);
    }
}

static void add_reused_and_fresh(Setup *setup, const char *candidate, Exercise exercise)
{
    setup_add(setup, candidate, "reused", exercise);
    exercise.fresh = true;
    setup_add(setup, candidate, "fresh", exercise);
}

static Setup *plan_eager(const Scale *scale, double seconds)
{
    Setup *setup = eager_setup(scale);
    for (int64_t bytes = LEAST_EAGER_BYTES; bytes <= largest_eager_bytes(scale); bytes *= 2) {
        add_reused_and_fresh(setup, "copy", ping_pong(TRAFFIC_COPY, bytes));
        add_reused_and_fresh(setup, "rendezvous", ping_pong(TRAFFIC_RENDEZVOUS, bytes));
    }
    divide_time(setup, seconds);
    return setup;
}

/* Three working sets: two small buffers, and rotations of small and of large ones. A limit holds each just so. */
static Setup *plan_cache(const Scale *scale, double seconds)
{
    Setup *setup = control_setup();
    int64_t most = MIN(scale->room / 2 / ROTATING_BUFFERS, MOST_ROTATING_BYTES);
    int64_t large = bytes_moved_in(scale, seconds / 2000, 64 * KIB, most);
    int64_t small = large / 4;
    const int64_t sizes[] = {small, large};
    const int64_t limits[] = {0, 2 * small, ROTATING_BUFFERS * small, ROTATING_BUFFERS * large, UNLIMITED};
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
        g_autofree char *candidate = candidate_from_limit(limits[i]);
        Exercise exercise = ping_pong(TRAFFIC_RENDEZVOUS, small);
        exercise.cache_limit = limits[i];
        add_reused_and_fresh(setup, candidate, exercise);
        exercise.buffers = ROTATING_BUFFERS;
        for (size_t j = 0; j < G_N_ELEMENTS(sizes); j++) {
            exercise.bytes = sizes[j];
            setup_add(setup, candidate, "rotating", exercise);
        }
    }
    divide_time(setup, seconds);
    return setup;
}

/* One message, as large as time and memory allow: whole, and in pieces of a quarter of the size before. */
static Setup *plan_rdma(const Scale *scale, double seconds)
{
    Setup *setup = control_setup();
    int64_t most = MIN(MIN(scale->room / 2, scale->max_message_bytes), MOST_TRANSFER_BYTES);
    double one_transfer = seconds / (PLANNED_ROUNDS * 2.0 * PIECE_SIZES) / 2;
    int64_t bytes = bytes_moved_in(scale, one_transfer, LEAST_TRANSFER_BYTES, most);
    for (int i = PIECE_SIZES - 1; i >= 0; i--) {
        Exercise exercise = {.traffic = TRAFFIC_READ, .bytes = bytes, .buffers = 1, .piece_bytes = bytes >> (2 * i)};
        g_autofree char *candidate = candidate_from_limit(exercise.piece_bytes);
        setup_add(setup, candidate, "read", exercise);
        exercise.traffic = TRAFFIC_WRITE;
        setup_add(setup, candidate, "write", exercise);
    }
    divide_time(setup, seconds);
    return setup;
}

GPtrArray *plan_dimension(Dimension dimension, const Scale *scale, const char *const *queue_specs, double seconds)
{
    static Setup *(*const planners[DIMENSION_COUNT])(const Scale *, double) = {
        [DIMENSION_EAGER] = plan_eager, [DIMENSION_CACHE] = plan_cache, [DIMENSION_RDMA] = plan_rdma};
    GPtrArray *setups = g_ptr_array_new_with_free_func((GDestroyNotify)setup_free);
    if (dimension != DIMENSION_QUEUES)
        g_ptr_array_add(setups, planners[dimension](scale, seconds));
    else if (queue_specs)
        plan_queues(setups, scale, queue_specs, seconds);
    return setups;
}

Setup *plan_link_speed(double seconds)
{
    Setup *setup = control_setup();
    Exercise exercise = {.traffic = TRAFFIC_SEND_LATENCY, .bytes = 2, .buffers = 1, .seconds = seconds};
    setup_add(setup, "send", "latency", exercise);
    exercise.traffic = TRAFFIC_WRITE_BANDWIDTH;
    exercise.bytes = 64 * KIB;
    setup_add(setup, "write", "bandwidth", exercise);
    return setup;
}
