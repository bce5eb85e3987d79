#include "launch/cluster.h"

#include "launch/reaper.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define ANSWER_SECONDS 20.0

struct Cluster {
    GPtrArray *agents; /* the nodes, and then this machine if it is not one of them */
    size_t size;
    char *mark;
};

typedef json_t *Receive(Agent *agent, double seconds, GError **error);

static void keep_first(GError **first, GError **next)
{
    if (!*first)
        *first = g_steal_pointer(next);
    g_clear_error(next);
}

/* Goes on past a failure, so that every agent gets the request and no reply is left unread. */
static json_t *ask(Cluster *cluster, size_t count, const char *op, json_t *arguments, double seconds, Receive *receive,
                   GError **error)
{
    g_autoptr(json_t) shared = arguments;
    GError *first = NULL;
    GError *next = NULL;
    for (size_t i = 0; i < count; i++) {
        agent_abandon(cluster_agent(cluster, i));
        agent_send(cluster_agent(cluster, i), op, json_incref(shared), &next);
        keep_first(&first, &next);
    }
    g_autoptr(json_t) replies = json_array();
    double deadline = monotonic_seconds() + seconds;
    for (size_t i = 0; i < count; i++) {
        json_t *reply = receive(cluster_agent(cluster, i), MAX(deadline - monotonic_seconds(), 0), &next);
        json_array_append_new(replies, reply);
        keep_first(&first, &next);
    }
    if (!first)
        return g_steal_pointer(&replies);
    g_propagate_error(error, first);
    return NULL;
}

static bool tell_all(Cluster *cluster, const char *op, json_t *arguments, Receive *receive, GError **error)
{
    g_autoptr(json_t) replies = ask(cluster, cluster->agents->len, op, arguments, ANSWER_SECONDS, receive, error);
    return replies != NULL;
}

json_t *cluster_call(Cluster *cluster, const char *op, json_t *arguments, double seconds, GError **error)
{
    return ask(cluster, cluster->size, op, arguments, seconds, agent_receive, error);
}

static bool add_agent(Cluster *cluster, const char *host, GError **error)
{
    Agent *agent = agent_start(host, error);
    if (agent)
        g_ptr_array_add(cluster->agents, agent);
    return agent != NULL;
}

static bool start_agents(Cluster *cluster, const char *const *hosts, GError **error)
{
    bool has_local = false;
    for (const char *const *host = hosts; *host; host++) {
        if (!add_agent(cluster, *host, error))
            return false;
        has_local = has_local || host_is_local(*host);
        cluster->size++;
    }
    return has_local || add_agent(cluster, g_get_host_name(), error);
}

/* Letters and digits alone, so that it can be part of a variable's name and needs no quoting. */
static char *new_mark(void)
{
    return g_strdup_printf("ibtune%08x%08x%08x%08x", g_random_int(), g_random_int(), g_random_int(), g_random_int());
}

Cluster *cluster_open(const char *const *hosts, GError **error)
{
    const char *const this_machine[] = {g_get_host_name(), NULL};
    Cluster *cluster = g_new0(Cluster, 1);
    cluster->agents = g_ptr_array_new();
    cluster->mark = new_mark();
    bool ok = start_agents(cluster, hosts && *hosts ? hosts : this_machine, error) &&
              agents_connect(cluster->agents, error) &&
              tell_all(cluster, "mark", json_pack("{s:s}", "mark", cluster->mark), agent_receive, error);
    if (ok)
        return cluster;
    cluster_close(cluster);
    return NULL;
}

void cluster_close(Cluster *cluster)
{
    if (!cluster)
        return;
    FOR_EACH(Agent, agent, cluster->agents)
        agent_hang_up(agent);
    FOR_EACH(Agent, agent, cluster->agents)
        agent_stop(agent);
    g_ptr_array_unref(cluster->agents);
    g_free(cluster->mark);
    g_free(cluster);
}

size_t cluster_size(const Cluster *cluster)
{
    return cluster->size;
}

Agent *cluster_agent(const Cluster *cluster, size_t index)
{
    return g_ptr_array_index(cluster->agents, index);
}

const char *cluster_mark(const Cluster *cluster)
{
    return cluster->mark;
}

bool cluster_watch(Cluster *cluster, double seconds, GError **error)
{
    return tell_all(cluster, "watch", json_pack("{s:f}", "seconds", seconds), agent_receive, error);
}

bool cluster_reap(Cluster *cluster, GError **error)
{
    return tell_all(cluster, "reap", NULL, agent_receive_regardless, error);
}

/* A file with a new name tells the same folder from another at the same path, and no cache can have missed it before.
 */
bool cluster_check_shared(Cluster *cluster, const char *directory, GError **error)
{
    g_autofree char *current = g_get_current_dir();
    g_autofree char *witness =
        g_build_filename(g_path_is_absolute(directory) ? "/" : current, directory, ".ibtune-XXXXXX", NULL);
    int fd = g_mkstemp(witness);
    if (fd < 0)
        return fail(error, ERROR_INPUT, "cannot write in %s: %s; choose another folder", directory, g_strerror(errno));
    close(fd);
    g_autofree char *escaped = g_strescape(witness, NULL); /* a path need not be UTF-8 */
    g_autoptr(json_t) seen = cluster_call(cluster, "sees", json_pack("{s:s}", "path", escaped), ANSWER_SECONDS, error);
    g_unlink(witness);
    if (!seen)
        return false;
    for (size_t i = 0; i < cluster->size; i++)
        if (!json_is_true(json_array_get(seen, i)))
            return fail(error, ERROR_INPUT,
                        "%s does not see the folder %s; choose one on a file system that every node mounts",
                        agent_host(cluster_agent(cluster, i)), directory);
    return true;
}

static json_t *handle_mark(const json_t *arguments, GError **error)
{
    return reaper_set_mark(json_get_text(arguments, "mark"), error) ? json_true() : NULL;
}

static json_t *handle_watch(const json_t *arguments, GError **error G_GNUC_UNUSED)
{
    reaper_watch(json_number_value(json_object_get(arguments, "seconds")));
    return json_true();
}

static json_t *handle_reap(const json_t *arguments G_GNUC_UNUSED, GError **error)
{
    return reaper_reap(error) ? json_true() : NULL;
}

static json_t *handle_sees(const json_t *arguments, GError **error G_GNUC_UNUSED)
{
    const char *escaped = json_get_text(arguments, "path");
    g_autofree char *path = g_strcompress(escaped ? escaped : "");
    return json_boolean(g_file_test(path, G_FILE_TEST_EXISTS));
}

const AgentHandler cluster_handlers[] = {
    {"mark", handle_mark}, {"watch", handle_watch}, {"reap", handle_reap}, {"sees", handle_sees}, {0},
};
