/* The model: log time of a cell = the effect of its route + the state of the machine during that launch + noise. */
#include "tuner/search.h"
#include "tuner/statistics.h"

#include <math.h>

#define FIT_ROUNDS 6
#define LEAST_SHARED_CELLS 5 /* to judge the machine's state by, instead of the reference loop */
#define PRIOR_NOISE 0.08     /* of one cell, until repeats show it */
#define LEAST_NOISE 0.02
#define UNTRIED_HOPE 0.25    /* how much better than the best known route an untried one may be */
#define VARIANT_HOPE 0.10    /* the same, for an untried variant of a protocol that has been measured */
#define DOUBT 2.0            /* standard errors */
#define WORTH_A_LAUNCH 0.004 /* the least gain to look for */
#define COST_OF_A_CHANGE 0.002

typedef struct {
    size_t cell;
    GQuark protocol; /* the first word of its name */
    double kin_time; /* of the best measured route of the same protocol in this cell; NAN if there is none */
    size_t samples;
    size_t failures; /* of launches that had it before it ever worked */
    bool vetoed;
    double time;
    double best_time; /* of its samples */
} Route;

typedef struct {
    size_t *routes;
    size_t changes;
    bool ruled_out;
} Entry;

typedef struct {
    size_t candidate;
    double *times;
    double reference;
    double state;
} Observation;

struct Search {
    size_t cell_count;
    double log_tolerance;
    GHashTable *route_numbers; /* "cell route" to its index + 1 */
    GArray *routes;            /* of Route */
    GArray *entries;           /* of Entry */
    GArray *observations;      /* of Observation */
    double noise;
};

static Entry *entry_at(const Search *search, size_t candidate)
{
    return &g_array_index(search->entries, Entry, candidate);
}

static Route *route_at(const Search *search, size_t candidate, size_t cell)
{
    return &g_array_index(search->routes, Route, entry_at(search, candidate)->routes[cell]);
}

static Observation *observation_at(const Search *search, size_t index)
{
    return &g_array_index(search->observations, Observation, index);
}

Search *search_new(size_t cell_count, double tolerance)
{
    Search *search = g_new(Search, 1);
    *search = (Search){
        .cell_count = cell_count,
        .log_tolerance = log(tolerance),
        .route_numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .routes = g_array_new(FALSE, TRUE, sizeof(Route)),
        .entries = g_array_new(FALSE, TRUE, sizeof(Entry)),
        .observations = g_array_new(FALSE, TRUE, sizeof(Observation)),
        .noise = PRIOR_NOISE,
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
        g_free(observation_at(search, i)->times);
    g_hash_table_unref(search->route_numbers);
    g_array_unref(search->routes);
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
            Route route = {.cell = cell, .protocol = g_quark_from_string(protocol)};
            number = g_array_append_val(search->routes, route)->len;
            g_hash_table_insert(search->route_numbers, g_steal_pointer(&key), GSIZE_TO_POINTER(number));
        }
        entry.routes[cell] = number - 1;
    }
    g_array_append_val(search->entries, entry);
}

/* The times of a route in all launches but `skipped`, with the machine's state taken out. */
static size_t samples_of(const Search *search, const Route *route, size_t skipped, double *samples)
{
    size_t count = 0;
    for (size_t i = 0; i < search->observations->len; i++) {
        const Observation *observation = observation_at(search, i);
        if (i != skipped && route_at(search, observation->candidate, route->cell) == route)
            samples[count++] = observation->times[route->cell] - observation->state;
    }
    return count;
}

/* How far each of a launch's cells lies from the same route in the other launches. */
static size_t residuals_of(const Search *search, size_t index, double *residuals)
{
    const Observation *observation = observation_at(search, index);
    g_autofree double *samples = g_new(double, search->observations->len);
    size_t count = 0;
    for (size_t cell = 0; cell < search->cell_count; cell++) {
        size_t others = samples_of(search, route_at(search, observation->candidate, cell), index, samples);
        if (others > 0)
            residuals[count++] = observation->times[cell] - observation->state - median_of(samples, others);
    }
    return count;
}

static void fit_states(Search *search)
{
    size_t launches = search->observations->len;
    g_autofree double *residuals = g_new(double, search->cell_count *launches);
    for (size_t i = 0; i < launches; i++)
        observation_at(search, i)->state = observation_at(search, i)->reference;
    for (int round = 0; round < FIT_ROUNDS; round++)
        for (size_t i = 0; i < launches; i++) {
            size_t count = residuals_of(search, i, residuals);
            if (count >= LEAST_SHARED_CELLS)
                observation_at(search, i)->state += median_of(residuals, count);
        }
    size_t count = 0;
    for (size_t i = 0; i < launches; i++)
        count += residuals_of(search, i, residuals + count);
    for (size_t i = 0; i < count; i++)
        residuals[i] = fabs(residuals[i]);
    /* A median of absolute differences between two samples is 0.95 of one sample's standard deviation. */
    if (count >= LEAST_SHARED_CELLS)
        search->noise = fmax(median_of(residuals, count) / 0.95, LEAST_NOISE);
}

void search_record(Search *search, size_t candidate, const double *times, double reference)
{
    Observation observation = {candidate, g_memdup(times, (unsigned)(search->cell_count * sizeof *times)), reference,
                               0};
    g_array_append_val(search->observations, observation);
    fit_states(search);
    g_autofree double *samples = g_new(double, search->observations->len);
    for (size_t i = 0; i < search->routes->len; i++) {
        Route *route = &g_array_index(search->routes, Route, i);
        route->samples = samples_of(search, route, SIZE_MAX, samples);
        route->time = median_of(samples, route->samples);
        route->best_time = route->samples ? samples[0] : 0;
    }
}

void search_rule_out(Search *search, size_t candidate)
{
    entry_at(search, candidate)->ruled_out = true;
    for (size_t cell = 0; cell < search->cell_count; cell++)
        route_at(search, candidate, cell)->failures++;
}

void search_veto(Search *search, size_t candidate, size_t cell)
{
    entry_at(search, candidate)->ruled_out = true;
    if (route_at(search, candidate, cell) != route_at(search, BASELINE, cell))
        route_at(search, candidate, cell)->vetoed = true;
}

static bool looks_too_slow(const Search *search, const Route *route)
{
    return route->samples > 0 && route->time - route_at(search, BASELINE, route->cell)->time > search->log_tolerance;
}

static bool is_closed(const Search *search, const Route *route)
{
    const Route *baseline = route_at(search, BASELINE, route->cell);
    double doubt =
        DOUBT * search->noise * sqrt(1.0 / (double)MAX(route->samples, 1) + 1.0 / (double)MAX(baseline->samples, 1));
    bool slow_again = route->samples > 1 && route->best_time - baseline->time > search->log_tolerance &&
                      route->time - baseline->time > search->log_tolerance + doubt / 2;
    return route != baseline && (route->vetoed || slow_again || (route->samples == 0 && route->failures > 1));
}

static bool is_open(const Search *search, size_t candidate)
{
    for (size_t cell = 0; cell < search->cell_count; cell++)
        if (is_closed(search, route_at(search, candidate, cell)))
            return false;
    return candidate == BASELINE || !entry_at(search, candidate)->ruled_out;
}

/* Infinite unless each of its routes has been measured. */
static double predicted_score(const Search *search, size_t candidate)
{
    double sum = 0;
    for (size_t cell = 0; cell < search->cell_count; cell++) {
        const Route *route = route_at(search, candidate, cell);
        sum += route->samples ? route->time : INFINITY;
    }
    return sum / (double)search->cell_count;
}

size_t search_best(Search *search)
{
    size_t best = BASELINE;
    double best_score = INFINITY;
    for (size_t candidate = 0; candidate < search->entries->len; candidate++) {
        double score =
            predicted_score(search, candidate) + COST_OF_A_CHANGE * (double)entry_at(search, candidate)->changes;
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
        const Route *route = route_at(search, candidate, cell);
        const Route *baseline = route_at(search, BASELINE, cell);
        bool differs = route->samples > 0 && route->protocol != baseline->protocol;
        *changed += differs;
        faster += differs && route->time < baseline->time;
    }
    return faster;
}

typedef struct {
    double hope;        /* the most that the rival may gain over the best */
    double rival_doubt; /* the variance that a launch of the rival would lessen */
    double leader_doubt;
} Prospect;

static Prospect prospect_of(const Search *search, size_t rival, size_t best)
{
    Prospect prospect = {0};
    double variance = search->noise * search->noise;
    for (size_t cell = 0; cell < search->cell_count; cell++) {
        const Route *theirs = route_at(search, rival, cell);
        const Route *ours = route_at(search, best, cell);
        if (theirs == ours)
            continue;
        if (theirs->samples == 0) {
            prospect.hope += isnan(theirs->kin_time)
                                 ? (theirs->failures ? 0 : UNTRIED_HOPE)
                                 : ours->time - theirs->kin_time + (theirs->failures ? 0 : VARIANT_HOPE);
            prospect.rival_doubt = INFINITY;
            continue;
        }
        prospect.hope += ours->time - theirs->time;
        prospect.rival_doubt += variance / (double)theirs->samples;
        prospect.leader_doubt += variance / (double)ours->samples;
    }
    prospect.hope += DOUBT * sqrt(prospect.leader_doubt + (isinf(prospect.rival_doubt) ? 0 : prospect.rival_doubt));
    prospect.hope /= (double)search->cell_count;
    return prospect;
}

static void find_kin(Search *search)
{
    Route *routes = (Route *)(void *)search->routes->data;
    for (Route *route = routes; route < routes + search->routes->len; route++) {
        route->kin_time = NAN;
        for (const Route *other = routes; route->samples == 0 && other < routes + search->routes->len; other++)
            if (other->cell == route->cell && other->protocol == route->protocol && other->samples > 0)
                route->kin_time = fmin(route->kin_time, other->time);
    }
}

size_t search_next(Search *search)
{
    if (route_at(search, BASELINE, 0)->samples == 0)
        return BASELINE;
    find_kin(search);
    size_t best = search_best(search);
    size_t next = NO_CANDIDATE;
    double most_hope = WORTH_A_LAUNCH;
    for (size_t rival = 0; rival < search->entries->len; rival++) {
        Prospect prospect = prospect_of(search, rival, best);
        if (prospect.hope > most_hope && is_open(search, rival)) {
            most_hope = prospect.hope;
            next = prospect.leader_doubt > prospect.rival_doubt ? best : rival;
        }
    }
    for (size_t cell = 0; next == NO_CANDIDATE && cell < search->cell_count; cell++)
        if (route_at(search, best, cell)->samples == 1 && looks_too_slow(search, route_at(search, best, cell)))
            next = best;
    return next;
}
