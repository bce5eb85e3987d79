/* The launches of a run that speak for the settings that it left in force, sorted into those that are alike. */
#pragma once

#include "model/run_record.h"
#include "tuner/statistics.h"

#define PHASE_VERIFY "verify"
#define PHASE_VERIFY_AGAIN "verify-again"

typedef struct {
    const char *node_class; /* borrowed, as is the next */
    const Trial *first;     /* all have its shape and cells */
    GArray *launches;       /* of LaunchTime */
} Series;

/* Of Series. */
GPtrArray *series_of(const LibraryRecord *library);
/* The one of this class with the shape and cells of `trial`, or NULL. */
Series *series_find(const GPtrArray *all, const char *node_class, const Trial *trial);

/* Whether it ran as it should, and has a time for each of its cells. */
bool trial_is_timed(const Trial *trial);
LaunchTime trial_launch_time(const Trial *trial);
GArray *launch_times_new(void);
