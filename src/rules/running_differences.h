/* What the ranks of different nodes do not agree on. */
#pragma once

#include <jansson.h>
#include <libxml/tree.h>

/* Adds to `facts` a <setting> for each variable, and a <trait> for the library, the memlock limit and the number of
 * active ports. Each has its `name` and its most common `value`. If nodes differ it also has a `story` that tells how,
 * and an <odd host> for each node that lacks that value. `looks` are those of the nodes that have ranks. */
void running_differences_add(xmlNode *facts, json_t *looks);
