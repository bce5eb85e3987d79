/* The options of tune that shape its search: --set, --vary, and a program of the site's own. */
#pragma once

#include "cli/options.h"
#include "rules/knowledge.h"
#include "tuner/request.h"

typedef struct {
    SearchRequest request;
    OwnProgram program; /* without words if none was given */
} Wishes;

/* Also gives the options a profile, if there is a program and they name none. */
bool wishes_read(Wishes *wishes, Options *options, GError **error);
void wishes_clear(Wishes *wishes);

/* Refuses a parameter that none of the libraries has, which each would ignore in silence. `libraries` is of Library. */
bool wishes_check_names(const Wishes *wishes, const Knowledge *knowledge, const GPtrArray *libraries, GError **error);

/* Everything asked for that trials depend on, as text. The budget is not among it. */
char *wishes_describe(const Options *options, const char *out, const GPtrArray *libraries);
