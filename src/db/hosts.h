/* The cluster as it is now: each host as it was last probed, and its partitions. */
#pragma once

#include "db/db.h"
#include "model/partitions.h"

/* Stores each node under its node_class(), and updates the cluster. `roster` is all of Slurm's nodes, or NULL if they
 * are not known. */
bool db_add_nodes(Db *db, int64_t run, const GPtrArray *nodes, const Roster *roster, GError **error);

/* Of NodeGroup, the largest first, each with the partitions that it is in now. Nodes that Slurm lists and that were
 * never probed are groups of run 0, of which nothing else is known. Fails as the functions of db/load.h do. */
GPtrArray *db_load_cluster(Db *db);
