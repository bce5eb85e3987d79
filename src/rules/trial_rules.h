/* What the rules say about trying a transport: how to force and prove it, and what to try if it fails. */
#pragma once

#include "model/trial.h"
#include "rules/advisor.h"

/* Settings for the command line of a trial, never for a file: those that make the library say which transport it took,
 * and, if `forced`, those that leave it no other. */
Advice *trial_rules_settings(const Situation *situation, const char *transport, bool forced, GError **error);

/* Whether a launch's output shows that this transport was chosen. */
bool trial_rules_prove(const Knowledge *knowledge, const char *transport, const char *output);
/* The first warning of the library in `output` that is not among `tolerated` (of char *), or NULL. */
char *trial_rules_complaint(const Knowledge *knowledge, const char *output, GPtrArray *tolerated);

/* Adds the next remedy for this failure to `choice`. False if none is left, or on a mistake in a rule. */
bool trial_rules_remedy(const Situation *situation, const Trial *failed, bool forced, TextMap *choice, GError **error);

/* Whether `local` carries the traffic within a node while `transport` joins the nodes. */
bool trial_rules_runs_beside(const Knowledge *knowledge, const char *transport, const char *local);

/* The receive-queue specs for the engine to sweep on this node. Ends with NULL. */
char **trial_rules_swept_queues(const Situation *situation, GError **error);
