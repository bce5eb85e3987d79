/* What an agent and its caller say to each other, a line at a time. The agent begins with the greeting, and whatever
 * came before that is a login's chatter. A request is {"op": NAME, ...} and its reply {"result": VALUE} or
 * {"error": MESSAGE}. Other lines from the agent mean nothing. */
#pragma once

#include "model/json.h"

#define PROTOCOL_GREETING "ibtune agent ready"

/* The message as one line, with its newline. */
char *protocol_line(const json_t *message);
