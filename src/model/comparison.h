/* What differs between two runs. */
#pragma once

#include "model/base.h"

typedef struct {
    const char *topic; /* "nodes", "hardware", "firmware", "kernel", "libraries", "advice" or "findings" */
    char *subject;     /* folded hosts, a library, or a finding's subject */
    char *what;
    char *before; /* NULL if it was not there */
    char *after;
} Change;

typedef enum {
    SPEED_TOO_LITTLE_DATA,
    SPEED_WITHIN_NOISE,
    SPEED_MACHINE_CHANGED, /* beyond the noise, but the reference loop moved as much */
    SPEED_FASTER,
    SPEED_SLOWER,
} SpeedVerdict;

typedef struct {
    SpeedVerdict verdict;
    double time_ratio; /* how many times as long the second run took; 0 if nothing is alike */
    double noise;      /* the factor that it must pass, up or down; 0 with too little data */
    int64_t before;    /* launches, points or pairs behind it */
    int64_t after;
} Difference;

typedef struct {
    const char *topic; /* "mpi", "engine" or "pairs" */
    char *subject;
    char *node_class; /* may be NULL */
    Difference difference;
} SpeedChange;

typedef struct {
    GPtrArray *changes; /* of Change, by topic */
    GPtrArray *speeds;  /* of SpeedChange */
} Comparison;

Comparison *comparison_new(void);
void comparison_free(Comparison *comparison);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Comparison, comparison_free)

/* These copy the texts, but for the topic. The first adds nothing if `before` equals `after`. */
void comparison_add_change(Comparison *comparison, const char *topic, const char *subject, const char *what,
                           const char *before, const char *after);
void comparison_add_speed(Comparison *comparison, const char *topic, const char *subject, const char *node_class,
                          Difference difference);

const char *speed_verdict_name(SpeedVerdict verdict);
/* "slower: 1.52 times as long, where noise may give 1.18". */
char *difference_describe(Difference difference);
