/* The names of nodes. */
#pragma once

#include "model/base.h"

/* "a,b", "node[01-64]" or a mix, as distinct names in the order given. A name that could be taken for an option or
 * for shell syntax is refused. */
char **hosts_parse(const char *list, GError **error);

bool host_check_name(const char *host, GError **error);
bool host_is_local(const char *host);
