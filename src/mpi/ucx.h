/* UCX, which runs under more than one family. */
#pragma once

#include "model/library.h"

/* Adds the version and the variables of the UCX that one of `objects` loads. They are shared objects of the library,
 * need not exist, and end with NULL. A library without UCX, or whose UCX has no ucx_info, gains nothing. */
void ucx_add_listing(Library *library, const char *const *objects);

/* As Family.collect_own_settings. */
void ucx_collect_own_settings(char *const *environment, TextMap *settings);
