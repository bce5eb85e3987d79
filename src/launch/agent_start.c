/* Brings agents up, many at a time. */
#include "launch/agent_state.h"

#include "launch/allocation.h"
#include "launch/interrupt.h"
#include "launch/protocol.h"

#define LOGIN_SECONDS 60
#define MOST_LOGIN_SECONDS 3600
#define MOST_LOGINS_AT_ONCE 64 /* more would starve each other, and the site's name and login servers */

static bool read_patience(gint64 *seconds, GError **error)
{
    const char *text = g_getenv("IBTUNE_LOGIN_SECONDS");
    *seconds = LOGIN_SECONDS;
    return !text || !*text || g_ascii_string_to_signed(text, 10, 1, MOST_LOGIN_SECONDS, seconds, NULL) ||
           fail(error, ERROR_INPUT, "IBTUNE_LOGIN_SECONDS takes a whole number from 1 to %d, not '%s'",
                MOST_LOGIN_SECONDS, text);
}

static GPtrArray *agents_new(const char *const *hosts, GError **error)
{
    gint64 patience = 0;
    if (!read_patience(&patience, error))
        return NULL;
    for (const char *const *host = hosts; *host; host++)
        if (!host_is_local(*host) && !host_check_name(*host, error))
            return NULL;
    interrupt_install();
    g_autoptr(GPtrArray) tasks = NULL;
    if (allocation_holds(hosts) && !(tasks = step_start(hosts, error)))
        return NULL;
    GPtrArray *agents = g_ptr_array_new();
    for (size_t i = 0; hosts[i]; i++) {
        Agent *agent = g_new(Agent, 1);
        *agent = (Agent){.host = g_strdup(hosts[i]), .started_at = monotonic_seconds(), .patience = (double)patience};
        if (tasks)
            agent->connection = (Connection){.task = tasks->pdata[i], .faults = step_faults};
        g_ptr_array_add(agents, agent);
    }
    return agents;
}

static void open_connection(Agent *agent)
{
    agent->started_at = monotonic_seconds();
    if (!connection_is_open(&agent->connection) && !connection_open(&agent->connection, agent->host, &agent->failure))
        g_prefix_error(&agent->failure, "%s: ", agent->host);
}

Agent *agent_start(const char *host, GError **error)
{
    g_autoptr(GPtrArray) alone = agents_new((const char *const[]){host, NULL}, error);
    if (!alone)
        return NULL;
    open_connection(alone->pdata[0]);
    return alone->pdata[0];
}

static void look_for_greeting(Agent *agent)
{
    static const char greeting[] = PROTOCOL_GREETING "\n";
    const Connection *connection = &agent->connection;
    bool ended = connection_ended(connection);
    GString *output = connection_output(connection);
    const char *found = memmem(output->str, output->len, greeting, strlen(greeting));
    if (found) {
        g_string_erase(output, 0, found + strlen(greeting) - output->str);
        agent->ready = true;
    } else if (ended) {
        agent->cure = route_explain(connection->faults, agent->host, connection_remains(connection), &agent->failure);
    } else if (monotonic_seconds() >= agent->started_at + agent->patience) {
        fail(&agent->failure, ERROR_FAILED, "cannot start on %s: no answer within %.0f s", agent->host,
             agent->patience);
        agent->cure = connection->task ? "Check the node, and that 'srun --overlap hostname' works there."
                                       : "Check that a login there neither hangs nor reads input.";
    }
}

static bool is_starting(const Agent *agent)
{
    return !agent->ready && !agent->failure;
}

bool agents_connect(Agent *const *agents, size_t count, GError **error)
{
    for (;;) {
        Child *waiting[MOST_LOGINS_AT_ONCE];
        size_t logins = 0;
        for (size_t i = 0; i < count && logins < MOST_LOGINS_AT_ONCE; i++) {
            Agent *agent = agents[i];
            if (is_starting(agent) && !connection_is_open(&agent->connection))
                open_connection(agent);
            if (is_starting(agent))
                look_for_greeting(agent);
            Child *child = connection_child(&agent->connection);
            if (is_starting(agent) && (logins == 0 || waiting[logins - 1] != child))
                waiting[logins++] = child;
        }
        if (logins == 0)
            return true;
        if (!interrupt_check(error))
            return false;
        children_exchange(waiting, logins);
    }
}

static bool was_held_up(const Agent *agent)
{
    return agent->connection.task && task_was_held_up(agent->connection.task);
}

/* A node that does not begin its task stops the whole step, so the others get a new one. */
static bool restart_held_up(GPtrArray *agents, bool *restarted, GError **error)
{
    g_autofree const char **hosts = g_new0(const char *, agents->len + 1);
    g_autofree unsigned *places = g_new0(unsigned, agents->len);
    unsigned count = 0;
    for (unsigned i = 0; i < agents->len; i++)
        if (was_held_up(agents->pdata[i])) {
            hosts[count] = agent_host(agents->pdata[i]);
            places[count++] = i;
        }
    unsigned in_step = 0;
    FOR_EACH(const Agent, agent, agents)
        in_step += agent->connection.task != NULL;
    *restarted = count > 0 && count < in_step;
    if (!*restarted)
        return true;
    FOR_EACH(Agent, agent, agents) {
        connection_clear(&agent->connection, 0);
        if (!agent->failure)
            fail(&agent->failure, ERROR_FAILED, "Slurm reports that %s has failed", agent->host);
    }
    g_autoptr(GPtrArray) fresh = agents_new(hosts, error);
    for (unsigned i = 0; fresh && i < count; i++) {
        agent_stop(agents->pdata[places[i]]);
        agents->pdata[places[i]] = fresh->pdata[i];
    }
    return fresh != NULL;
}

GPtrArray *agents_open(const char *const *hosts, GError **error)
{
    g_autoptr(GPtrArray) agents = agents_new(hosts, error);
    if (!agents)
        return NULL;
    for (bool again = true; again;)
        if (!agents_connect((Agent **)agents->pdata, agents->len, error) || !restart_held_up(agents, &again, error)) {
            agents_stop(agents);
            return NULL;
        }
    return g_steal_pointer(&agents);
}
