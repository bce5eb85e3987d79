/* Decides which candidate to launch next, and which is best. It launches nothing itself.
 *
 * A candidate is a route for each cell of the workload. Candidates that share a route are equally fast in that cell, so
 * one launch tells about many of them, and a threshold is found from the two routes that it switches between. */
#pragma once

#include "model/base.h"

#define BASELINE 0
#define NO_CANDIDATE SIZE_MAX

typedef struct Search Search;

/* A cell may take up to `tolerance` times the baseline's time. */
Search *search_new(size_t cell_count, double tolerance);
void search_free(Search *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_free)

/* Candidates are numbered as they are added, the baseline first. `routes` names one for each cell, with its protocol as
 * the first word. Of two that tie, the one with fewer `changes` wins. */
void search_add(Search *search, const char *const *routes, size_t changes);

/* The logarithms of a launch's times, one for each cell, and of its reference loop's. */
void search_record(Search *search, size_t candidate, const double *times, double reference);
/* It crashed, hung or did harm. */
void search_rule_out(Search *search, size_t candidate);
/* It was too slow in this cell, and so is every candidate with the same route there. */
void search_veto(Search *search, size_t candidate, size_t cell);

/* NO_CANDIDATE once no other can be expected to beat the best. */
size_t search_next(Search *search);
size_t search_best(const Search *search);
/* Of the `*changed` cells in which a candidate has another protocol than the baseline, how many were faster. */
size_t search_faster_cells(const Search *search, size_t candidate, size_t *changed);
