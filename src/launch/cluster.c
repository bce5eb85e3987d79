#include "launch/cluster.h"

#include "launch/allocation.h"
#include "launch/interrupt.h"
#include "launch/reaper.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

struct Cluster {
    GPtrArray *agents; /* the nodes, and then this machine if it is not one of them */
    size_t size;
    GPtrArray *left_out; /* of Agent */
    Findings *losses;    /* NULL if every node must work */
    bool in_allocation;
    char *mark;
};

typedef json_t *Receive(Agent *agent, double seconds, GError **error);

static void keep_first(GError **first, GError **next)
{
    if (!*first)
        *first = g_steal_pointer(next);
    g_clear_error(next);
}

static void send_to_first(Cluster *cluster, size_t count, const char *op, json_t *arguments)
{
    for (size_t i = 0; i < count; i++)
        agent_abandon(cluster_agent(cluster, i));
    agents_send((Agent **)cluster->agents->pdata, count, op, arguments);
}

/* Goes on past a failure, so that every agent gets the request and no reply is left unread. */
static json_t *ask(Cluster *cluster, size_t count, const char *op, json_t *arguments, double seconds, Receive *receive,
                   GError **error)
{
    GError *first = NULL;
    GError *next = NULL;
    send_to_first(cluster, count, op, arguments);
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
    g_autoptr(json_t) replies =
        ask(cluster, cluster->agents->len, op, arguments, CLUSTER_ANSWER_SECONDS, receive, error);
    return replies != NULL;
}

json_t *cluster_call(Cluster *cluster, const char *op, json_t *arguments, double seconds, GError **error)
{
    return ask(cluster, cluster->size, op, arguments, seconds, agent_receive, error);
}

static json_t *mark_arguments(const Cluster *cluster)
{
    return json_pack("{s:s}", "mark", cluster->mark);
}

/* The launcher runs here, so this machine needs an agent even if it is not, or no longer, a node. */
static bool ensure_local_agent(Cluster *cluster, GError **error)
{
    FOR_EACH(const Agent, agent, cluster->agents)
        if (host_is_local(agent_host(agent)))
            return true;
    Agent *agent = agent_start("localhost", error);
    if (!agent)
        return false;
    g_ptr_array_add(cluster->agents, agent);
    g_autoptr(json_t) reply = agent_call(agent, "mark", mark_arguments(cluster), CLUSTER_ANSWER_SECONDS, error);
    return reply != NULL;
}

static void leave_out(Cluster *cluster, size_t index, const GError *cause)
{
    Agent *agent = g_ptr_array_remove_index(cluster->agents, (unsigned)index);
    cluster->size--;
    g_ptr_array_add(cluster->left_out, agent);
    agent_hang_up(agent);
    const char *cure = agent_cure(agent);
    int length = (int)(strlen(cause->message) - (cure ? strlen(". ") + strlen(cure) : 0));
    g_autofree char *message = g_strdup_printf("Left out: %.*s.", length, cause->message);
    findings_add(cluster->losses, FINDING_NODE_LOST, SEVERITY_ERROR, agent_host(agent), message,
                 cure ? cure : CURE_NODE_LOST);
}

static json_t *ask_and_leave_out(Cluster *cluster, const char *op, json_t *arguments, double seconds, GError **error)
{
    send_to_first(cluster, cluster->size, op, arguments);
    g_autoptr(json_t) replies = json_array();
    double deadline = monotonic_seconds() + seconds;
    for (size_t i = 0; i < cluster->size;) {
        g_autoptr(GError) cause = NULL;
        json_t *reply = agent_receive(cluster_agent(cluster, i), MAX(deadline - monotonic_seconds(), 0), &cause);
        json_array_append_new(replies, reply);
        if (!interrupt_check(error))
            return NULL;
        if (reply)
            i++;
        else
            leave_out(cluster, i, cause);
    }
    if (cluster->size > 0)
        return g_steal_pointer(&replies);
    fail(error, ERROR_FAILED, "none of the %u nodes answered", cluster->left_out->len);
    return NULL;
}

json_t *cluster_sift(Cluster *cluster, const char *op, json_t *arguments, double seconds, GError **error)
{
    g_autoptr(json_t) replies =
        (cluster->losses ? ask_and_leave_out : cluster_call)(cluster, op, arguments, seconds, error);
    return replies && ensure_local_agent(cluster, error) ? g_steal_pointer(&replies) : NULL;
}

/* Letters and digits alone, so that it can be part of a variable's name and needs no quoting. */
static char *new_mark(void)
{
    return g_strdup_printf("ibtune%08x%08x%08x%08x", g_random_int(), g_random_int(), g_random_int(), g_random_int());
}

Cluster *cluster_open(const char *const *hosts, Findings *losses, GError **error)
{
    const char *const this_machine[] = {g_get_host_name(), NULL};
    const char *const *nodes = hosts && *hosts ? hosts : this_machine;
    GPtrArray *agents = agents_open(nodes, error);
    if (!agents)
        return NULL;
    g_autoptr(Cluster) cluster = g_new(Cluster, 1);
    *cluster = (Cluster){.agents = agents,
                         .size = agents->len,
                         .left_out = g_ptr_array_new(),
                         .losses = agents->len > 1 ? losses : NULL,
                         .in_allocation = allocation_holds(nodes),
                         .mark = new_mark()};
    g_autoptr(json_t) replies = cluster_sift(cluster, "mark", mark_arguments(cluster), CLUSTER_ANSWER_SECONDS, error);
    return replies ? g_steal_pointer(&cluster) : NULL;
}

void cluster_close(Cluster *cluster)
{
    if (!cluster)
        return;
    FOR_EACH(Agent, agent, cluster->agents)
        g_ptr_array_add(cluster->left_out, agent);
    agents_stop(cluster->left_out);
    g_ptr_array_unref(cluster->left_out);
    g_ptr_array_unref(cluster->agents);
    g_free(cluster->mark);
    g_free(cluster);
}

size_t cluster_size(const Cluster *cluster)
{
    return cluster->size;
}

bool cluster_is_in_allocation(const Cluster *cluster)
{
    return cluster->in_allocation;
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
    g_autoptr(json_t) seen =
        cluster_call(cluster, "sees", json_pack("{s:s}", "path", escaped), CLUSTER_ANSWER_SECONDS, error);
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
