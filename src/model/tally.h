/* Gathers findings about single nodes, so that one that many share is told once, with their folded names. */
#pragma once

#include "model/finding.h"
#include "model/node.h"

typedef struct Tally Tally;

Tally *tally_new(void);
void tally_free(Tally *tally);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tally, tally_free)

/* Borrows the node. */
void tally_add(Tally *tally, const Node *node, const char *id, Severity severity, const char *message, const char *fix);
/* Adds them in the order in which each first came. */
void tally_report(const Tally *tally, Findings *findings);
