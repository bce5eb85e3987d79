/* All that one report shows: some stored runs, and what follows from them. */
#pragma once

#include "model/run_record.h"

/* A median, with an interval that holds the true one with a probability of at least 95%. */
typedef struct {
    double median;
    double low;
    double high;
} Spread;

typedef struct {
    const char *pattern;
    int64_t bytes;
    Spread seconds[2]; /* of the baseline, then of the challenger */
    Gain gain;
    double slowdown; /* the median over the pairs, by which a cell is listed as slower */
    bool is_loss;
} MatchCell;

/* The gain on one hardware class, and the interleaved launches behind it. */
typedef struct {
    const char *node_class;
    Gain gain;
    bool adopted;            /* the challenger's settings are those in the files */
    const Trial *challenger; /* one of its launches; NULL if the stored ones do not give this gain */
    GArray *cells;           /* of MatchCell */
} MatchRecord;

/* Bytes on one node, by the rules' model. */
typedef struct {
    int64_t ranks;
    int64_t as_written; /* with the settings of the files */
    int64_t resized;    /* with settings that are sized for this job */
} MemoryPoint;

typedef struct {
    const Advice *advice;
    TextMap *defaults;  /* the value of each setting without ibtune, where that is known */
    GPtrArray *matches; /* of MatchRecord */
    GArray *memory;     /* of MemoryPoint; empty if nothing is pinned, or the rules no longer give the stored figure */
    int64_t comfortable_bytes; /* what the queues of a node should take at most */
    int64_t bearable_bytes;    /* and must */
} PathDossier;

typedef struct {
    const LibraryRecord *record;
    GPtrArray *paths;              /* of PathDossier, the one between nodes first; none if no settings were found */
    const char *generation;        /* may be NULL */
    const RunRecord *verification; /* the last one since the tuning; may be NULL */
} LibraryDossier;

/* It owns the runs, and borrows every text and trial from them. */
typedef struct {
    GPtrArray *runs;         /* of RunRecord, the main one first */
    const RunRecord *tuning; /* each of these three is one of the runs, or NULL */
    const RunRecord *swept;
    const RunRecord *paired;
    GPtrArray *libraries; /* of LibraryDossier, those of the tuning */
} Dossier;

Dossier *dossier_new(void);
void dossier_free(Dossier *dossier);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Dossier, dossier_free)

/* The results are borrowed. */
LibraryDossier *dossier_add_library(Dossier *dossier, const LibraryRecord *record);
PathDossier *library_dossier_add_path(LibraryDossier *library, const Advice *advice);
MatchRecord *path_dossier_add_match(PathDossier *path, const char *node_class, Gain gain);

/* The last launch of a phase; NULL if there was none. */
const Trial *library_last_trial(const LibraryRecord *library, const char *phase);
/* The nodes of a run that are of this class, folded. */
char *run_hosts_of_class(const RunRecord *run, const char *class);
