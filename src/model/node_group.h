/* Nodes that are alike, summed up as one. */
#pragma once

#include "model/node.h"

typedef struct {
    Node *weakest;
    int64_t size;
} NodeGroup;

/* An empty array of NodeGroup. */
GPtrArray *node_groups_new(void);
/* Takes over `weakest`. */
void node_groups_add(GPtrArray *groups, Node *weakest, int64_t size);
/* A group for each class and kernel, in the order of their first nodes. */
GPtrArray *node_groups_of(const GPtrArray *nodes);
