/* An agent is this program on a node, answering requests over its standard input and output: one JSON object a line,
 * {"op": NAME, ...}. It is sent there through the connection itself, and leaves no file behind. */
#pragma once

#include "launch/hosts.h"
#include "model/json.h"

typedef struct Agent Agent;

/* Starts an agent: through srun on a node of our Slurm job, else as a child if `host` is this machine, else over ssh.
 * Does not wait for it: a host that cannot be reached shows in the first agent_send(). */
Agent *agent_start(const char *host, GError **error);
/* An array of Agent, each either ready for requests or failed. Nodes of our Slurm job share one step. */
GPtrArray *agents_open(const char *const *hosts, GError **error);
/* Closes the connection without waiting, which makes the agent clean its node and end. */
void agent_hang_up(Agent *agent);
/* Closes the connection and waits briefly for the agent to end. */
void agent_stop(Agent *agent);
/* The same for an array of Agent, all at once. */
void agents_stop(const GPtrArray *agents);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Agent, agent_stop)

const char *agent_host(const Agent *agent);
/* What to do about an agent that could not start, as it stands at the end of its error; else NULL. */
const char *agent_cure(const Agent *agent);

/* Takes over `arguments`, which may be NULL. Sending to several agents before receiving runs them at once. */
bool agent_send(Agent *agent, const char *op, json_t *arguments, GError **error);
/* agent_send() to each; a failure shows in agent_receive(). Of a Slurm step, all agents that still work must be there.
 */
void agents_send(Agent *const *agents, size_t count, const char *op, json_t *arguments);
/* The reply to the oldest unanswered request. An error from the handler comes back as an error that names the host,
 * and the agent lives on. After a missed deadline or a lost connection, every later call fails. */
json_t *agent_receive(Agent *agent, double seconds, GError **error);
json_t *agent_call(Agent *agent, const char *op, json_t *arguments, double seconds, GError **error);

/* Gives up on every unanswered request: their replies are skipped when they come. */
void agent_abandon(Agent *agent);
/* agent_receive() for cleaning up: an interrupt does not stop it. */
json_t *agent_receive_regardless(Agent *agent, double seconds, GError **error);

/* The serving side. Tables end with a NULL op. */
typedef struct {
    const char *op;
    json_t *(*handle)(const json_t *arguments, GError **error);
} AgentHandler;

/* Answers requests until the input ends, and then ends the run's marked processes. If the input ends or a signal comes
 * while a handler is busy, it does the same and exits. `tables` ends with NULL. */
bool agent_serve(const AgentHandler *const *tables, GError **error);
