/* Advice for hardware classes that no one result speaks for. */
#pragma once

#include "rules/advisor.h"
#include "tuner/kind.h"

/* What makes each of `kinds` work on one path, and nothing that was merely faster on some. The situation's node is the
 * weakest of all. The advice has no transport if none of them has one that the rules know. */
Advice *safe_advice(const Situation *situation, const GPtrArray *kinds, bool between_nodes, GError **error);
