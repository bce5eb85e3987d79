/* The serving side of an agent. */
#include "launch/agent.h"

#include "launch/interrupt.h"
#include "launch/protocol.h"
#include "launch/reaper.h"
#include "launch/sieve.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <unistd.h>

#define HEARTBEAT_MILLISECONDS 30000
#define LAST_REPLY_MICROSECONDS G_USEC_PER_SEC

/* Only traffic makes sshd notice that the caller's machine is gone. */
static void send_heartbeat(FILE *replies)
{
    if (ftrylockfile(replies) != 0)
        return;
    (void)fputc('\n', replies);
    (void)fflush(replies);
    funlockfile(replies);
}

/* A thread of its own, since a handler may be busy or stuck when the node has to be cleaned. */
static void *guard(void *replies)
{
    enum { HANGUP, SIGNAL, WATCH, EVENTS };
    struct pollfd events[EVENTS] = {
        [HANGUP] = {.fd = STDIN_FILENO, .events = POLLRDHUP},
        [SIGNAL] = {.fd = interrupt_fd(), .events = POLLIN},
        [WATCH] = {.fd = reaper_watch_fd(), .events = POLLIN},
    };
    while (!events[HANGUP].revents && !events[SIGNAL].revents) {
        if (poll(events, EVENTS, HEARTBEAT_MILLISECONDS) == 0)
            send_heartbeat(replies);
        else if (events[WATCH].revents)
            reaper_reap(NULL);
    }
    if (!events[SIGNAL].revents)
        g_usleep(LAST_REPLY_MICROSECONDS);
    reaper_reap(NULL);
    _exit(EXIT_FAILURE);
}

static json_t *dispatch(const AgentHandler *const *tables, const char *line, GError **error)
{
    g_autoptr(json_t) request = json_loads(line, 0, NULL);
    const char *op = json_get_text(request, "op");
    if (!op) {
        fail(error, ERROR_FAILED, "a request must be a JSON object with an \"op\"");
        return NULL;
    }
    for (const AgentHandler *const *table = tables; *table; table++)
        for (const AgentHandler *handler = *table; handler->op; handler++)
            if (g_str_equal(handler->op, op))
                return handler->handle(request, error);
    fail(error, ERROR_FAILED, "unknown request '%s'", op);
    return NULL;
}

static char *answer(const AgentHandler *const *tables, const char *line)
{
    g_autoptr(GError) error = NULL;
    json_t *result = dispatch(tables, line, &error);
    g_autoptr(json_t) reply = json_object();
    if (result)
        json_object_set_new(reply, "result", result);
    else
        json_object_set_new(reply, "error", json_from_text(error ? error->message : "the request gave no result"));
    return protocol_line(reply);
}

static bool send_line(FILE *replies, const char *line)
{
    return fputs(line, replies) != EOF && fflush(replies) == 0;
}

bool agent_serve(const AgentHandler *const *tables, GError **error)
{
    /* Replies get a stream of their own, so that what a library prints cannot damage one. */
    FILE *replies = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "w");
    if (!replies || dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
        return fail(error, ERROR_FAILED, "cannot take over standard output: %s", g_strerror(errno));
    prctl(PR_SET_NAME, "ibtune"); /* else ps shows the name of a link in /proc */
    interrupt_install();
    const char *address = g_getenv(PROTOCOL_ADDRESS_VARIABLE);
    if (!reaper_init(error) || (address && !sieve_input(address, error)))
        return false;
    g_thread_unref(g_thread_new("guard", guard, replies));

    char *line = NULL;
    size_t capacity = 0;
    bool connected = send_line(replies, PROTOCOL_GREETING "\n");
    while (connected && getline(&line, &capacity, stdin) > 0) {
        g_autofree char *reply = answer(tables, line);
        g_autofree char *folded = address ? protocol_fold(reply) : NULL;
        connected = send_line(replies, folded ? folded : reply);
    }
    free(line);
    return reaper_reap(error);
}
