/* The ways to start an agent on one node (step.h has the way for all at once). A new way is a new file and a row in
 * route.c. */
#pragma once

#include "launch/child.h"

typedef struct {
    const char *symptom; /* part of a line on standard error */
    ErrorCode code;
    const char *cure;
} RouteFault;

typedef struct {
    bool (*reaches)(const char *host);
    /* A child whose input and output become the agent's. */
    Child *(*start)(const char *host, GError **error);
    const RouteFault *faults; /* ends with a NULL symptom; may be NULL */
} Route;

extern const Route ssh_route;

const Route *route_to(const char *host);

/* What is left of a command that has ended. */
typedef struct {
    const char *errors;
    int exit_status;
} Remains;

/* Sets the error for an agent that ended before it was ready, and returns the cure. */
const char *route_explain(const RouteFault *faults, const char *host, Remains remains, GError **error);
/* The last line on standard error, or else the exit status. */
char *route_last_words(Remains remains);

/* For routes to other machines. `launcher` is a command that runs its last argument, which this adds, in a login shell
 * there. That argument receives this program through the input and becomes its agent. */
Child *route_bootstrap(const char *const *launcher, GError **error);
