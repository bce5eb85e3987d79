/* What the parts of parameter_check() share. */
#pragma once

#include "model/finding.h"
#include "model/library.h"
#include "rules/knowledge.h"

typedef struct {
    const Knowledge *knowledge;
    const Library *library; /* may be NULL */
    const Element *entry;   /* NULL if the catalogue lacks the name */
    const char *version;    /* of what reads the setting; NULL if unknown */
    const char *reader;     /* its name, for messages */
    const char *name;
    const char *value;
    const char *place;
    Findings *findings;
} Judged;

/* Adds a finding about the setting. The result is borrowed. */
Finding *judged_report(const Judged *judged, const char *id, Severity severity, const char *fix, const char *format,
                       ...) G_GNUC_PRINTF(5, 6);
/* Whether the reader is known to be one of these versions. */
bool judged_in(const Judged *judged, const char *ranges);

void parameter_check_value(const Judged *judged);
void parameter_check_number(const Judged *judged);
void parameter_check_choice(const Judged *judged);
