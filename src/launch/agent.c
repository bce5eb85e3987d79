/* The calling side of an agent. */
#include "launch/agent_state.h"

#include "launch/interrupt.h"
#include "launch/protocol.h"

#define SEND_SECONDS 30.0
#define STOP_SECONDS (GRACE_SECONDS + 4) /* enough for it to end the marked processes */

void agent_hang_up(Agent *agent)
{
    if (agent->hung_up_at == 0)
        agent->hung_up_at = monotonic_seconds();
    connection_hang_up(&agent->connection);
}

void agent_stop(Agent *agent)
{
    if (!agent)
        return;
    agent_hang_up(agent);
    bool may_be_cleaning = agent->ready || agent->connection.task;
    connection_clear(&agent->connection, may_be_cleaning ? agent->hung_up_at + STOP_SECONDS - monotonic_seconds() : 0);
    g_clear_error(&agent->failure);
    g_free(agent->host);
    g_free(agent);
}

void agents_stop(const GPtrArray *agents)
{
    FOR_EACH(Agent, agent, agents)
        agent_hang_up(agent);
    FOR_EACH(Agent, agent, agents)
        agent_stop(agent);
}

const char *agent_cure(const Agent *agent)
{
    return agent->cure;
}

const char *agent_host(const Agent *agent)
{
    return agent->host;
}

/* An agent that failed is hung up on, which makes it clean its node. */
static bool check_usable(Agent *agent, GError **error)
{
    if (!agent->failure)
        return true;
    agent_hang_up(agent);
    return fail(error, agent->failure->code, "%s%s%s", agent->failure->message, agent->cure ? ". " : "",
                agent->cure ? agent->cure : "");
}

static char *take_line(Agent *agent)
{
    GString *output = connection_output(&agent->connection);
    const char *end = memchr(output->str, '\n', output->len);
    if (!end)
        return NULL;
    char *line = g_strndup(output->str, (size_t)(end - output->str));
    g_string_erase(output, 0, end - output->str + 1);
    return line;
}

static void note_loss(Agent *agent)
{
    Remains remains = connection_remains(&agent->connection);
    g_autofree char *words = route_last_words(remains);
    fail(&agent->failure, ERROR_FAILED, "lost the connection to %s: %s%s", agent->host, words,
         *remains.errors ? "" : "; check the node and its network");
}

static void note_silence(Agent *agent)
{
    fail(&agent->failure, ERROR_FAILED, "%s did not answer in time; check the node and its network", agent->host);
}

static char *request_line(const char *op, json_t *arguments)
{
    g_autoptr(json_t) given = arguments;
    g_autoptr(json_t) request = given ? json_copy(given) : json_object();
    json_object_set_new(request, "op", json_string(op));
    return protocol_line(request);
}

static void send_line(Agent *agent, const char *line, bool to_all)
{
    Child *child = connection_child(&agent->connection);
    connection_write(&agent->connection, line, to_all);
    double deadline = monotonic_seconds() + SEND_SECONDS;
    while (child->input->len && !agent->failure) {
        if (child_exited(child) && connection_ended(&agent->connection))
            note_loss(agent);
        else if (monotonic_seconds() >= deadline)
            note_silence(agent);
        else
            children_exchange(&child, 1);
    }
}

bool agent_send(Agent *agent, const char *op, json_t *arguments, GError **error)
{
    g_autofree char *line = request_line(op, arguments);
    if (!agents_connect(&agent, 1, error) || !check_usable(agent, error))
        return false;
    agent->unanswered++;
    send_line(agent, line, false);
    return check_usable(agent, error);
}

void agents_send(Agent *const *agents, size_t count, const char *op, json_t *arguments)
{
    g_autofree char *line = request_line(op, arguments);
    const Child *served = NULL;
    for (size_t i = 0; i < count; i++) {
        if (!check_usable(agents[i], NULL))
            continue;
        agents[i]->unanswered++;
        if (connection_child(&agents[i]->connection) != served)
            send_line(agents[i], line, true);
        served = connection_child(&agents[i]->connection);
    }
}

void agent_abandon(Agent *agent)
{
    agent->abandoned = agent->unanswered;
}

/* The first reply that has arrived and is still wanted. */
static json_t *take_reply(Agent *agent)
{
    for (;;) {
        g_autofree char *line = take_line(agent);
        if (!line)
            return NULL;
        g_autoptr(json_t) reply = json_loads(line, 0, NULL);
        if (!agent->unanswered || (!json_object_get(reply, "result") && !json_get_text(reply, "error")))
            continue;
        agent->unanswered--;
        if (!agent->abandoned)
            return g_steal_pointer(&reply);
        agent->abandoned--;
    }
}

static json_t *unwrap(const Agent *agent, const json_t *reply, GError **error)
{
    const char *message = json_get_text(reply, "error");
    if (!message)
        return json_incref(json_object_get(reply, "result"));
    fail(error, ERROR_FAILED, "%s: %s", agent->host, message);
    return NULL;
}

static json_t *receive(Agent *agent, double seconds, bool interruptible, GError **error)
{
    double deadline = monotonic_seconds() + seconds;
    /* The time is read before the streams, so that a reply that came in time counts however late we look. */
    for (bool overdue = false, exited = false; check_usable(agent, error);) {
        if (interruptible && !interrupt_check(error)) {
            agent_abandon(agent);
            return NULL;
        }
        g_autoptr(json_t) reply = take_reply(agent);
        if (reply)
            return unwrap(agent, reply, error);
        if (exited) {
            note_loss(agent);
        } else if (overdue) {
            note_silence(agent);
        } else {
            overdue = monotonic_seconds() >= deadline;
            children_exchange((Child *[]){connection_child(&agent->connection)}, 1);
            exited = connection_ended(&agent->connection);
        }
    }
    return NULL;
}

json_t *agent_receive(Agent *agent, double seconds, GError **error)
{
    return receive(agent, seconds, true, error);
}

json_t *agent_receive_regardless(Agent *agent, double seconds, GError **error)
{
    return receive(agent, seconds, false, error);
}

json_t *agent_call(Agent *agent, const char *op, json_t *arguments, double seconds, GError **error)
{
    return agent_send(agent, op, arguments, error) ? agent_receive(agent, seconds, error) : NULL;
}
