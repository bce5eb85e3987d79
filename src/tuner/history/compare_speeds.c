/* The speed of MPI, of the engine and of pairs of nodes, wherever two runs measured the same thing. */
#include "tuner/history/compare.h"
#include "tuner/history/noise.h"
#include "tuner/history/series.h"

#include <math.h>

static GArray *ratios_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(double));
}

static void add_ratio(GArray *ratios, double before, double after)
{
    double ratio = log(after / before);
    g_array_append_val(ratios, ratio);
}

static void compare_mpi(Comparison *comparison, const RunRecord *before, const GPtrArray *nodes,
                        const LibraryRecord *after)
{
    const LibraryRecord *counterpart = counterpart_in(before, after->library);
    if (!counterpart)
        return;
    g_autoptr(GPtrArray) old_series = series_of(counterpart);
    g_autoptr(GPtrArray) new_series = series_of(after);
    g_autoptr(GArray) none = launch_times_new();
    FOR_EACH(const Series, new, new_series) {
        g_autofree char *class = run_earlier_class(before, nodes, new->node_class);
        const Series *old = series_find(old_series, class, new->first);
        g_autofree char *subject =
            g_strdup_printf("%s, %" PRId64 " ranks, %" PRId64 " to a node%s", after->library->name, new->first->ranks,
                            new->first->ppn, new->first->cells->len == 1 ? ", the site's program" : "");
        comparison_add_speed(comparison, "mpi", subject, new->node_class,
                             difference_of_launches(old ? old->launches : none, new->launches));
    }
    if (new_series->len == 0)
        comparison_add_speed(comparison, "mpi", after->library->name, NULL, (Difference){0});
}

/* Loopback is no match for a wire. */
static const SweepRecord *last_sweep_of(const RunRecord *run, const char *node_class, bool in_loopback)
{
    const SweepRecord *last = NULL;
    FOR_EACH(const SweepRecord, sweep, run->sweeps)
        if (g_str_equal(sweep->node_class, node_class) && sweep_record_is_loopback(sweep) == in_loopback)
            last = sweep;
    return last;
}

static void compare_sweeps(Comparison *comparison, const SweepRecord *before, const SweepRecord *after)
{
    for (Dimension dimension = 0; dimension < DIMENSION_COUNT; dimension++) {
        g_autoptr(GArray) ratios = ratios_new();
        bool swept = false;
        FOR_EACH(const SweepPoint, new, after->points) {
            if (new->dimension != dimension)
                continue;
            swept = true;
            const SweepPoint *old =
                before ? sweep_find(before->points, dimension, new->candidate, new->pattern, new->bytes) : NULL;
            if (old && sweep_point_worked(old) && sweep_point_worked(new))
                add_ratio(ratios, old->seconds, new->seconds);
        }
        if (swept)
            comparison_add_speed(comparison, "engine", dimension_name(dimension), after->node_class,
                                 difference_of_ratios(ratios));
    }
}

/* The rail and both hosts, in either order. */
static char *pair_key(const RailGroup *rail, const Pair *pair)
{
    const char *ends[] = {rail_group_host(rail, pair->ends[0]), rail_group_host(rail, pair->ends[1])};
    bool swapped = strcmp(ends[0], ends[1]) > 0;
    return g_strjoin("\n", rail->name, ends[swapped], ends[!swapped], NULL);
}

static bool was_measured(const Pair *pair)
{
    return pair && !pair->failure && pair->send_latency_seconds > 0 && pair->write_bytes_per_second > 0;
}

/* The rail as a whole, and then the pairs that slowed down by themselves. `ratios` has one for each of `pairs`. */
static void add_rail(Comparison *comparison, const RailGroup *rail, const char *measure, const GPtrArray *pairs,
                     const GArray *ratios)
{
    g_autofree char *subject = g_strdup_printf("%s on %s", measure, rail->name);
    comparison_add_speed(comparison, "pairs", subject, NULL, difference_of_ratios(ratios));
    double noise = noise_of_one_ratio(ratios);
    g_autofree bool *chosen = g_new0(bool, rail->members->len);
    double sum = 0;
    int64_t count = 0;
    for (unsigned i = 0; noise > 0 && i < pairs->len; i++)
        if (g_array_index(ratios, double, i) > log(noise)) {
            const Pair *pair = pairs->pdata[i];
            chosen[pair->ends[0]] = chosen[pair->ends[1]] = true;
            sum += g_array_index(ratios, double, i);
            count++;
        }
    if (count == 0)
        return;
    g_autofree char *hosts = rail_group_fold(rail, chosen);
    g_autofree char *some = g_strdup_printf("%s, pairs among %s", subject, hosts);
    comparison_add_speed(comparison, "pairs", some, NULL,
                         (Difference){SPEED_SLOWER, exp(sum / (double)count), noise, count, count});
}

static void compare_pairs(Comparison *comparison, const RunRecord *before, const RunRecord *after)
{
    g_autoptr(GHashTable) earlier = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH(const RailGroup, rail, before->rails)
        FOR_EACH(Pair, pair, rail->pairs)
            g_hash_table_insert(earlier, pair_key(rail, pair), pair);
    FOR_EACH(const RailGroup, rail, after->rails) {
        g_autoptr(GPtrArray) shared = g_ptr_array_new();
        g_autoptr(GArray) latencies = ratios_new();
        g_autoptr(GArray) transfers = ratios_new();
        FOR_EACH(Pair, new, rail->pairs) {
            g_autofree char *key = pair_key(rail, new);
            const Pair *old = g_hash_table_lookup(earlier, key);
            if (!was_measured(old) || !was_measured(new))
                continue;
            g_ptr_array_add(shared, new);
            add_ratio(latencies, old->send_latency_seconds, new->send_latency_seconds);
            add_ratio(transfers, 1 / old->write_bytes_per_second, 1 / new->write_bytes_per_second);
        }
        add_rail(comparison, rail, "small sends", shared, latencies);
        add_rail(comparison, rail, "large writes", shared, transfers);
    }
}

void compare_speeds(Comparison *comparison, const RunRecord *before, const RunRecord *after)
{
    FOR_EACH(const LibraryRecord, library, after->libraries)
        compare_mpi(comparison, before, after->nodes, library);
    FOR_EACH(const SweepRecord, sweep, after->sweeps) {
        bool in_loopback = sweep_record_is_loopback(sweep);
        if (before->sweeps->len == 0 || sweep != last_sweep_of(after, sweep->node_class, in_loopback))
            continue;
        g_autofree char *class = run_earlier_class(before, after->nodes, sweep->node_class);
        compare_sweeps(comparison, last_sweep_of(before, class, in_loopback), sweep);
    }
    if (before->rails->len > 0)
        compare_pairs(comparison, before, after);
}
