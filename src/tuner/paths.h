/* One library on one set of nodes: its path between nodes, and that within a node. */
#pragma once

#include "tuner/testbed.h"

typedef struct {
    Tuning *tuning; /* borrowed */
    Testbed *fabric;
    Testbed *local;
    double deadline;
} Paths;

Paths *paths_new(const Tuner *tuner, Tuning *tuning, const Terms *terms, const char *workload, double deadline);
void paths_free(Paths *paths);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Paths, paths_free)

/* Adds a result to the tuning for each path that can be made to work, and none unless the first can. */
bool paths_search(Paths *paths, GError **error);

/* The one on which the files are proved. */
Testbed *paths_main_testbed(const Paths *paths);
