/* What the verbs engine measured. */
#pragma once

#include "model/base.h"

typedef enum { DIMENSION_QUEUES, DIMENSION_EAGER, DIMENSION_CACHE, DIMENSION_RDMA, DIMENSION_COUNT } Dimension;

/* One candidate under one traffic pattern at one size. */
typedef struct {
    Dimension dimension;
    char *candidate; /* a queue spec; "copy" or "rendezvous"; a cache limit in bytes; a largest transfer in bytes */
    char *pattern;   /* such as "burst", "reused", "rotating", "fresh", "read" or "write" */
    int64_t bytes;   /* of one message */
    double seconds;  /* for one message; meaningless if it failed */
    int64_t pinned_bytes;
    int64_t completion_errors;
    char *failure; /* NULL if it worked */
} SweepPoint;

typedef GPtrArray Sweep; /* of SweepPoint */

Sweep *sweep_new(void);
void sweep_free(Sweep *sweep);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sweep, sweep_free)
/* Copies the texts. The result is borrowed, for the caller to fill in. */
SweepPoint *sweep_add(Sweep *sweep, Dimension dimension, const char *candidate, const char *pattern, int64_t bytes);
/* NULL if there is none. */
const SweepPoint *sweep_find(const Sweep *sweep, Dimension dimension, const char *candidate, const char *pattern,
                             int64_t bytes);
/* It worked, and has a time. */
bool sweep_point_worked(const SweepPoint *point);

/* A limit as a candidate's text, "65536" or "unlimited", and back. Any other text gives UNKNOWN. */
char *candidate_from_limit(int64_t bytes);
int64_t candidate_limit(const char *candidate);

/* "queues", "eager", "cache" or "rdma". */
const char *dimension_name(Dimension dimension);
/* DIMENSION_COUNT if there is none. */
Dimension dimension_from_name(const char *name);
