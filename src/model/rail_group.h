/* One rail across many nodes: the ports that are measured against each other, and what each pair of them gave. */
#pragma once

#include "model/node.h"

typedef struct {
    size_t position;  /* of the node in the run */
    const Node *node; /* borrowed */
    Rail rail;
    bool lost; /* its agent stopped answering, which explains its failed pairs */
} RailMember;

typedef struct {
    size_t round;   /* from 0 */
    size_t ends[2]; /* among the members */
    /* Each is the worse of the two directions. Neither counts after a failure. */
    double send_latency_seconds;
    double write_bytes_per_second;
    char *failure;
} Pair;

typedef struct {
    char *name;
    GPtrArray *members; /* of RailMember; at most one for a node */
    GPtrArray *pairs;   /* of Pair */
} RailGroup;

RailGroup *rail_group_new(const char *name);
void rail_group_free(RailGroup *group);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RailGroup, rail_group_free)

void rail_group_add_member(RailGroup *group, RailMember member);
/* The result is borrowed. */
Pair *rail_group_add_pair(RailGroup *group, size_t round, size_t first, size_t second);
const char *rail_group_host(const RailGroup *group, size_t member);
/* The hosts of the members that are `chosen`, or of all if that is NULL, as a folded list. */
char *rail_group_fold(const RailGroup *group, const bool *chosen);
