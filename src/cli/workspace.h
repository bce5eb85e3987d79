/* The folders that one tuning writes to. */
#pragma once

#include "cli/options.h"

typedef struct {
    char *out;
    char *files;   /* where the libraries' folders go: `out`, or that of a profile inside it */
    char *scratch; /* for the trials; NULL until it is opened */
    int lock;
} Workspace;

/* Touches nothing yet. */
bool workspace_choose(Workspace *workspace, const Options *options, bool between_nodes, GError **error);
/* Creates the folders, keeps other runs out of them, and removes the scratch folder of one that was killed. */
bool workspace_open(Workspace *workspace, GError **error);
void workspace_clear(Workspace *workspace);
