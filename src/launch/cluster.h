/* The nodes of one run, each with an agent, and the promise that no process of ours outlives the run. */
#pragma once

#include "launch/agent.h"
#include "model/finding.h"

#define CLUSTER_ANSWER_SECONDS 20.0
#define FINDING_NODE_LOST "node-unreachable"
#define CURE_NODE_LOST "Check the node's load, its network and its kernel log."

typedef struct Cluster Cluster;

/* Starts an agent on each host, and waits until each answers. NULL or no hosts: this machine. With `losses`, which must
 * outlive the cluster, one of several hosts that fails here or in cluster_sift() becomes a finding there and is left
 * out; the call then fails only if none is left. */
Cluster *cluster_open(const char *const *hosts, Findings *losses, GError **error);
/* Ends the marked processes on every node, then the agents. */
void cluster_close(Cluster *cluster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cluster, cluster_close)

size_t cluster_size(const Cluster *cluster);
/* Whether the agents were started by srun. */
bool cluster_is_in_allocation(const Cluster *cluster);
/* Borrowed. */
Agent *cluster_agent(const Cluster *cluster, size_t index);

/* Asks every node at once. Takes over `arguments`. The result is an array of the replies, in the order of the hosts. */
json_t *cluster_call(Cluster *cluster, const char *op, json_t *arguments, double seconds, GError **error);
/* The same, but the cluster goes on without the nodes that fail, so the places of the others change. */
json_t *cluster_sift(Cluster *cluster, const char *op, json_t *arguments, double seconds, GError **error);

/* A random word that belongs to this run. A launcher puts it in the environment or the arguments of everything that it
 * starts, on every node. The agents, and one on this machine even if it is not a node, end the processes that carry it,
 * by process id: when asked, when their connection closes (so also after our SIGKILL), and when a watch runs out. */
const char *cluster_mark(const Cluster *cluster);
/* Before a launch: each agent ends the marked processes by itself unless cluster_reap() comes within `seconds`. This is
 * what cleans a node that we can no longer reach. */
bool cluster_watch(Cluster *cluster, double seconds, GError **error);
/* After a launch, however it ended, so also after an interrupt. A lost node is an error, but the others are cleaned. */
bool cluster_reap(Cluster *cluster, GError **error);

/* Fails, naming the host, unless every node sees the same `directory` as we do. */
bool cluster_check_shared(Cluster *cluster, const char *directory, GError **error);

/* The requests above, for agent_serve(). */
extern const AgentHandler cluster_handlers[];
