/* What a site says that its cluster should be, since a cluster can be wrong on every node alike. */
#pragma once

#include "model/base.h"

/* Each number is the least that will do. What was not stated is UNKNOWN or NULL. */
typedef struct {
    int64_t nodes;
    int64_t ports; /* active, on each node */
    int64_t rate_mbps;
    int64_t bandwidth; /* bytes per second */
    char *firmware;
} ClusterExpectation;

/* `texts` are the values of --expect, such as "nodes=64,rate=100"; it may be NULL. */
bool expectation_parse(ClusterExpectation *expectation, char *const *texts, GError **error);
void expectation_clear(ClusterExpectation *expectation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ClusterExpectation, expectation_clear)

/* The fix for nodes that fall short: the command that drains `folded_hosts`. */
char *expectation_drain_fix(const char *folded_hosts);
