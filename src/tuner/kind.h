/* One hardware class of a target, with what was stored for it. */
#pragma once

#include "db/load.h"

typedef struct {
    char *name; /* of node_class() */
    Node *node; /* the weakest */
    int64_t size;
    Advice *fabric; /* as stored, between nodes; may be NULL */
    Advice *local;  /* as stored, within a node; may be NULL */
    bool inherited; /* they were measured before its firmware or link changed */
} Kind;

/* A Kind for each class among `groups`, which is of NodeGroup, in their order and without results. */
GPtrArray *kinds_of(const GPtrArray *groups);
/* Of Node, borrowed. */
GPtrArray *kinds_nodes(const GPtrArray *kinds);
bool kinds_mix_link_layers(const GPtrArray *kinds);
const Advice *kind_result(const Kind *kind, bool between_nodes);
/* One result that speaks for all, and claims no more than each does; NULL unless each has one, with the same transport
 * and choice. */
Advice *kinds_common_result(const GPtrArray *kinds, bool between_nodes);
