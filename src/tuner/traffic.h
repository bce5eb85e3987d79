/* The tuner's side of the MPI workload: its cells, its source, and what it reports. */
#pragma once

#include "model/library.h"
#include "model/trial.h"

typedef struct {
    const char *pattern;
    int64_t bytes;
} Traffic;

/* Of Traffic: the cells that a score is the geometric mean of. */
GArray *traffic_cells(void);
/* Those that a trial measured. Their patterns are borrowed from it. */
GArray *traffic_of_trial(const Trial *trial);
/* One cell, without a size, that stands for the site's own program. */
GArray *traffic_own_program(void);
#define OWN_PROGRAM_CELL "the program"
/* "stream at 16 KiB". */
char *traffic_describe(Traffic traffic);

/* Compiles the workload in `directory`, and returns the program's path. */
char *traffic_compile(const Library *library, const char *directory, GError **error);

typedef struct {
    bool started;
    bool done;
    int64_t sent_bytes;
    char *trying;  /* the feature that it last began */
    char *corrupt; /* what arrived damaged */
    char *error;
    char *rest; /* what it did not print itself */
} TrafficReport;

/* Fills in the trial's cells and byte counts, and the report. */
void traffic_read(const char *output, Trial *trial, TrafficReport *report);
void traffic_report_clear(TrafficReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TrafficReport, traffic_report_clear)
