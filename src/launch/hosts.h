/* The names of nodes. */
#pragma once

#include "model/base.h"

#define MAX_HOSTS 100000

/* "a,b", "node[01-64]" or a mix, as distinct names in the order given. A name that could be taken for an option or
 * for shell syntax is refused. */
char **hosts_parse(const char *list, GError **error);
/* How many names that gives, with repeats; 0 if it is refused. It takes no longer for more of them. */
int64_t hosts_count(const char *list, GError **error);

bool host_check_name(const char *host, GError **error);
bool host_is_local(const char *host);
