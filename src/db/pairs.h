/* The pairs of nodes that were measured on a rail. */
#pragma once

#include "db/db.h"
#include "model/rail_group.h"

/* `pairs` are some of the group's. */
bool db_add_pairs(Db *db, int64_t run, const RailGroup *group, const GPtrArray *pairs, GError **error);
