/* How a command that takes --expect names the nodes to drain. */
#pragma once

#include "cli/command.h"

/* `folded_hosts` may be empty. */
void drain_show(Invocation *invocation, const char *folded_hosts);
