/* One launch of an MPI library with one set of settings. */
#pragma once

#include "model/text_map.h"

typedef enum {
    OUTCOME_OK,
    OUTCOME_CRASH,
    OUTCOME_HANG,
    OUTCOME_CORRUPT,     /* a payload arrived damaged */
    OUTCOME_FALLBACK,    /* it ran, but not over RDMA */
    OUTCOME_WARNING,     /* it ran, and the library complained */
    OUTCOME_HARM,        /* something that worked with the baseline no longer does */
    OUTCOME_LINK_ERRORS, /* error counters grew, so it says nothing about its settings */
} Outcome;

/* One traffic pattern at one size. */
typedef struct {
    char *pattern;
    int64_t bytes;
    double seconds;           /* for one message */
    double reference_seconds; /* of a loop that no setting affects, timed beside it */
} Cell;

typedef struct {
    char *transport; /* the rules' name for the path under test, such as "openib" */
    char *phase;     /* what it was for, such as "baseline", "search" or "confirm" */
    int64_t round;   /* its number within the phase */
    TextMap *choice; /* the knobs that gave the settings */
    TextMap *settings;
    int64_t ranks;
    int64_t ppn;
    Outcome outcome;
    char *detail; /* why it failed, in one line; NULL if it did not */
    char *output; /* the start and the end of what the launch printed */
    double wall_seconds;
    int64_t pinned_bytes;   /* the most of any rank, as the kernel reports it */
    int64_t buffered_bytes; /* the largest blocking send seen to complete before its receive was posted */
    int64_t rdma_bytes;     /* by the port counters */
    int64_t tcp_bytes;
    GPtrArray *cells; /* of Cell */
} Trial;

Trial *trial_new(const char *transport, const char *phase);
void trial_free(Trial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trial, trial_free)
void trial_add_cell(Trial *trial, const char *pattern, int64_t bytes, double seconds, double reference_seconds);
const Cell *trial_find_cell(const Trial *trial, const char *pattern, int64_t bytes);
/* On the same transport. */
bool trials_share_settings(const Trial *a, const Trial *b);
/* It neither crashed nor hung, and its data arrived whole. */
bool trial_ran_to_its_end(const Trial *trial);
/* It did what it should, though the library may have complained. */
bool trial_worked(const Trial *trial);

const char *outcome_name(Outcome outcome);
Outcome outcome_from_name(const char *name);
