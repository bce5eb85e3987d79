#include "db/hosts.h"
#include "db/history.h"
#include "db/row.h"

/* `seen` holds the keys of this run, in which nodes may lack a name or share one. */
static const char *unique_key(const Node *node, GHashTable *seen)
{
    g_autofree char *plain = host_key(node->host ? node->host : "");
    char *key = g_hash_table_contains(seen, plain) ? g_strdup_printf("%s#%u", plain, g_hash_table_size(seen))
                                                   : g_steal_pointer(&plain);
    g_hash_table_add(seen, key);
    return key;
}

/* A port that is down for the moment does not change what hardware a host has. */
static void place_host(Db *db, const char *key, const Node *node, int64_t group, bool on_fabric)
{
    SQL_RUN(db,
            "INSERT INTO hosts (name, node_group, partitions) VALUES (?1, ?2, ?3) ON CONFLICT (name) DO UPDATE SET"
            " partitions = ifnull(?3, partitions), node_group = CASE"
            " WHEN (SELECT on_fabric FROM node_groups WHERE id = node_group) > ?4 THEN node_group ELSE ?2 END",
            sql_text(key), sql_integer(group), sql_text(node->partitions), sql_integer(on_fabric));
}

static void add_group(Db *db, int64_t run, const GPtrArray *nodes, GHashTable *seen)
{
    g_autoptr(Node) weakest = nodes_weakest(nodes);
    g_autofree char *class = node_class(weakest);
    bool on_fabric = node_best_rail(weakest).port != NULL;
    int64_t group = SQL_RUN(db, "INSERT INTO node_groups (run, class, on_fabric, size, weakest) VALUES (?, ?, ?, ?, ?)",
                            sql_integer(run), sql_text(class), sql_integer(on_fabric), sql_integer(nodes->len),
                            sql_json(node_to_json(weakest)));
    FOR_EACH(const Node, node, nodes)
        place_host(db, unique_key(node, seen), node, group, on_fabric);
}

/* A host that Slurm once listed, and no longer does, is gone. */
static void follow_roster(Db *db, const Roster *roster)
{
    sql_script(db, "UPDATE hosts SET partitions = '' WHERE partitions IS NOT NULL");
    FOR_EACH(const ListedNode, node, roster) {
        g_autofree char *name = host_key(node->name);
        g_autofree char *hostname = host_key(node->hostname);
        SQL_RUN(db,
                "INSERT INTO hosts (name, partitions) VALUES"
                " (ifnull((SELECT name FROM hosts WHERE name IN (?1, ?2) ORDER BY name = ?1 DESC), ?1), ?3)"
                " ON CONFLICT (name) DO UPDATE SET partitions = ?3",
                sql_text(name), sql_text(hostname), sql_text(node->partitions));
    }
    sql_script(db, "DELETE FROM hosts WHERE partitions = ''");
}

#define UNSEEN \
    "FROM hosts WHERE partitions IS NULL AND node_group IN (SELECT id FROM node_groups WHERE run < ?1 AND on_fabric)"

/* Nothing tells when a host outside Slurm is gone. So a probe that finds at least as many nodes on the fabric as it
 * leaves out stands for the whole cluster, and a smaller one outdates only what is old. */
static void forget_replaced_hosts(Db *db, int64_t run)
{
    SQL_RUN(db,
            "DELETE " UNSEEN " AND (SELECT kind FROM runs WHERE id = ?1) = 'probe' AND (SELECT count(*) " UNSEEN ")"
            " <= (SELECT sum(size) FROM node_groups WHERE run = ?1 AND on_fabric)",
            sql_integer(run));
    SQL_RUN(db,
            "DELETE " UNSEEN " AND (SELECT max(on_fabric) FROM node_groups WHERE run = ?1) AND node_group IN"
            " (SELECT node_groups.id FROM node_groups JOIN runs ON runs.id = run"
            " WHERE started_at < date('now', '-1 year'))",
            sql_integer(run));
}

bool db_add_nodes(Db *db, int64_t run, const GPtrArray *nodes, const Roster *roster, GError **error)
{
    sql_begin(db);
    if (!db_add_seen_nodes(db, run, nodes, error))
        return false;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) groups = nodes_grouped(nodes);
    if (roster)
        sql_script(db, "DELETE FROM hosts WHERE node_group IS NULL");
    FOR_EACH(const NodeClass, group, groups)
        add_group(db, run, group->nodes, seen);
    if (roster)
        follow_roster(db, roster);
    forget_replaced_hosts(db, run);
    sql_script(db, "DELETE FROM host_counts;"
                   "INSERT INTO host_counts SELECT node_group, partitions, count(*) FROM hosts GROUP BY 1, 2");
    return sql_commit(db, error);
}

GPtrArray *db_load_cluster(Db *db)
{
    GPtrArray *groups = node_groups_new();
    sqlite3_stmt *row = sql_query(db,
                                  "SELECT ifnull(weakest, '{}'), host_counts.size, partitions, ifnull(run, 0)"
                                  " FROM host_counts LEFT JOIN node_groups ON node_groups.id = node_group"
                                  " ORDER BY host_counts.size DESC, node_group",
                                  NULL, 0);
    while (sql_next(db, row)) {
        NodeGroup *group = node_groups_add(groups, weakest_at(db, row, 0), count_at(row, 1));
        g_free(group->weakest->partitions);
        group->weakest->partitions = g_strdup(text_at(row, 2));
        group->run = count_at(row, 3);
    }
    return groups;
}
