/* Finds what is known about a library and the hardware: the input from which advice is computed again. */
#pragma once

#include "db/load.h"
#include "model/verdict.h"

/* One library, by its name or else by its absolute prefix. */
typedef struct {
    const char *name;
    const char *prefix;
    bool may_launch;     /* so that an installed library that was never tuned can be asked about itself */
    const char *profile; /* NULL for the site's settings */
} Wanted;

typedef struct {
    Library *library;
    Advice *fabric;     /* as stored, between nodes; may be NULL */
    Advice *local;      /* as stored, within a node, for the same build and class; may be NULL */
    char *device_ini;   /* the one among the stored result's files; NULL if there is none, or it is gone */
    bool rebuilt;       /* the library's files are no longer those that were measured */
    Node *node;         /* the weakest; NULL if no hardware is known */
    int64_t node_count; /* that it stands for */
    Verdict *verdict;   /* may be NULL */
    Findings *findings; /* what differs from the time of the measurement */
} Evidence;

void evidence_free(Evidence *evidence);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Evidence, evidence_free)

Evidence *recall(Db *db, const Wanted *wanted, GError **error);
/* For a library without a result, on this hardware. `nodes` is of Node. */
Evidence *recall_nothing(const GPtrArray *nodes, const Wanted *wanted, GError **error);
/* For each library that has a result. Of Evidence. */
GPtrArray *recall_all(Db *db, GError **error);

/* From the database at `path`, or from that at `site_path` if it knows more. Gives up after `seconds`, even if the file
 * system hangs. */
Evidence *recall_within(double seconds, const char *path, const char *site_path, const Wanted *wanted, GError **error);
