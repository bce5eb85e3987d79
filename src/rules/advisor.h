/* Turns facts and a choice of knobs into settings, each with its reason. */
#pragma once

#include "model/advice.h"
#include "rules/scope.h"

/* The ids of the transports that the library has on this hardware, the preferred one first. Ends with NULL. */
char **advisor_transports(const Situation *situation, bool between_nodes, GError **error);

/* The settings for this choice of knobs (NULL: none), cut down until they fit the job. Advice that cannot work or fit
 * has a finding of severity error. An error means a mistake in a rule.
 *
 * With `kinds`, the device INI has a section for each adapter (model/ini_section.h). All else is one for the whole job,
 * and is sized for `node`, which must be the weakest of all. */
Advice *advisor_advise(const Situation *situation, const char *transport, const TextMap *choice, GError **error);
/* The same in a scope of the caller's, which is left as the advice was made. */
Advice *advisor_advise_in(Scope *scope, const TextMap *choice);
