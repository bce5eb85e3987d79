/* The calling side of an agent. */
#include "launch/agent.h"

#include "launch/interrupt.h"
#include "launch/protocol.h"
#include "launch/route.h"

#define CONNECT_SECONDS 60.0
#define SEND_SECONDS 30.0
#define STOP_SECONDS (GRACE_SECONDS + 4) /* enough for it to end the marked processes */

struct Agent {
    char *host;
    const Route *route;
    Child *child;
    bool ready;
    size_t unanswered; /* requests whose reply has not been read */
    size_t abandoned;  /* the oldest of those, which nobody waits for */
    double hung_up_at; /* 0 while the connection is open */
    GError *failure;   /* why it can no longer be used */
};

Agent *agent_start(const char *host, GError **error)
{
    if (!host_is_local(host) && !host_check_name(host, error))
        return NULL;
    interrupt_install();
    const Route *route = route_to(host);
    Child *child = route->start(host, error);
    if (!child) {
        g_prefix_error(error, "%s: ", host);
        return NULL;
    }
    Agent *agent = g_new(Agent, 1);
    *agent = (Agent){.host = g_strdup(host), .route = route, .child = child};
    return agent;
}

void agent_hang_up(Agent *agent)
{
    if (agent->hung_up_at == 0)
        agent->hung_up_at = monotonic_seconds();
    child_close_input(agent->child);
}

void agent_stop(Agent *agent)
{
    if (!agent)
        return;
    agent_hang_up(agent);
    if (agent->ready)
        child_wait(agent->child, agent->hung_up_at + STOP_SECONDS - monotonic_seconds());
    child_free(agent->child);
    g_clear_error(&agent->failure);
    g_free(agent->host);
    g_free(agent);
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
    g_propagate_error(error, g_error_copy(agent->failure));
    return false;
}

static char *take_line(Agent *agent)
{
    GString *output = agent->child->output;
    const char *end = memchr(output->str, '\n', output->len);
    if (!end)
        return NULL;
    char *line = g_strndup(output->str, (size_t)(end - output->str));
    g_string_erase(output, 0, end - output->str + 1);
    return line;
}

static void look_for_greeting(Agent *agent, bool overdue)
{
    static const char greeting[] = PROTOCOL_GREETING "\n";
    bool exited = child_exited(agent->child);
    GString *output = agent->child->output;
    const char *found = memmem(output->str, output->len, greeting, strlen(greeting));
    if (found) {
        g_string_erase(output, 0, found + strlen(greeting) - output->str);
        agent->ready = true;
    } else if (exited) {
        route_explain(agent->route, agent->host, agent->child, &agent->failure);
    } else if (overdue) {
        fail(&agent->failure, ERROR_FAILED,
             "cannot start on %s: no answer within %.0f s. Check that a login there neither hangs nor reads input.",
             agent->host, CONNECT_SECONDS);
    }
}

bool agents_connect(const GPtrArray *agents, GError **error)
{
    double deadline = monotonic_seconds() + CONNECT_SECONDS;
    for (;;) {
        g_autoptr(GPtrArray) waiting = g_ptr_array_new();
        FOR_EACH(Agent, agent, agents) {
            if (!agent->ready && !agent->failure)
                look_for_greeting(agent, monotonic_seconds() >= deadline);
            if (!check_usable(agent, error))
                return false;
            if (!agent->ready)
                g_ptr_array_add(waiting, agent->child);
        }
        if (waiting->len == 0)
            return true;
        if (!interrupt_check(error))
            return false;
        children_exchange((Child **)waiting->pdata, waiting->len);
    }
}

static void note_loss(Agent *agent)
{
    g_autofree char *words = route_last_words(agent->child);
    fail(&agent->failure, ERROR_FAILED, "lost the connection to %s: %s", agent->host, words);
}

static void note_silence(Agent *agent)
{
    fail(&agent->failure, ERROR_FAILED, "%s did not answer in time; check the node and its network", agent->host);
}

bool agent_send(Agent *agent, const char *op, json_t *arguments, GError **error)
{
    g_autoptr(json_t) given = arguments;
    g_autoptr(GPtrArray) alone = g_ptr_array_new();
    g_ptr_array_add(alone, agent);
    if (!agents_connect(alone, error))
        return false;

    g_autoptr(json_t) request = given ? json_copy(given) : json_object();
    json_object_set_new(request, "op", json_string(op));
    g_autofree char *line = protocol_line(request);
    Child *child = agent->child;
    g_string_append(child->input, line);
    agent->unanswered++;
    double deadline = monotonic_seconds() + SEND_SECONDS;
    while (child->input->len && !agent->failure) {
        if (child_exited(child))
            note_loss(agent);
        else if (monotonic_seconds() >= deadline)
            note_silence(agent);
        else
            children_exchange(&child, 1);
    }
    return check_usable(agent, error);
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
            children_exchange(&agent->child, 1);
            exited = child_exited(agent->child);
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
