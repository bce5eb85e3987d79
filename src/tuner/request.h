/* What the user asks of a search, beyond the defaults. */
#pragma once

#include "model/text_map.h"

typedef struct {
    char **words;   /* the program and its arguments */
    GRegex *metric; /* reads its score from its output; NULL to score by wall time */
    bool maximize;
} OwnProgram;

typedef struct {
    TextMap *set;    /* parameter to value */
    TextMap *varied; /* parameter to values, separated by blanks */
    bool own_budget; /* a budget was given, so that a large one is meant to be used */
} SearchRequest;
