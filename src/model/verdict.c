#include "model/verdict.h"

#include <math.h>

/* Ratios of times. Timings have heavy tails, so the margins are wide: the MPI race settles what is closer. */
#define QUEUE_TIE 1.10
#define CACHE_LOSS 1.25
#define CLEAR_GAIN 1.5
#define MOST_ONE_POINT_COUNTS 2.0

typedef struct {
    const char *name;
    int64_t limit;
    int64_t pinned_bytes;
    bool failed;
    double slowness; /* the geometric mean of its times, each over the best for that traffic */
} Candidate;

static double bounded_log(double ratio)
{
    return log(CLAMP(ratio, 1 / MOST_ONE_POINT_COUNTS, MOST_ONE_POINT_COUNTS));
}

static bool belongs(const SweepPoint *point, Dimension dimension, const char *pattern)
{
    return point->dimension == dimension && (!pattern || g_str_equal(point->pattern, pattern));
}

static double best_seconds(const Sweep *sweep, const SweepPoint *like)
{
    double best = INFINITY;
    FOR_EACH(const SweepPoint, point, sweep)
        if (belongs(point, like->dimension, like->pattern) && point->bytes == like->bytes && sweep_point_worked(point))
            best = MIN(best, point->seconds);
    return best;
}

static Candidate *summarise(const Sweep *sweep, Dimension dimension, const char *pattern, const char *name)
{
    Candidate *candidate = g_new(Candidate, 1);
    *candidate = (Candidate){.name = name, .limit = candidate_limit(name), .pinned_bytes = UNKNOWN};
    double sum = 0;
    int count = 0;
    FOR_EACH(const SweepPoint, point, sweep) {
        if (!belongs(point, dimension, pattern) || !g_str_equal(point->candidate, name))
            continue;
        candidate->failed |= !sweep_point_worked(point);
        candidate->pinned_bytes = MAX(candidate->pinned_bytes, point->pinned_bytes);
        sum += sweep_point_worked(point) ? log(point->seconds / best_seconds(sweep, point)) : 0;
        count++;
    }
    candidate->slowness = candidate->failed ? INFINITY : exp(sum / MAX(count, 1));
    return candidate;
}

static int by_limit(const void *left, const void *right)
{
    return compare_numbers((double)(*(Candidate *const *)left)->limit, (double)(*(Candidate *const *)right)->limit);
}

/* Over one pattern, or all if that is NULL. Limits come in ascending order, other candidates in the sweep's. */
static GPtrArray *candidates_of(const Sweep *sweep, Dimension dimension, const char *pattern)
{
    GPtrArray *candidates = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH(const SweepPoint, point, sweep)
        if (belongs(point, dimension, pattern) && g_hash_table_add(seen, point->candidate))
            g_ptr_array_add(candidates, summarise(sweep, dimension, pattern, point->candidate));
    g_ptr_array_sort(candidates, by_limit);
    return candidates;
}

static double least_slowness(const GPtrArray *candidates)
{
    double least = INFINITY;
    FOR_EACH(const Candidate, candidate, candidates)
        least = MIN(least, candidate->slowness);
    return least;
}

/* Of those that tie with the fastest, the one that pins least. NULL if none worked. */
static Candidate *best_queues(const GPtrArray *candidates)
{
    double tie = least_slowness(candidates) * QUEUE_TIE;
    Candidate *best = NULL;
    FOR_EACH(Candidate, candidate, candidates)
        if (!candidate->failed && candidate->slowness <= tie &&
            (!best || candidate->pinned_bytes < best->pinned_bytes ||
             (candidate->pinned_bytes == best->pinned_bytes && candidate->slowness < best->slowness)))
            best = candidate;
    return best;
}

static GPtrArray *rank_queues(const Sweep *sweep)
{
    g_autoptr(GPtrArray) candidates = candidates_of(sweep, DIMENSION_QUEUES, NULL);
    GPtrArray *ranked = g_ptr_array_new_with_free_func(g_free);
    for (Candidate *best = best_queues(candidates); best; best = best_queues(candidates)) {
        g_ptr_array_add(ranked, g_strdup(best->name));
        g_ptr_array_remove(candidates, best);
    }
    return ranked;
}

/* What copying gains over rendezvous, summed over every size up to the limit. */
static double copying_gain(const Sweep *sweep, int64_t limit)
{
    double gain = 0;
    FOR_EACH(const SweepPoint, copy, sweep) {
        if (copy->dimension != DIMENSION_EAGER || copy->bytes > limit || !g_str_equal(copy->candidate, "copy"))
            continue;
        if (!sweep_point_worked(copy))
            return -INFINITY;
        const SweepPoint *other = sweep_find(sweep, DIMENSION_EAGER, "rendezvous", copy->pattern, copy->bytes);
        if (other)
            gain += bounded_log(sweep_point_worked(other) ? other->seconds / copy->seconds : INFINITY);
    }
    return gain;
}

/* The threshold that does best over all sizes, so that one stray point does not move the crossing. */
static int64_t choose_eager(const Sweep *sweep)
{
    int64_t best = UNKNOWN;
    double best_gain = 0;
    FOR_EACH(const SweepPoint, point, sweep) {
        if (point->dimension != DIMENSION_EAGER || !sweep_point_worked(point))
            continue;
        double gain = copying_gain(sweep, point->bytes);
        best = MAX(best, 0);
        if (gain > best_gain) {
            best = point->bytes;
            best_gain = gain;
        }
    }
    return best;
}

/* Against the best of all limits, so that noise can only raise the choice. Fresh buffers miss in a cache of any size.
 */
static bool cache_loses(const Sweep *sweep, const Candidate *candidate)
{
    FOR_EACH(const SweepPoint, point, sweep)
        if (point->dimension == DIMENSION_CACHE && g_str_equal(point->candidate, candidate->name) &&
            !g_str_equal(point->pattern, "fresh") && point->seconds > best_seconds(sweep, point) * CACHE_LOSS)
            return true;
    return false;
}

/* Steps down from the largest cache that worked, and stops at the first that fails or loses. */
static int64_t choose_cache(const Sweep *sweep)
{
    g_autoptr(GPtrArray) candidates = candidates_of(sweep, DIMENSION_CACHE, NULL);
    int64_t least = UNKNOWN;
    for (guint i = candidates->len; i-- > 0;) {
        const Candidate *candidate = candidates->pdata[i];
        if (least != UNKNOWN && (candidate->failed || cache_loses(sweep, candidate)))
            break;
        if (!candidate->failed)
            least = candidate->limit;
    }
    return least;
}

typedef struct {
    int64_t limit;
    double seconds_per_byte; /* with that limit; infinite if nothing worked */
} Transfer;

static double seconds_per_byte(const Sweep *sweep, const char *pattern, const Candidate *candidate)
{
    double least = INFINITY;
    FOR_EACH(const SweepPoint, point, sweep)
        if (belongs(point, DIMENSION_RDMA, pattern) && g_str_equal(point->candidate, candidate->name))
            least = MIN(least, point->seconds / (double)point->bytes);
    return least;
}

/* A failure rules out that size and all above it. Below that, a limit must clearly beat every larger one. */
static Transfer choose_transfer(const Sweep *sweep, const char *pattern)
{
    g_autoptr(GPtrArray) candidates = candidates_of(sweep, DIMENSION_RDMA, pattern);
    guint working = 0;
    while (working < candidates->len && !((const Candidate *)candidates->pdata[working])->failed)
        working++;
    if (working == 0)
        return (Transfer){candidates->len ? 0 : UNKNOWN, INFINITY};

    const Candidate *chosen = candidates->pdata[working - 1];
    double best_above = chosen->slowness;
    for (guint i = working - 1; i-- > 0;) {
        const Candidate *candidate = candidates->pdata[i];
        if (candidate->slowness * CLEAR_GAIN < best_above)
            chosen = candidate;
        best_above = MIN(best_above, candidate->slowness);
    }
    bool is_largest = chosen == candidates->pdata[candidates->len - 1];
    return (Transfer){is_largest ? UNLIMITED : chosen->limit, seconds_per_byte(sweep, pattern, chosen)};
}

Verdict *verdict_from_sweep(const Sweep *sweep)
{
    Transfer read = choose_transfer(sweep, "read");
    Transfer write = choose_transfer(sweep, "write");
    bool compared = read.limit != UNKNOWN && write.limit != UNKNOWN;
    Verdict *verdict = g_new(Verdict, 1);
    *verdict = (Verdict){
        .queue_specs = rank_queues(sweep),
        .eager_bytes = choose_eager(sweep),
        .cache_bytes = choose_cache(sweep),
        .read_bytes = read.limit,
        .write_bytes = write.limit,
        .write_is_faster = compared ? write.seconds_per_byte * CLEAR_GAIN < read.seconds_per_byte : UNKNOWN,
    };
    return verdict;
}

void verdict_free(Verdict *verdict)
{
    if (!verdict)
        return;
    g_ptr_array_unref(verdict->queue_specs);
    g_free(verdict);
}
