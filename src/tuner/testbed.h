/* Launches one library on one path, judges each launch, and stores it. */
#pragma once

#include "tuner/statistics.h"
#include "tuner/terms.h"
#include "tuner/traffic.h"

typedef struct {
    int64_t ranks;
    int64_t ppn;
} Shape;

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
    bool through_srun;
} TrialPlan;

typedef struct Testbed Testbed;

/* Fills in a trial that has its plan's settings and shape. An error means that the run cannot go on. */
typedef bool (*Launcher)(const Testbed *testbed, const TrialPlan *plan, Trial *trial, GError **error);

struct Testbed {
    Launcher launch;
    const Tuner *tuner;
    Tuning *tuning;
    Situation situation;
    const char *workload;
    const Terms *terms;
    bool between_nodes;
    double deadline;
    Shape pair;             /* for the search */
    Shape full;             /* the largest that the nodes allow, for everything else */
    GArray *cells;          /* of Traffic */
    GArray *scored;         /* what a gain is a gain in: `cells`, or the one cell of the site's own program */
    GPtrArray *tolerated;   /* of char *: warnings that the library gives whatever is set */
    int64_t buffered_bytes; /* the baseline's, which no candidate may lower */
    int64_t untouched_buffered_bytes;
    bool foreign;          /* the library works well by itself, on a transport that has no rules */
    bool features;         /* false if they fail even without our settings */
    double launch_seconds; /* what a launch of the full shape is expected to take; 0 until one has worked */
    double scored_seconds; /* the same, once a launch of `scored` has worked */
    double launches_ahead; /* for the estimate of the time left */
    double seconds_after;  /* the same, for the rest of the run */
    double srun_launches;  /* kept free for the proof through srun */
    int64_t launches;
};

Testbed *testbed_new(const Tuner *tuner, Tuning *tuning, const Terms *terms, const char *workload, bool between_nodes);
void testbed_free(Testbed *testbed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Testbed, testbed_free)

/* A launch that fails is a trial like any other. An error means that the run cannot go on. */
Trial *testbed_launch(Testbed *testbed, const TrialPlan *plan, GError **error);

/* How many launches of the full shape the time that is left has room for. */
double testbed_launches_left(const Testbed *testbed);

/* Fails with ERROR_OUT_OF_TIME unless the whole run's budget has room for this many launches. */
bool testbed_check_time(const Testbed *testbed, double launches, GError **error);
/* Whether the run that is being resumed went on from `phase` at this point. */
bool testbed_had_left(const Testbed *testbed, const char *phase);
/* Whether shared memory is tuned too, or instead. */
bool tunes_within_nodes(const Testbed *fabric);
bool testbed_runs_own_program(const Testbed *testbed, const TrialPlan *plan);

/* Of a trial that measured all of `cells`. `times`, if given, gets the logarithm of each. */
LaunchTime trial_times(const Trial *trial, const GArray *cells, double *times);

/* Adds a finding about this library, which names the nodes if they are one class of several. */
void testbed_report(const Testbed *testbed, const char *id, Severity severity, const char *fix, const char *format, ...)
    G_GNUC_PRINTF(5, 6);
