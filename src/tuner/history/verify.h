/* Measures the files in force again, as a user's job gets them, and compares with the run that tuned them. */
#pragma once

#include "model/comparison.h"
#include "model/run_record.h"
#include "tuner/testbed.h"

typedef struct {
    const RunRecord *run;       /* the tuning */
    const LibraryRecord *tuned; /* in that run */
    const Library *library;     /* as it is now */
    const char *folder;         /* that holds env.sh */
    bool installed;             /* jobs are meant to get the settings without env.sh too */
    Comparison *comparison;     /* gets a speed for each path */
} Verification;

/* The tuner's nodes are set, and its shape is not. What is wrong becomes a finding. An error means that the run
 * cannot go on. */
bool verify_library(const Tuner *tuner, const Verification *verification, GError **error);
