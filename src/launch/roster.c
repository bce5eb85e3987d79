#include "launch/roster.h"

#include "launch/process.h"
#include "model/node.h"

#define SINFO_SECONDS 10
#define NO_CLUSTER "Could not establish a configuration source"

/* A line is a node's name, its host name and one partition. */
static Roster *read_roster(char *text)
{
    Roster *roster = roster_new();
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    char *rest = NULL;
    for (const char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        g_auto(GStrv) words = split_words(line);
        if (g_strv_length(words) != 3 || !g_utf8_validate(line, -1, NULL))
            continue;
        ListedNode *node = g_hash_table_lookup(by_name, words[0]);
        if (!node) {
            node = roster_add(roster, words[0], words[1]);
            g_hash_table_insert(by_name, node->name, node);
        }
        partitions_add(&node->partitions, words[2]);
    }
    return roster;
}

/* A whole name is a better match than a short one, and a node's name a better one than its host's. */
static GHashTable *index_roster(const Roster *roster)
{
    GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH(ListedNode, node, roster)
        g_hash_table_insert(index, host_key(node->hostname), node);
    FOR_EACH(ListedNode, node, roster)
        g_hash_table_insert(index, host_key(node->name), node);
    FOR_EACH(ListedNode, node, roster)
        g_hash_table_insert(index, g_strdup(node->name), node);
    return index;
}

/* False if none is listed. */
static bool assign(const Roster *roster, const GPtrArray *nodes)
{
    g_autoptr(GHashTable) index = index_roster(roster);
    bool any = false;
    FOR_EACH(Node, node, nodes) {
        const char *host = node->host ? node->host : "";
        g_autofree char *key = host_key(host);
        const ListedNode *listed = g_hash_table_lookup(index, g_hash_table_contains(index, host) ? host : key);
        if (listed)
            partitions_add(&node->partitions, listed->partitions);
        any = any || listed;
    }
    return any;
}

/* These would have sinfo list a part of the cluster, or another cluster. */
static char **plain_environment(void)
{
    char **environment = g_get_environ();
    g_auto(GStrv) names = g_listenv();
    for (char **name = names; *name; name++)
        if (g_str_has_prefix(*name, "SINFO_") || g_str_equal(*name, "SLURM_CLUSTERS"))
            environment = g_environ_unsetenv(environment, *name);
    return environment;
}

static Roster *give_up(Findings *findings, const char *cause)
{
    g_autofree char *message = g_strdup_printf("The nodes' partitions are not known, since sinfo %s.", cause);
    findings_add(findings, "partitions-unknown", SEVERITY_NOTE, "sinfo", message,
                 "If jobs run there under Slurm, probe them under the names that 'sinfo --Node' shows.");
    return NULL;
}

Roster *roster_ask(const GPtrArray *nodes, Findings *findings)
{
    g_autofree char *sinfo = g_find_program_in_path("sinfo");
    if (!sinfo)
        return NULL;
    g_auto(GStrv) environment = plain_environment();
    const char *const argv[] = {sinfo, "--noheader", "--all", "--Node", "--format=%N %n %P", NULL};
    g_autoptr(Completed) done =
        process_run(&(Command){.argv = argv, .environment = environment, .seconds = SINFO_SECONDS}, NULL);
    if (!done || done->timed_out)
        return give_up(findings, done ? "gave no answer in " G_STRINGIFY(SINFO_SECONDS) " s" : "did not run");
    if (strstr(done->errors, NO_CLUSTER))
        return NULL;
    g_autofree char *failure =
        g_strdup_printf("failed: %.*s", (int)MIN(strcspn(done->errors, "\n"), 200), done->errors);
    if (done->exit_status != 0)
        return give_up(findings, failure);
    g_autoptr(GPtrArray) roster = read_roster(done->output);
    return assign(roster, nodes) ? g_steal_pointer(&roster) : give_up(findings, "lists none of them");
}
