/* Something that the user should know, with its cure. */
#pragma once

#include "model/text_map.h"

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE } Severity;

typedef struct {
    char *id; /* stable, such as "memlock-low" */
    Severity severity;
    char *subject; /* a parameter, a library or hosts */
    char *message;
    char *fix;         /* empty if there is none */
    TextMap *settings; /* the settings that the fix names */
    char *place;       /* where it was seen, such as "job.sh:12"; may be NULL */
    GHashTable *known; /* the set of all findings of its list, which they share, so none may be removed; may be NULL */
} Finding;

typedef GPtrArray Findings; /* of Finding */

Findings *findings_new(void);
void findings_free(Findings *findings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Findings, findings_free)

/* Copies the texts. A finding that is already there is not repeated. The result is borrowed. */
Finding *findings_add(Findings *findings, const char *id, Severity severity, const char *subject, const char *message,
                      const char *fix);
/* The same for one with a place. It is repeated for another place. */
Finding *findings_add_at(Findings *findings, const char *place, const char *id, Severity severity, const char *subject,
                         const char *message, const char *fix);
void findings_add_all(Findings *findings, const Findings *from);
const Finding *findings_first_error(const Findings *findings);
/* Errors first; the order within a severity stays. */
void findings_sort(Findings *findings);
json_t *findings_to_json(const Findings *findings);

const char *severity_name(Severity severity);
Severity severity_from_name(const char *name);
