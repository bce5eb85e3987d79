/* Nodes that are alike, summed up as one. */
#pragma once

#include "model/node.h"

typedef struct {
    Node *weakest;
    char *node_class; /* of node_class() */
    int64_t size;
    int64_t run; /* that probed them; UNKNOWN if they are not from the database, 0 if they were never probed */
} NodeGroup;

/* An empty array of NodeGroup. */
GPtrArray *node_groups_new(void);
/* Takes over `weakest`. The result is borrowed. */
NodeGroup *node_groups_add(GPtrArray *groups, Node *weakest, int64_t size);
/* A group for each class, kernel and set of partitions, in the order of their first nodes. */
GPtrArray *node_groups_of(const GPtrArray *nodes);

typedef struct {
    char *name;       /* of node_class() */
    GPtrArray *nodes; /* of Node, borrowed */
} NodeClass;

/* An array of NodeClass, the largest first. */
GPtrArray *node_classes_of(const GPtrArray *nodes);
/* The nodes of each group of node_groups_of(), as an array of NodeClass. */
GPtrArray *nodes_grouped(const GPtrArray *nodes);
/* The parts of a class's name that `other` does not share. Ends with NULL. */
char **node_class_differences(const NodeClass *class, const NodeClass *other);
/* The names of those nodes that have one, folded. */
char *nodes_fold_hosts(const GPtrArray *nodes);
/* The partitions that hold any of them; NULL if none is known. */
char *nodes_partitions(const GPtrArray *nodes);
/* A copy of `node` within the limits of `other`. */
Node *node_within(const Node *node, const Node *other);
