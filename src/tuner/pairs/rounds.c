#include "tuner/pairs/rounds.h"
#include "db/pairs.h"
#include "launch/interrupt.h"
#include "tuner/engine/engine.h"
#include "tuner/error_watch.h"
#include "tuner/pairs/pairing.h"

#define DIRECTIONS 2
#define TIMED_PART 0.7 /* the rest is for connecting, and for the writes still in flight */
#define LEAST_SECONDS 0.1
#define MOST_SECONDS 2.0

static EngineEnd end_of(const Rounds *rounds, const RailGroup *group, size_t index)
{
    const RailMember *member = group->members->pdata[index];
    return (EngineEnd){cluster_agent(rounds->cluster, member->position), member->node, member->rail};
}

static void keep_worse(Pair *pair, LinkSpeed speed, bool first)
{
    pair->send_latency_seconds = MAX(pair->send_latency_seconds, speed.send_latency_seconds);
    if (first || speed.write_bytes_per_second < pair->write_bytes_per_second)
        pair->write_bytes_per_second = speed.write_bytes_per_second;
}

static void measure_direction(const Rounds *rounds, const RailGroup *group, const GPtrArray *pairs, size_t sender,
                              double seconds)
{
    g_autofree LinkTest *tests = g_new(LinkTest, pairs->len);
    g_autoptr(GPtrArray) working = g_ptr_array_new();
    FOR_EACH(Pair, pair, pairs)
        if (!pair->failure) {
            tests[working->len] = (LinkTest){
                .ends = {end_of(rounds, group, pair->ends[sender]), end_of(rounds, group, pair->ends[1 - sender])}};
            g_ptr_array_add(working, pair);
        }
    engine_link_speeds(tests, working->len, seconds);
    for (size_t i = 0; i < working->len; i++) {
        Pair *pair = working->pdata[i];
        if (tests[i].failure)
            pair->failure = g_strdup(tests[i].failure->message);
        else
            keep_worse(pair, tests[i].speed, sender == 0);
        g_clear_error(&tests[i].failure);
    }
}

static bool measure_round(const Rounds *rounds, RailGroup *group, size_t round, size_t rounds_left, GError **error)
{
    double seconds_left = MAX(rounds->deadline - monotonic_seconds(), 0);
    double seconds = CLAMP(seconds_left * TIMED_PART / (double)(rounds_left * DIRECTIONS), LEAST_SECONDS, MOST_SECONDS);
    rounds->show_progress("Latency and bandwidth of pairs", group->name,
                          seconds * (double)(rounds_left * DIRECTIONS) / TIMED_PART);
    g_autoptr(GPtrArray) pairs = pairing_add_round(group, round);
    /* A node may be slow only to send, or only to receive. */
    for (size_t sender = 0; sender < DIRECTIONS; sender++) {
        measure_direction(rounds, group, pairs, sender, seconds);
        if (!interrupt_check(error))
            return false;
    }
    return db_add_pairs(rounds->db, rounds->run, group, pairs, error);
}

static bool measure_groups(const Rounds *rounds, const GPtrArray *groups, GError **error)
{
    size_t rounds_left = 0;
    FOR_EACH(const RailGroup, group, groups)
        rounds_left += pairing_rounds(group->members->len);
    FOR_EACH(RailGroup, group, groups)
        for (size_t round = 0; round < pairing_rounds(group->members->len); round++)
            if (!measure_round(rounds, group, round, rounds_left--, error))
                return false;
    return true;
}

static bool note_losses(const Rounds *rounds, const ErrorWatch *watch, const GPtrArray *groups, GPtrArray *lost,
                        GError **error)
{
    size_t answered = 0;
    for (size_t i = 0; i < watch->agents->len; i++)
        answered += !error_watch_failure(watch, i);
    /* That points at this end, or at the Slurm step, and is no reason to drain a cluster. */
    if (answered == 0)
        return fail(error, ERROR_FAILED, "every node was lost during the run: %s",
                    error_watch_failure(watch, 0)->message);
    for (size_t i = 0; i < watch->agents->len; i++) {
        const GError *cause = error_watch_failure(watch, i);
        if (!cause)
            continue;
        const char *host = agent_host(watch->agents->pdata[i]);
        g_autofree char *message = g_strdup_printf("Lost during the run: %s.", cause->message);
        findings_add(rounds->findings, FINDING_NODE_LOST, SEVERITY_ERROR, host, message, CURE_NODE_LOST);
        g_ptr_array_add(lost, (char *)host);
    }
    FOR_EACH(const RailGroup, group, groups)
        FOR_EACH(RailMember, member, group->members)
            member->lost = error_watch_failure(watch, member->position) != NULL;
    return true;
}

bool rounds_measure(const Rounds *rounds, const GPtrArray *groups, GPtrArray *lost, GError **error)
{
    GPtrArray *agents = g_ptr_array_new();
    for (size_t i = 0; i < cluster_size(rounds->cluster); i++)
        g_ptr_array_add(agents, cluster_agent(rounds->cluster, i));
    g_auto(ErrorWatch) watch = {0};
    error_watch_begin(&watch, agents);
    if (!measure_groups(rounds, groups, error))
        return false;
    error_watch_end(&watch, rounds->knowledge, "this node's pairs", rounds->findings);
    return interrupt_check(error) && note_losses(rounds, &watch, groups, lost, error);
}
