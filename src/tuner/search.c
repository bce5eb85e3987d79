#include "tuner/search.h"
#include "tuner/route_times.h"

#include <math.h>

/* All of these are logarithms of ratios. */
#define UNTRIED_HOPE 0.25 /* how much better than the leader's an untried protocol may be */
#define VARIANT_HOPE 0.10 /* how much better than its measured kin an untried variant of a protocol may be */
#define WORTH_A_LAUNCH 0.003
#define COST_OF_A_CHANGE 0.001
#define DOUBT 2.0 /* standard errors */

typedef struct {
    size_t failures; /* of launches that had this route */
    bool vetoed;
    double kin_time; /* of the best measured route of the same protocol in this cell; NAN if there is none */
} Standing;

typedef struct {
    size_t *routes;
    size_t changes;
    bool ruled_out;
} Entry;

struct Search {
    size_t cell_count;
    double log_tolerance;
    GHashTable *route_numbers; /* "cell route" to its number + 1 */
    GArray *routes;            /* of RouteTime */
    GArray *standings;         /* of Standing, by the same numbers */
    GArray *entries;           /* of Entry */
    GArray *observations;      /* of Observation */
};

static Entry *entry_at(const Search *search, size_t candidate)
{
    return &g_array_index(search->entries, Entry, candidate);
}

static const RouteTime *route_at(const Search *search, size_t candidate, size_t cell)
{
    return &g_array_index(search->routes, RouteTime, entry_at(search, candidate)->routes[cell]);
}

static Standing *standing_at(const Search *search, size_t candidate, size_t cell)
{
    return &g_array_index(search->standings, Standing, entry_at(search, candidate)->routes[cell]);
}

Search *search_new(size_t cell_count, double tolerance)
{
    Search *search = g_new(Search, 1);
    *search = (Search){
        .cell_count = cell_count,
        .log_tolerance = log(tolerance),
        .route_numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .routes = g_array_new(FALSE, TRUE, sizeof(RouteTime)),
        .standings = g_array_new(FALSE, TRUE, sizeof(Standing)),
        .entries = g_array_new(FALSE, TRUE, sizeof(Entry)),
        .observations = g_array_new(FALSE, TRUE, sizeof(Observation)),
    };
    return search;
}

void search_free(Search *search)
{
    if (!search)
        return;
    for (size_t i = 0; i < search->entries->len; i++)
        g_free(entry_at(search, i)->routes);
    for (size_t i = 0; i < search->observations->len; i++)
        g_free(g_array_index(search->observations, Observation, i).times);
    g_hash_table_unref(search->route_numbers);
    g_array_unref(search->routes);
    g_array_unref(search->standings);
    g_array_unref(search->entries);
    g_array_unref(search->observations);
    g_free(search);
}

void search_add(Search *search, const char *const *routes, size_t changes)
{
    Entry entry = {g_new(size_t, search->cell_count), changes, false};
    for (size_t cell = 0; cell < search->cell_count; cell++) {
        g_autofree char *key = g_strdup_printf("%zu %s", cell, routes[cell]);
        size_t number = GPOINTER_TO_SIZE(g_hash_table_lookup(search->route_numbers, key));
        if (number == 0) {
            g_autofree char *protocol = g_strndup(routes[cell], strcspn(routes[cell], " "));
            RouteTime route = {.cell = cell, .protocol = g_quark_from_string(protocol)};
            number = g_array_append_val(search->routes, route)->len;
            g_array_set_size(search->standings, search->routes->len);
            g_hash_table_insert(search->route_numbers, g_steal_pointer(&key), GSIZE_TO_POINTER(number));
        }
        entry.routes[cell] = number - 1;
    }
    g_array_append_val(search->entries, entry);
}

void search_record(Search *search, size_t candidate, const double *times, double reference)
{
    Observation observation = {entry_at(search, candidate)->routes,
                               g_memdup(times, (unsigned)(search->cell_count * sizeof *times)), reference};
    g_array_append_val(search->observations, observation);
    route_times_fit(&g_array_index(search->routes, RouteTime, 0), search->routes->len,
                    &g_array_index(search->observations, Observation, 0), search->observations->len,
                    search->cell_count);
}

void search_rule_out(Search *search, size_t candidate)
{
    entry_at(search, candidate)->ruled_out = true;
    for (size_t cell = 0; cell < search->cell_count; cell++)
        standing_at(search, candidate, cell)->failures++;
}

void search_veto(Search *search, size_t candidate, size_t cell)
{
    entry_at(search, candidate)->ruled_out = true;
    standing_at(search, candidate, cell)->vetoed = true;
}

/* How far beyond the tolerance a cell is, less `doubt` standard errors. */
static double excess(const Search *search, size_t candidate, size_t cell, double doubt)
{
    const RouteTime *route = route_at(search, candidate, cell);
    const RouteTime *baseline = route_at(search, BASELINE, cell);
    return route->time - baseline->time - search->log_tolerance - doubt * sqrt(route->variance + baseline->variance);
}

static bool is_closed(const Search *search, size_t candidate, size_t cell)
{
    const RouteTime *route = route_at(search, candidate, cell);
    const RouteTime *baseline = route_at(search, BASELINE, cell);
    const Standing *standing = standing_at(search, candidate, cell);
    if (route == baseline)
        return false;
    bool slow_again = route->samples > 1 && route->best_time - baseline->time > search->log_tolerance &&
                      excess(search, candidate, cell, 1) > 0;
    return standing->vetoed || slow_again || (route->samples == 0 && standing->failures > 1);
}

static bool is_open(const Search *search, size_t candidate)
{
    for (size_t cell = 0; cell < search->cell_count; cell++)
        if (is_closed(search, candidate, cell))
            return false;
    return !entry_at(search, candidate)->ruled_out;
}

/* Infinite unless each of its routes has been measured. */
static double predicted_score(const Search *search, size_t candidate)
{
    double sum = 0;
    for (size_t cell = 0; cell < search->cell_count; cell++) {
        const RouteTime *route = route_at(search, candidate, cell);
        sum += route->samples ? route->time : INFINITY;
    }
    return sum / (double)search->cell_count + COST_OF_A_CHANGE * (double)entry_at(search, candidate)->changes;
}

size_t search_best(const Search *search)
{
    size_t best = BASELINE;
    double best_score = predicted_score(search, BASELINE);
    for (size_t candidate = 0; candidate < search->entries->len; candidate++) {
        double score = predicted_score(search, candidate);
        if (score < best_score && is_open(search, candidate)) {
            best = candidate;
            best_score = score;
        }
    }
    return best;
}

size_t search_faster_cells(const Search *search, size_t candidate, size_t *changed)
{
    size_t faster = 0;
    *changed = 0;
    for (size_t cell = 0; cell < search->cell_count; cell++) {
        const RouteTime *route = route_at(search, candidate, cell);
        const RouteTime *baseline = route_at(search, BASELINE, cell);
        bool differs = route->samples > 0 && route->protocol != baseline->protocol;
        *changed += differs;
        faster += differs && route->time < baseline->time;
    }
    return faster;
}

static void find_kin(Search *search)
{
    const RouteTime *routes = &g_array_index(search->routes, RouteTime, 0);
    for (size_t i = 0; i < search->routes->len; i++) {
        double time = NAN;
        for (const RouteTime *other = routes; routes[i].samples == 0 && other < routes + search->routes->len; other++)
            if (other->cell == routes[i].cell && other->protocol == routes[i].protocol && other->samples > 0)
                time = fmin(time, other->time);
        g_array_index(search->standings, Standing, i).kin_time = time;
    }
}

typedef struct {
    double hope; /* the most that the rival may gain over the leader */
    bool untried;
    double rival_variance;
    double leader_variance;
} Prospect;

static Prospect prospect_of(const Search *search, size_t rival, size_t leader)
{
    Prospect prospect = {0};
    for (size_t cell = 0; cell < search->cell_count; cell++) {
        const RouteTime *theirs = route_at(search, rival, cell);
        const RouteTime *ours = route_at(search, leader, cell);
        const Standing *standing = standing_at(search, rival, cell);
        if (theirs->samples == 0) {
            bool has_kin = !isnan(standing->kin_time);
            prospect.hope += has_kin ? ours->time - standing->kin_time : 0;
            prospect.hope += standing->failures ? 0 : has_kin ? VARIANT_HOPE : UNTRIED_HOPE;
            prospect.untried = true;
        } else if (theirs != ours) {
            prospect.hope += ours->time - theirs->time;
            prospect.rival_variance += theirs->variance;
            prospect.leader_variance += ours->variance;
        }
    }
    prospect.hope += DOUBT * sqrt(prospect.leader_variance + prospect.rival_variance);
    prospect.hope /= (double)search->cell_count;
    return prospect;
}

size_t search_next(Search *search)
{
    if (isinf(predicted_score(search, BASELINE)))
        return entry_at(search, BASELINE)->ruled_out ? NO_CANDIDATE : BASELINE;
    find_kin(search);
    size_t leader = search_best(search);
    size_t next = NO_CANDIDATE;
    double most_hope = WORTH_A_LAUNCH;
    for (size_t rival = 0; rival < search->entries->len; rival++) {
        Prospect prospect = prospect_of(search, rival, leader);
        if (prospect.hope > most_hope && is_open(search, rival)) {
            most_hope = prospect.hope;
            next = !prospect.untried && prospect.leader_variance > prospect.rival_variance ? leader : rival;
        }
    }
    /* A cell that may veto the leader is cheaper to measure again now than after a confirmation. */
    for (size_t cell = 0; next == NO_CANDIDATE && cell < search->cell_count; cell++)
        if (route_at(search, leader, cell)->samples == 1 && excess(search, leader, cell, 0) > 0)
            next = leader;
    return next;
}
