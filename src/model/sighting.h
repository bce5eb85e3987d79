/* The messages to look for in a log, and what was seen of them. docs/rules.md has the meaning of each part. */
#pragma once

#include "model/text_map.h"

/* A phrase is matched by its letters alone. */
enum { PHRASE_LEAST_LETTERS = 6, PHRASE_MOST_LETTERS = 100 };

typedef struct {
    GRegex *regex;
    char **groups; /* the names of its groups */
} Pattern;

typedef struct {
    char *id;
    GPtrArray *phrases; /* of char *: lower-case letters */
    Pattern *shows;     /* the text around the phrase must match this; may be NULL */
    GPtrArray *fields;  /* of Pattern, which need not match */
    size_t reach;       /* how much text after the phrase belongs to the message */
} Signature;

/* All repeats of one message that agree in every field but `host` and `peer`. */
typedef struct {
    const Signature *signature;
    TextMap *fields;
    char *place;   /* "FILE:LINE" of the first */
    int64_t first; /* the bytes of all logs before it */
    int64_t count;
    bool sampled;      /* not every repeat was read, so the count is an estimate and hosts may be missing */
    GHashTable *hosts; /* each host that reported it, to a count as a pointer */
    GHashTable *peers; /* the same for each host or address that it points at */
} Sighting;

Pattern *pattern_new(const char *text, GError **error);

Signature *signature_new(const char *id, size_t reach);
void signature_free(Signature *signature);

/* Takes over `fields` and `place`. */
Sighting *sighting_new(const Signature *signature, TextMap *fields, char *place, int64_t first);
void sighting_free(Sighting *sighting);

/* A table like a sighting's `hosts`. */
GHashTable *name_counts_new(void);
void name_counts_add(GHashTable *counts, const char *name, size_t amount);
