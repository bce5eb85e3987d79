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
        g_autofree char *reply = protocol_answer(tables, line);
        g_autofree char *folded = address ? protocol_fold(reply) : NULL;
        connected = send_line(replies, folded ? folded : reply);
    }
    free(line);
    return reaper_reap(error);
}
