/* The settings worth trying for one transport, and what is known about them before any launch. */
#pragma once

#include "rules/advisor.h"

typedef struct {
    Advice *advice;
    /* For each message size, the way that such a message takes under these settings. Two candidates with the same route
     * are equally fast at that size, so one launch speaks for both. */
    char **routes;
    bool measured; /* this is the engine's own choice */
} Candidate;

typedef struct {
    const Situation *situation;
    const char *transport;
    const TextMap *base;  /* the baseline's choice, which every candidate builds on */
    const int64_t *sizes; /* to give routes for */
    size_t size_count;
    const TextMap *varied; /* further parameters to vary, each with its values separated by blanks; may be NULL */
    bool wide;             /* also what the engine's results spoke against */
} CandidateRequest;

/* Every combination of the knobs' options that works and fits, each distinct; the baseline first. Of Candidate. */
GPtrArray *candidates_list(const CandidateRequest *request, GError **error);

/* `base` with the knobs that the engine's results decide. */
TextMap *candidates_measured_choice(const Situation *situation, const char *transport, const TextMap *base,
                                    GError **error);
