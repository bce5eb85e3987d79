/* Phrases that several sections share. The page owns the results. */
#pragma once

#include "model/dossier.h"
#include "reports/html/page.h"

/* "run 3 (probe) of 2027-01-31 09:00 UTC". */
const char *name_run(Page *page, const RunRecord *run);
/* "openmpi-4.1.4 between nodes (openib)". */
const char *name_path(Page *page, const LibraryDossier *library, const PathDossier *path);
/* " on node[01-04]" if the run has several classes that were measured apart; else empty. */
const char *name_place(Page *page, const Dossier *dossier, const PathDossier *path, const MatchRecord *match);
/* "1.42 times as fast (95% interval 1.30 to 1.51)". */
const char *describe_gain(Page *page, Gain gain);
/* The start of a long list of hosts. */
const char *abridge(Page *page, const char *text);

/* How many of a run's nodes have an active port. */
int64_t count_on_fabric(const RunRecord *run);
