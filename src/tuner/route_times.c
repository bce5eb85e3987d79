#include "tuner/route_times.h"
#include "tuner/statistics.h"

#include <math.h>

#define FIT_ROUNDS 4
#define LEAST_SHARED_CELLS 5 /* to judge a launch's drift, or the noise, by */
#define PRIOR_NOISE 0.08     /* of one cell, until repeats show it */
#define LEAST_NOISE 0.02
#define GUESS_ERROR 0.3 /* of a time from another state of the machine, where its protocol was not seen in both */

typedef struct {
    const RouteTime *routes;
    const Observation *launches;
    size_t launch_count;
    size_t cell_count;
    double *times;   /* by launch and cell, as they would have been in the usual state */
    bool *guessed;   /* likewise */
    double *scratch; /* room for every time, and for every pair of launches */
} Fit;

static size_t at(const Fit *fit, size_t launch, size_t cell)
{
    return launch * fit->cell_count + cell;
}

static const RouteTime *route_of(const Fit *fit, size_t launch, size_t cell)
{
    return &fit->routes[fit->launches[launch].routes[cell]];
}

static bool same_state(const Fit *fit, size_t a, size_t b)
{
    return !machine_changed(fit->launches[a].reference, fit->launches[b].reference);
}

/* The launch with the most others in its state; of several, the latest. */
static size_t usual_launch(const Fit *fit)
{
    size_t usual = 0;
    size_t most = 0;
    for (size_t a = 0; a < fit->launch_count; a++) {
        size_t alike = 0;
        for (size_t b = 0; b < fit->launch_count; b++)
            alike += same_state(fit, a, b);
        if (alike >= most) {
            usual = a;
            most = alike;
        }
    }
    return usual;
}

typedef enum { SAME_ROUTE, SAME_PROTOCOL, ANY_ROUTE } Link;

/* How much slower this cell is in the state of `launch` than in the usual one; NAN if nothing links the two. */
static double shift_by(const Fit *fit, Link link, size_t launch, size_t usual, size_t cell)
{
    GQuark protocol = route_of(fit, launch, cell)->protocol;
    size_t count = 0;
    for (size_t away = 0; away < fit->launch_count; away++)
        for (size_t home = 0; home < fit->launch_count; home++) {
            const RouteTime *there = route_of(fit, away, cell);
            const RouteTime *here = route_of(fit, home, cell);
            bool linked = link == ANY_ROUTE || (there->protocol == protocol &&
                                                (link == SAME_ROUTE ? there == here : here->protocol == protocol));
            if (linked && same_state(fit, away, launch) && !same_state(fit, away, usual) &&
                same_state(fit, home, usual))
                fit->scratch[count++] = fit->launches[away].times[cell] - fit->launches[home].times[cell];
        }
    return count ? median_of(fit->scratch, count) : NAN;
}

static void take_out_jumps(const Fit *fit)
{
    size_t usual = usual_launch(fit);
    for (size_t launch = 0; launch < fit->launch_count; launch++)
        for (size_t cell = 0; cell < fit->cell_count; cell++) {
            double shift = same_state(fit, launch, usual) ? 0 : NAN;
            for (Link link = SAME_ROUTE; isnan(shift); link++) {
                shift = shift_by(fit, link, launch, usual, cell);
                fit->guessed[at(fit, launch, cell)] = link == ANY_ROUTE;
            }
            fit->times[at(fit, launch, cell)] = fit->launches[launch].times[cell] - shift;
        }
}

/* A route's times in every launch but `skipped`: the guessed ones, or the others. */
static size_t samples_of(const Fit *fit, const RouteTime *route, size_t skipped, bool guessed, double *samples)
{
    size_t count = 0;
    for (size_t launch = 0; launch < fit->launch_count; launch++)
        if (launch != skipped && route_of(fit, launch, route->cell) == route &&
            fit->guessed[at(fit, launch, route->cell)] == guessed)
            samples[count++] = fit->times[at(fit, launch, route->cell)];
    return count;
}

/* How far each of a launch's cells lies from the same route in the other launches. */
static size_t residuals_of(const Fit *fit, size_t launch, double *residuals)
{
    g_autofree double *samples = g_new(double, fit->launch_count);
    size_t count = 0;
    for (size_t cell = 0; cell < fit->cell_count; cell++) {
        size_t others = samples_of(fit, route_of(fit, launch, cell), launch, false, samples);
        if (others > 0 && !fit->guessed[at(fit, launch, cell)])
            residuals[count++] = fit->times[at(fit, launch, cell)] - median_of(samples, others);
    }
    return count;
}

static void take_out_drift(const Fit *fit)
{
    for (size_t round = 0; round < FIT_ROUNDS * fit->launch_count; round++) {
        size_t launch = round % fit->launch_count;
        size_t count = residuals_of(fit, launch, fit->scratch);
        double drift = count >= LEAST_SHARED_CELLS ? median_of(fit->scratch, count) : 0;
        for (size_t cell = 0; cell < fit->cell_count; cell++)
            fit->times[at(fit, launch, cell)] -= drift;
    }
}

static double estimate_noise(const Fit *fit)
{
    size_t count = 0;
    for (size_t launch = 0; launch < fit->launch_count; launch++)
        count += residuals_of(fit, launch, fit->scratch + count);
    for (size_t i = 0; i < count; i++)
        fit->scratch[i] = fabs(fit->scratch[i]);
    /* The median absolute difference of two samples is 0.95 of one sample's standard deviation. */
    return count >= LEAST_SHARED_CELLS ? fmax(median_of(fit->scratch, count) / 0.95, LEAST_NOISE) : PRIOR_NOISE;
}

void route_times_fit(RouteTime *routes, size_t route_count, const Observation *launches, size_t launch_count,
                     size_t cell_count)
{
    g_autofree double *times = g_new0(double, launch_count *cell_count);
    g_autofree bool *guessed = g_new0(bool, launch_count *cell_count);
    g_autofree double *scratch = g_new(double, launch_count *MAX(cell_count, launch_count));
    Fit fit = {routes, launches, launch_count, cell_count, times, guessed, scratch};
    take_out_jumps(&fit);
    take_out_drift(&fit);
    double noise = estimate_noise(&fit);
    for (RouteTime *route = routes; route < routes + route_count; route++) {
        size_t sure = samples_of(&fit, route, SIZE_MAX, false, scratch);
        route->samples = sure ? sure : MIN(samples_of(&fit, route, SIZE_MAX, true, scratch), 1);
        route->time = median_of(scratch, route->samples);
        route->best_time = route->samples ? scratch[0] : 0;
        route->variance = sure ? noise * noise / (double)sure : GUESS_ERROR * GUESS_ERROR;
    }
}
