/* Finds what is known about a library and the hardware: the input from which advice is computed again. */
#pragma once

#include "model/verdict.h"
#include "tuner/kind.h"
#include "tuner/target.h"

/* One library, by its name or else by its absolute prefix. */
typedef struct {
    const char *name;
    const char *prefix;
    bool may_launch;        /* so that an installed library that was never tuned can be asked about itself */
    const char *profile;    /* NULL for the site's settings */
    const char *partitions; /* parted by commas; NULL for the whole cluster */
} Wanted;

typedef struct {
    Library *library;
    Reach reach;
    GPtrArray *kinds;      /* of Kind: the classes of the target */
    GPtrArray *tuned_with; /* of Node: each class that the result was sized for; NULL unless it is of one run */
    Advice *fabric;        /* the result between nodes that holds for all of them; may be NULL */
    Advice *local;         /* likewise, within a node */
    bool cautious;         /* no one result holds for all, so only what is safe on each may be advised */
    char *device_ini;      /* the one among the stored result's files; NULL if there is none, or it is gone */
    char *own_files;       /* the stored result's generation, if it was tuned on the target's nodes alone; else NULL */
    bool unproven;         /* the library's files, or some of the hardware, are no longer those that were measured */
    Node *node;            /* the weakest; NULL if no hardware is known */
    int64_t node_count;    /* that it stands for */
    Verdict *verdict;      /* may be NULL */
    Findings *findings;    /* what differs from the time of the measurement */
} Evidence;

void evidence_free(Evidence *evidence);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Evidence, evidence_free)

Evidence *recall(Db *db, const Wanted *wanted, GError **error);
/* For a library without a result, on this hardware. `nodes` is of Node. */
Evidence *recall_nothing(const GPtrArray *nodes, const Wanted *wanted, GError **error);
/* For each library that has a result. Of Evidence. */
GPtrArray *recall_all(Db *db, const char *partitions, GError **error);

/* From the database at `path`, or from that at `site_path` if it knows more. Gives up after `seconds`, even if the file
 * system hangs. */
Evidence *recall_within(double seconds, const char *path, const char *site_path, const Wanted *wanted, GError **error);
