/* What tuning one library came to. */
#pragma once

#include "model/advice.h"
#include "model/library.h"
#include "model/trial.h"

/* What settings that several hardware classes share gain on one of them. */
typedef struct {
    char *node_class;
    char *hosts; /* folded */
    Gain gain;
} ClassGain;

/* The result for one path: between nodes, or within a node. */
typedef struct {
    Advice *advice;
    Advice *baseline;
    int64_t search_launches; /* until the pick was made, the baseline's among them */
    int64_t predicted_cells; /* that the engine's choice sends another way, and so should make faster */
    int64_t agreeing_cells;  /* of those, the ones that were faster */
    bool widened;
    GPtrArray *losses;  /* of char *: cells that got slower, the worst first, each with its ratio */
    GPtrArray *classes; /* of ClassGain, if classes were measured apart; the advice then has the least of their gains */
} PathResult;

typedef struct {
    const Library *library; /* borrowed */
    int64_t library_id;     /* in the database */
    GPtrArray *paths;       /* of PathResult, the one between nodes first */
    Advice *advice;         /* all paths together; NULL if the library could not be made to work */
    char *generation;       /* the folder of its files */
    bool in_force;
    int64_t launches;
    GQueue *finished; /* of Trial: those of a run that is being resumed, not yet taken up again */
    int64_t resumed;  /* how many of the launches were such */
} Tuning;

Tuning *tuning_new(const Library *library);
void tuning_free(Tuning *tuning);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tuning, tuning_free)

/* The env.sh that gives its settings: the link if they are in force, else that of their generation. */
char *tuning_script(const Tuning *tuning);

/* Starts with the baseline as its advice. Borrowed from the tuning. */
PathResult *tuning_add_path(Tuning *tuning, const Advice *baseline);
/* Copies `advice` in place of the path's. */
void path_result_adopt(PathResult *path, const Advice *advice);
/* Whether its settings are more than the baseline's. */
bool path_result_is_tuned(const PathResult *path);
void path_result_add_class(PathResult *path, const char *node_class, const char *hosts, Gain gain);
/* What was measured on this class; nothing, if it only took part in the last launch. */
Gain path_result_gain_on(const PathResult *path, const char *node_class);

/* What tuning one path is expected to take. */
typedef struct {
    const Library *library; /* borrowed */
    bool between_nodes;
    char *transports; /* separated by blanks */
    int64_t ranks;
    int64_t classes;        /* that are searched apart and at once; the launches are then those of each. Else 0 */
    int64_t candidates;     /* of the first transport, before the engine prunes them */
    int64_t least_launches; /* with a search and a confirmation */
    int64_t most_launches;
    double launch_seconds; /* an assumption */
    bool own_program;      /* whose time comes on top */
} PlannedPath;

void planned_path_free(PlannedPath *path);
