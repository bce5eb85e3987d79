/* What an agent and its caller say to each other, a line at a time. The agent begins with the greeting, and whatever
 * came before that is a login's chatter. A request is {"op": NAME, ...} and its reply {"result": VALUE} or
 * {"error": MESSAGE}. Other lines from the agent mean nothing.
 *
 * Agents that share their input get an address in PROTOCOL_ADDRESS_VARIABLE. A request then follows its address and a
 * space, and an empty one hangs up. Their replies are folded. */
#pragma once

#include "launch/agent.h"

#define PROTOCOL_GREETING "ibtune agent ready"
#define PROTOCOL_ADDRESS_VARIABLE "IBTUNE_ADDRESS"
#define PROTOCOL_EVERYONE "*"
#define PROTOCOL_LIMIT_MIB 8 /* of a request or a reply */

/* The message as one line, with its newline. */
char *protocol_line(const json_t *message);
/* The line that answers a request. `tables` ends with NULL. */
char *protocol_answer(const AgentHandler *const *tables, const char *line);
/* The request in a line of shared input, which it borrows; NULL if it is not for `address`. */
const char *protocol_addressed(const char *line, const char *address);
/* srun breaks long lines, and does not show where. So a line is cut into short ones, each but the last with a
 * backslash. */
char *protocol_fold(const char *line);
/* Appends one of those, given without its newline. Of a flood that nobody consumes, only the end is kept. */
void protocol_unfold(GString *text, const char *piece);
