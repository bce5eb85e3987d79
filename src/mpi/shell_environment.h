/* The environment that a site's own set-up gives: a module, or a library's script. Both run in bash. */
#pragma once

#include "model/base.h"

char **environment_with_module(char *const *environment, const char *module, GError **error);
char **environment_with_script(char *const *environment, const char *script, GError **error);
