#include "tuner/pairs/blame.h"
#include "tuner/statistics.h"

double speed_by_bandwidth(const Pair *pair)
{
    return pair->failure ? 0 : pair->write_bytes_per_second;
}

double speed_by_latency(const Pair *pair)
{
    return pair->failure ? 0 : 1 / pair->send_latency_seconds;
}

double *blame_best_speeds(const RailGroup *group, Speed speed)
{
    double *best = g_new0(double, group->members->len);
    FOR_EACH(const Pair, pair, group->pairs)
        for (size_t end = 0; end < 2; end++)
            best[pair->ends[end]] = MAX(best[pair->ends[end]], speed(pair));
    return best;
}

double blame_median(const RailGroup *group, const double *best)
{
    g_autofree double *working = g_new(double, group->members->len + 1);
    size_t count = 0;
    for (size_t i = 0; i < group->members->len; i++)
        if (best[i] > 0)
            working[count++] = best[i];
    /* One more at the top makes an even count odd, and its middle the better of the two. */
    if (count > 0 && count % 2 == 0)
        working[count++] = G_MAXDOUBLE;
    return median_of(working, count);
}

static Standing standing_of(double own, double best_partner, double least)
{
    if (own == 0)
        return best_partner > 0 ? STANDING_FAILING : STANDING_UNTESTED;
    if (own >= least)
        return STANDING_CLEARED;
    return best_partner >= least ? STANDING_SLOW : STANDING_UNCLEAR;
}

Standing *blame_members(const RailGroup *group, const double *best, double least)
{
    g_autofree double *partners = g_new0(double, group->members->len);
    FOR_EACH(const Pair, pair, group->pairs)
        for (size_t end = 0; end < 2; end++) {
            size_t member = pair->ends[end];
            /* A pair that failed says nothing of the speed of a member that works with others. */
            if (!pair->failure || best[member] == 0)
                partners[member] = MAX(partners[member], best[pair->ends[1 - end]]);
        }
    Standing *standings = g_new(Standing, group->members->len);
    for (size_t i = 0; i < group->members->len; i++)
        standings[i] = standing_of(best[i], partners[i], least);
    return standings;
}
