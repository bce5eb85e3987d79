/* Judges one setting by itself: its name and its value, for one version of a library. */
#pragma once

#include "model/finding.h"
#include "model/library.h"
#include "rules/knowledge.h"

/* `knowledge` must hold the topic "catalogue". An MCA name comes without OMPI_MCA_, and is the subject of each finding.
 * `library`, `value` and `place` are NULL if unknown. Nothing is said of another family's variable, or of one like
 * PATH. */
void parameter_check(Knowledge *knowledge, const Library *library, const char *name, const char *value,
                     const char *place, Findings *findings);

/* The words that the parameter takes in this version, parted by commas; NULL if it takes no fixed words. */
char *parameter_choices(const Knowledge *knowledge, const Library *library, const char *name);
