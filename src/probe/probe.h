/* Facts about live nodes. */
#pragma once

#include "launch/cluster.h"
#include "model/node.h"
#include "model/text_map.h"

/* An array of Node, in the order of the cluster's hosts. Device.model is left for the rules to name. */
GPtrArray *probe_nodes(Cluster *cluster, GError **error);
/* The same, with little more than each port's state and error counters. */
GPtrArray *probe_link_errors(Cluster *cluster, GError **error);

/* The port counters of every node: an array, in the order of the hosts, of objects that map a counter's sysfs name
 * (from counters/ and hw_counters/) to its sum over the node's active ports. */
json_t *probe_counters(Cluster *cluster, GError **error);

/* The requests above, for agent_serve(). */
extern const AgentHandler probe_handlers[];
