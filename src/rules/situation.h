/* What the rules are asked about. Everything is borrowed, and all but the node may be missing. */
#pragma once

#include "model/library.h"
#include "model/node.h"
#include "model/verdict.h"
#include "rules/knowledge.h"

typedef struct {
    Knowledge *knowledge;
    const Node *node;
    const Library *library;
    const Verdict *verdict;
    const TextMap *fixed; /* the user's own settings, which win */
    int64_t ranks;        /* 0 if there is no job */
    int64_t ppn;
    int64_t buffered_bytes; /* the largest blocking send that the baseline buffers; 0 if that was not measured */
    const TextMap *usual;   /* what most of the node's peers have */
    const GPtrArray *kinds; /* of Node: one for each hardware class that the job may span; NULL if `node` is all */
} Situation;

/* The document that conditions are evaluated against. */
xmlDoc *situation_facts(const Situation *situation);
