/* What the planner wants measured, and what has been found so far. */
#pragma once

#include "tuner/engine/exercise.h"

#define MAX_ROUNDS 15

/* One point in the making. */
typedef struct {
    char *candidate;
    const char *pattern;
    Exercise exercise;
    double times[MAX_ROUNDS];
    size_t rounds;
    int64_t pinned_bytes; /* the most of either end */
    int64_t completion_errors;
    char *failure;
} Measurement;

/* A channel, and what to measure over it. */
typedef struct {
    char *spec;
    int64_t peers;
    int64_t send_bytes;
    GPtrArray *measurements; /* of Measurement */
} Setup;

Setup *setup_new(const char *spec, int64_t peers, int64_t send_bytes);
void setup_free(Setup *setup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Setup, setup_free)
/* The result is borrowed. */
Measurement *setup_add(Setup *setup, const char *candidate, const char *pattern, Exercise exercise);
/* Gives this failure to every measurement that has none. */
void setup_fail(Setup *setup, const char *failure);
/* A new array that borrows the measurements that have not failed. */
GPtrArray *setup_still_working(const Setup *setup);
/* NULL if nothing failed. */
const char *setup_first_failure(const Setup *setup);
