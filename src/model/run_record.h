/* One stored run, whole. */
#pragma once

#include "model/advice.h"
#include "model/library.h"
#include "model/rail_group.h"
#include "model/sweep.h"
#include "model/trial.h"

typedef struct {
    int64_t id;
    char *kind; /* the command's name */
    char *command_line;
    char *ibtune_version; /* may be NULL */
    char *profile;        /* NULL for the site's settings */
    char *status;         /* "running", "done", "failed" or "interrupted" */
    char *started_at;     /* as 2027-01-31T09:00:00Z */
    char *ended_at;       /* may be NULL */
    int64_t node_count;
    int64_t trial_count;
    int64_t errors; /* findings of each severity */
    int64_t warnings;
    char *library_names; /* separated by blanks; NULL if it has none */
} RunSummary;

typedef struct {
    char *node_class;
    char *hosts; /* the pair, as "a,b" */
    Sweep *points;
} SweepRecord;

typedef struct {
    Advice *advice;
    char *generation; /* the folder of its files; may be NULL */
} AdviceRecord;

/* What one library did on one hardware class. */
typedef struct {
    char *node_class;
    GPtrArray *trials; /* of Trial, in the order of their launches */
    GPtrArray *advice; /* of AdviceRecord, one for each path: between nodes, or within one */
} ClassRecord;

typedef struct {
    Library *library;
    GPtrArray *classes; /* of ClassRecord */
} LibraryRecord;

typedef struct {
    RunSummary *summary;
    Findings *findings;
    GPtrArray *nodes;     /* of Node */
    GPtrArray *sweeps;    /* of SweepRecord */
    GPtrArray *rails;     /* of RailGroup, with the pairs. Of a member, only the node is known */
    GPtrArray *libraries; /* of LibraryRecord */
    GPtrArray *unprobed;  /* of Node: members of a rail of which the run holds only the name */
} RunRecord;

void run_summary_free(RunSummary *summary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RunSummary, run_summary_free)

/* Takes over `summary`. */
RunRecord *run_record_new(RunSummary *summary);
void run_record_free(RunRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RunRecord, run_record_free)

/* These take over `points`, `library` and `advice`, and copy the texts. The results are borrowed. */
SweepRecord *run_record_add_sweep(RunRecord *record, const char *node_class, const char *hosts, Sweep *points);
LibraryRecord *run_record_add_library(RunRecord *record, Library *library);
ClassRecord *library_record_add_class(LibraryRecord *record, const char *node_class);
AdviceRecord *class_record_add_advice(ClassRecord *record, Advice *advice, const char *generation);

bool sweep_record_is_loopback(const SweepRecord *sweep);
bool run_is_done(const RunRecord *run);
bool run_has_finding(const RunRecord *run, const char *id, const char *subject);
/* Maintenance may change a node's class, by new firmware say. This gives the class that such `nodes` had in `run`, or
 * `class` itself if the run knows it, or none of their hosts. */
char *run_earlier_class(const RunRecord *run, const GPtrArray *nodes, const char *class);
