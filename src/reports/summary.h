/* The result of tuning: one screen for a terminal, or JSON. */
#pragma once

#include "model/node.h"
#include "model/tuning.h"
#include "model/verdict.h"

/* `nodes` is of Node. `verdict` may be NULL. */
void summary_add_hardware(GString *out, const GPtrArray *nodes, const Node *weakest, const Verdict *verdict);
void summary_add_tuning(GString *out, const Tuning *tuning, const char *profile);

json_t *advice_to_json(const Library *library, const Advice *advice);
json_t *tuning_to_json(const Tuning *tuning, const char *profile);
