/* One job's settings, as text for its script. */
#pragma once

#include "model/advice.h"
#include "model/library.h"

/* Commands for `eval` in a POSIX shell with this environment. `unset` is of char *. */
void job_settings_exports(GString *text, const Library *library, const Advice *advice, const GPtrArray *unset,
                          char *const *environment);
/* One line of `words` (of char *), for an unquoted $(...). Fails if the shell would split, drop or expand one. */
bool job_settings_words(GString *text, const GPtrArray *words, GError **error);
