/* The folders that one tuning or emit writes to. */
#pragma once

#include "cli/options.h"
#include "model/library.h"

typedef struct {
    char *out;
    char *files;   /* where the libraries' folders go: `out`, or that of a profile inside it */
    char *scratch; /* for the trials; NULL until it is opened */
    char *mark;    /* a file that shows this run to those whom its lock does not reach */
    int lock;
    bool holds_lock;
} Workspace;

/* Touches nothing yet. */
void workspace_name(Workspace *workspace, const Options *options);
/* The same, and refuses a name that launchers would misread. */
bool workspace_choose(Workspace *workspace, const Options *options, bool between_nodes, GError **error);
/* Creates the folders, keeps other runs out of them, and removes the scratch folder of one that was killed. */
bool workspace_lock(Workspace *workspace, GError **error);
/* Once it is locked: removes the library's unfinished generations, unless another run may be writing them. */
void workspace_tidy(const Workspace *workspace, const Library *library);
/* workspace_lock(), and a scratch folder. */
bool workspace_open(Workspace *workspace, GError **error);
void workspace_clear(Workspace *workspace);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Workspace, workspace_clear)
