/* What one version of a library makes of a name. In all of these, `library` may be NULL. */
#pragma once

#include "model/library.h"
#include "rules/knowledge.h"

typedef enum {
    STANDING_HONOURED,
    STANDING_DEPRECATED, /* it works, under an older name */
    STANDING_IDLE,       /* it is accepted, and does nothing */
    STANDING_UNLISTED,   /* the version has it, but this build does not list it */
    STANDING_UNSURE,     /* only some versions have it, and that of its reader is not known */
    STANDING_ABSENT,
    STANDING_FOREIGN, /* it belongs to another family of libraries */
    STANDING_UNKNOWN, /* the catalogue lacks it */
} Standing;

Standing parameter_standing(const Knowledge *knowledge, const Library *library, const char *name);
const char *standing_name(Standing standing);

/* The <prefix> that `name` falls under, or NULL. */
const Element *parameter_prefix(const Knowledge *knowledge, const char *name);
/* The parameter that takes the same value in this version: a later name or an earlier one. NULL if there is none. */
char *parameter_successor(const Knowledge *knowledge, const Library *library, const char *name);
/* The parameter that does the same job in this version, with other values. NULL if there is none. */
char *parameter_replacement(const Knowledge *knowledge, const Library *library, const char *name);
/* The known name that is nearest to `name`, at most `limit` letters away; NULL if there is none. Borrowed. */
const char *parameter_nearest(const Knowledge *knowledge, const Library *library, const char *name, unsigned limit);

/* "openmpi-4.1.4", "UCX 1.13.1", or "Open MPI" if the version is not known. */
char *parameter_reader(const Element *entry, const Library *library);
/* "1.3-1.8.3 2.0-" as "1.3 to 1.8.3, 2.0 and later". */
char *versions_in_words(const char *ranges);
