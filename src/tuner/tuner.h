/* The main job: from probed nodes to confirmed settings. docs/method.md explains each step. */
#pragma once

#include "db/db.h"
#include "launch/cluster.h"
#include "model/tuning.h"
#include "rules/situation.h"
#include "tuner/request.h"

/* Output is not the tuner's job, so the caller does these. */
typedef struct {
    void (*show_progress)(const char *stage, const char *step, double seconds_left);
    bool (*write_files)(const Library *library, const Advice *advice, const char *directory, GError **error);
    /* Returns a new, empty folder for a library's final files. */
    char *(*create_generation)(const char *out, const Library *library, GError **error);
} TunerHooks;

/* What all the libraries of one run share. Everything is borrowed. */
typedef struct {
    Knowledge *knowledge;
    Db *db;
    int64_t run;
    Cluster *cluster;
    const GPtrArray *nodes; /* of Node, in the order of the cluster's hosts */
    const Node *weakest;
    const char *node_class;
    const GPtrArray *kinds; /* of Node: the weakest of each class, if there are several */
    const GPtrArray
        *teams; /* of Tuner: one for each class that is measured by itself; NULL if all are measured as one */
    const char *team_hosts; /* of such a one: its nodes, folded */
    const Verdict *verdict; /* NULL without an adapter */
    bool between_nodes;     /* there are several nodes, each with an active port */
    int64_t ranks;          /* the largest job that the settings must fit */
    int64_t ppn;
    double tolerance;
    SearchRequest request;
    const OwnProgram *program; /* NULL to score by the workload */
    double deadline;           /* by monotonic_seconds() */
    const char *out;
    const char *scratch; /* a folder that every node sees */
    const TunerHooks *hooks;
    Findings *findings;
} Tuner;

/* Sweeps with the verbs engine, and gives the tuner and each team its verdict. `verdicts` comes to own them. */
bool tuner_sweep(Tuner *tuner, GPtrArray *verdicts, GError **error);
/* How long that takes; 0 if there is no adapter for it. */
double tuner_engine_seconds(const Tuner *tuner);

/* Sets `workload` to the program's path, or to NULL with a finding if this library cannot compile it. */
bool tuner_compile(const Tuner *tuner, const Library *library, double seconds_left, char **workload, GError **error);

/* Tunes one library, to end by `deadline`. Its files are written and proved, but not yet put in force. If the library
 * cannot be made to work, the result has no advice and a finding says why. An error means that the run cannot go on. */
Tuning *tuner_tune(const Tuner *tuner, const Library *library, double deadline, GError **error);

/* Adds what tuner_tune() would do to `paths`, which is of PlannedPath. Launches nothing. */
bool tuner_plan(const Tuner *tuner, const Library *library, GPtrArray *paths, GError **error);
