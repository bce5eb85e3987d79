/* Launches one library on one path, judges each launch, and stores it. */
#pragma once

#include "tuner/statistics.h"
#include "tuner/traffic.h"
#include "tuner/tuner.h"

typedef struct {
    int64_t ranks;
    int64_t ppn;
} Shape;

typedef struct {
    const Tuner *tuner;
    Tuning *tuning;
    Situation situation;
    const char *program;
    bool between_nodes;
    double deadline;
    Shape pair;             /* for the search */
    Shape full;             /* the largest that the nodes allow, for everything else */
    GArray *cells;          /* of Traffic */
    GPtrArray *tolerated;   /* of char *: warnings that the library gives whatever is set */
    int64_t buffered_bytes; /* the baseline's, which no candidate may lower */
    int64_t untouched_buffered_bytes;
    bool foreign;        /* the library works well by itself, on a transport that has no rules */
    bool features;       /* false if they fail even without our settings */
    double pair_seconds; /* what a launch is expected to take; 0 until one has worked */
    double full_seconds;
    double launches_ahead; /* for the estimate of the time left */
    double seconds_after;  /* the same, for the rest of the run */
    int64_t launches;
} Testbed;

typedef struct {
    const char *phase;
    const char *stage; /* for the progress line */
    int64_t round;
    const char *transport;
    const Advice *advice;   /* NULL for the library as it is */
    const char *generation; /* files that are written already, to use as they are */
    bool unforced;
    bool as_pair;
    bool any_transport;  /* it only has to run */
    const GArray *cells; /* NULL for none */
    bool features;
    bool threads;
    bool measure_buffering;
} TrialPlan;

Testbed *testbed_new(const Tuner *tuner, Tuning *tuning, const Situation *situation, const char *program,
                     bool between_nodes);
void testbed_free(Testbed *testbed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Testbed, testbed_free)

/* A launch that fails is a trial like any other. An error means that the run cannot go on. */
Trial *testbed_launch(Testbed *testbed, const TrialPlan *plan, GError **error);

/* How many launches of the full shape the time that is left has room for. */
double testbed_launches_left(const Testbed *testbed);

/* Of a trial that measured all of `cells`. `times`, if given, gets the logarithm of each. */
LaunchTime trial_times(const Trial *trial, const GArray *cells, double *times);

/* Adds a finding about this library. */
void testbed_report(const Testbed *testbed, const char *id, Severity severity, const char *fix, const char *format, ...)
    G_GNUC_PRINTF(5, 6);
