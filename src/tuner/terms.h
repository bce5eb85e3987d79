/* The terms on which one library is tuned: the facts, and what the user has fixed or wants varied. */
#pragma once

#include "tuner/tuner.h"

typedef struct {
    Situation situation;
    TextMap *fixed;  /* by the user's environment and files */
    TextMap *preset; /* the choice that every candidate builds on */
    TextMap *varied;
} Terms;

/* Leaves out, with a finding, a requested parameter that this library lacks. */
Terms *terms_new(const Tuner *tuner, const Library *library);
void terms_free(Terms *terms);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Terms, terms_free)

/* As advisor_transports(), within what --set allows. */
char **terms_transports(const Terms *terms, bool between_nodes, GError **error);

/* Whether `name` means anything to this library. A variable that no library claims, such as OMP_NUM_THREADS, does. */
bool library_takes(const Knowledge *knowledge, const Library *library, const char *name);
