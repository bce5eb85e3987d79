#include "tuner/pairs/culprits.h"
#include "model/expectation.h"
#include "tuner/pairs/blame.h"

#define SLOW_CURE \
    "Compare link rate and PCIe width with 'ibtune probe', reseat or swap the cable, and look for other work on the " \
    "node."
#define FAILURE_CURE "Check the cable, the switch port and the MTU, and run 'ibtune bench' on one such pair."

typedef struct {
    const char *name;
    Speed speed;
    double least_part;
    char *(*format)(double speed);
} Measure;

static char *format_inverse_latency(double speed)
{
    return format_latency(1 / speed);
}

static const Measure bandwidth = {"Write bandwidth", speed_by_bandwidth, LEAST_BANDWIDTH_PART, format_bandwidth};
static const Measure latency = {"Send latency", speed_by_latency, LEAST_LATENCY_PART, format_inverse_latency};

/* The members of one standing. */
typedef struct {
    char *hosts; /* folded; NULL if there are none */
    char *seen;  /* their value, or their range of values */
} Culprits;

static void culprits_clear(Culprits *culprits)
{
    g_free(culprits->hosts);
    g_free(culprits->seen);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Culprits, culprits_clear)

static Culprits select_members(const RailGroup *group, const Measure *measure, const double *best,
                               const Standing *standings, Standing wanted)
{
    g_autofree bool *chosen = g_new0(bool, group->members->len);
    double slowest = G_MAXDOUBLE;
    double fastest = 0;
    for (size_t i = 0; i < group->members->len; i++)
        if (standings[i] == wanted) {
            chosen[i] = true;
            slowest = MIN(slowest, best[i]);
            fastest = MAX(fastest, best[i]);
        }
    if (fastest == 0)
        return (Culprits){0};
    g_autofree char *from = measure->format(slowest);
    g_autofree char *to = measure->format(fastest);
    return (Culprits){rail_group_fold(group, chosen),
                      g_str_equal(from, to) ? g_strdup(to) : g_strconcat(from, " to ", to, NULL)};
}

static char *fix_for(const char *cure, const char *hosts, bool drain)
{
    g_autofree char *command = drain ? expectation_drain_fix(hosts) : NULL;
    return g_strjoin(" ", cure, command, NULL);
}

static char *describe_standing(const RailGroup *group, Standing standing, const char *median)
{
    if (standing == STANDING_SLOW)
        return g_strdup_printf("Its partners are faster with others, and its peers' median is %s.", median);
    if (group->members->len == 2)
        return g_strdup("The link is slow, and with only two nodes neither can be singled out.");
    return g_strdup_printf("Every partner is slow too, so no node can be singled out; the median of all is %s.",
                           median);
}

/* Judges by `expected`, or by the peers if that is UNKNOWN. Passes over members that are `named`, and adds to those. */
static void report_slow(const RailGroup *group, const Measure *measure, int64_t expected, bool *named,
                        Findings *findings)
{
    g_autofree double *best = blame_best_speeds(group, measure->speed);
    double median = blame_median(group, best);
    bool stated = expected != UNKNOWN;
    g_autofree Standing *standings =
        blame_members(group, best, stated ? (double)expected : median * measure->least_part);
    for (size_t i = 0; i < group->members->len; i++) {
        if (named[i])
            standings[i] = STANDING_CLEARED;
        named[i] |= standings[i] != STANDING_CLEARED;
    }
    for (Standing standing = STANDING_SLOW; standing <= STANDING_UNCLEAR; standing++) {
        g_auto(Culprits) culprits = select_members(group, measure, best, standings, standing);
        if (!culprits.hosts)
            continue;
        g_autofree char *usual = measure->format(median);
        g_autofree char *least = stated ? measure->format((double)expected) : NULL;
        g_autofree char *shortfall = stated ? g_strdup_printf(", below the expected %s", least) : g_strdup("");
        g_autofree char *reasoning = describe_standing(group, standing, usual);
        g_autofree char *message = g_strdup_printf("%s on %s is at best %s%s. %s", measure->name, group->name,
                                                   culprits.seen, shortfall, reasoning);
        g_autofree char *fix = fix_for(SLOW_CURE, culprits.hosts, stated);
        findings_add(findings, standing == STANDING_SLOW ? "slow-node" : "slow-link",
                     stated ? SEVERITY_ERROR : SEVERITY_WARNING, culprits.hosts, message, fix);
    }
}

static bool is_lost(const RailGroup *group, size_t member)
{
    return ((const RailMember *)group->members->pdata[member])->lost;
}

static bool failed_by_loss(const RailGroup *group, const Pair *pair)
{
    return pair->failure && (is_lost(group, pair->ends[0]) || is_lost(group, pair->ends[1]));
}

/* For each member, whether a pair says anything about it. */
static bool *members_tried(const RailGroup *group)
{
    bool *tried = g_new0(bool, group->members->len);
    FOR_EACH(const Pair, pair, group->pairs)
        if (!failed_by_loss(group, pair))
            tried[pair->ends[0]] = tried[pair->ends[1]] = true;
    return tried;
}

static void report_stranded(const RailGroup *group, const bool *tried, Findings *findings)
{
    g_autofree bool *chosen = g_new(bool, group->members->len);
    for (size_t i = 0; i < group->members->len; i++)
        chosen[i] = !tried[i] && !is_lost(group, i);
    g_autofree char *hosts = rail_group_fold(group, chosen);
    g_autofree char *message = g_strdup_printf("%s was not measured: every partner was lost.", group->name);
    if (*hosts)
        findings_add(findings, "not-measured", SEVERITY_ERROR, hosts, message, "Measure again, with other nodes.");
}

/* The failed pairs that a failing node explains, or else those that none does. */
static void report_failures(const RailGroup *group, const Standing *standings, bool explained, bool drain,
                            Findings *findings)
{
    g_autofree bool *chosen = g_new0(bool, group->members->len);
    const char *example = NULL;
    size_t count = 0;
    FOR_EACH(const Pair, pair, group->pairs) {
        bool failing[] = {standings[pair->ends[0]] == STANDING_FAILING, standings[pair->ends[1]] == STANDING_FAILING};
        if (!pair->failure || failed_by_loss(group, pair) || explained != (failing[0] || failing[1]))
            continue;
        for (size_t end = 0; end < 2; end++)
            chosen[pair->ends[end]] |= failing[end] == explained;
        example = example ? example : pair->failure;
        count++;
    }
    if (!example)
        return;
    g_autofree char *hosts = rail_group_fold(group, chosen);
    g_autofree char *message =
        explained
            ? g_strdup_printf("Failed on %s with every partner, while those work with others: %s", group->name, example)
            : g_strdup_printf("%zu of %u pairs failed on %s, and neither end can be singled out: %s", count,
                              group->pairs->len, group->name, example);
    g_autofree char *fix = fix_for(FAILURE_CURE, hosts, drain);
    findings_add(findings, explained ? "failing-node" : "pair-failed", SEVERITY_ERROR, hosts, message, fix);
}

void culprits_report(const RailGroup *group, int64_t least_bandwidth, Findings *findings, GPtrArray *to_drain)
{
    g_autofree double *best = blame_best_speeds(group, speed_by_bandwidth);
    g_autofree Standing *standings = blame_members(group, best, 0);
    report_failures(group, standings, true, least_bandwidth != UNKNOWN, findings);
    report_failures(group, standings, false, false, findings);
    g_autofree bool *tried = members_tried(group);
    report_stranded(group, tried, findings);
    for (size_t i = 0; i < group->members->len; i++)
        if (tried[i] && best[i] < (double)least_bandwidth)
            g_ptr_array_add(to_drain, (char *)rail_group_host(group, i));

    g_autofree bool *named = g_new0(bool, group->members->len);
    if (least_bandwidth != UNKNOWN)
        report_slow(group, &bandwidth, least_bandwidth, named, findings);
    report_slow(group, &bandwidth, UNKNOWN, named, findings);
    report_slow(group, &latency, UNKNOWN, named, findings);
}
