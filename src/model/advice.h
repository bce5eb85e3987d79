/* The settings recommended for one library, and the evidence for them. */
#pragma once

#include "model/finding.h"

typedef enum {
    BASIS_RULE,      /* follows from facts */
    BASIS_MEASURED,  /* by the verbs engine */
    BASIS_CONFIRMED, /* by that MPI library */
} Basis;

typedef struct {
    char *scope; /* where the library reads it: "mca", "ini", "ucx" or "env" */
    char *name;
    char *value;
    char *reason;
    Basis basis;
    char *group;       /* settings of one group must agree, and so change together; may be NULL */
    char *agrees_with; /* the names of the whole group, set or not, separated by blanks; may be NULL */
    char *addition;    /* for a list: what to append if the user has a list of their own; may be NULL */
} Setting;

/* How many times as fast as the baseline, with its 95% interval. */
typedef struct {
    double median;
    double low;
    double high;
    int64_t pairs; /* of interleaved launches; 0 if nothing was compared */
} Gain;

/* The transport of a library that works by itself, on a layer that has no rules. */
#define OTHER_TRANSPORT "other"

typedef struct {
    char *transport;     /* the rules' name for the path, such as "openib" */
    bool between_nodes;  /* false for shared memory */
    char *files;         /* the scopes whose files this transport reads, separated by blanks */
    char *partitions;    /* those that it was asked for, or tuned on; NULL if it is for all */
    TextMap *choice;     /* the knobs from which the rules gave the settings */
    GPtrArray *settings; /* of Setting */
    Findings *findings;
    int64_t ranks; /* the job that it is sized for */
    int64_t ppn;
    int64_t confirmed_ranks; /* the job that it ran as; UNKNOWN if it never ran */
    int64_t confirmed_ppn;
    int64_t pinned_bytes_per_node;
    int64_t queue_pairs_per_node;
    Gain gain;
} Advice;

Advice *advice_new(const char *transport);
Advice *advice_copy(const Advice *advice);
/* Adds the files and findings of `other`, and those of its settings that are new. */
void advice_merge(Advice *advice, const Advice *other);
void advice_free(Advice *advice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Advice, advice_free)

/* Replaces a setting of the same name. The result is borrowed. */
Setting *advice_set(Advice *advice, const char *scope, const char *name, const char *value, const char *reason);
Setting *advice_add(Advice *advice, const Setting *setting);
/* Adds it with the scope "env", under the name by which the library reads it from the environment. */
Setting *advice_add_as_variable(Advice *advice, const Setting *setting);
Setting *advice_find(const Advice *advice, const char *name);
/* Names and values alone. */
TextMap *advice_values(const Advice *advice);

/* Whether the interval rules out a tie. */
bool gain_is_confirmed(Gain gain);

const char *basis_name(Basis basis);
Basis basis_from_name(const char *name);
