/* From what a log shows to its causes and their cures. */
#pragma once

#include "model/finding.h"
#include "model/library.h"
#include "rules/knowledge.h"

/* The library whose version the sightings show; NULL if they show none. */
Library *diagnosis_library(Knowledge *knowledge, const GPtrArray *sightings);

/* Adds a finding for each <cause> that applies, roots first. `library` may be NULL. */
bool diagnosis_run(Knowledge *knowledge, const GPtrArray *sightings, const Library *library, Findings *findings,
                   GError **error);
