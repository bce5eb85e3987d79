#include "launch/child.h"

#include "launch/turns.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#define KEPT_BYTES ((size_t)(16 * MIB))
#define PIPE_BYTES ((size_t)(64 * KIB))
#define LARGEST_PIPE_BYTES ((size_t)MIB)
#define TICK_MILLISECONDS 50

/* Each child takes three descriptors, and there may be thousands. Returns the limit as it was. */
static struct rlimit *raise_descriptor_limit(void)
{
    static struct rlimit given;
    if (given.rlim_max == 0 && getrlimit(RLIMIT_NOFILE, &given) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){given.rlim_max, given.rlim_max});
    return &given;
}

typedef struct {
    const struct rlimit *descriptor_limit;
    pid_t parent; /* with which it ends; 0 for none */
} Parting;

static void detach(void *data)
{
    const Parting *parting = data;
    setrlimit(RLIMIT_NOFILE, parting->descriptor_limit); /* a trial gets what a user's job will */
    if (parting->parent) {
        sigaction(SIGTERM, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        if (getppid() != parting->parent)
            _exit(EXIT_FAILURE);
    }
    setsid();
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
}

static Child *start(const Command *command, pid_t parent, GError **error)
{
    Parting parting = {raise_descriptor_limit(), parent};
    Child child = {0};
    g_autoptr(GError) cause = NULL;
    GSpawnFlags flags =
        G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH | G_SPAWN_SEARCH_PATH_FROM_ENVP | G_SPAWN_CLOEXEC_PIPES;
    /* An ignored SIGCHLD is inherited, and would discard the exit status. */
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    if (!g_spawn_async_with_pipes(command->directory, (char **)command->argv, (char **)command->environment, flags,
                                  detach, &parting, &child.pid, &child.input_fd, &child.output_fd, &child.errors_fd,
                                  &cause)) {
        fail(error, ERROR_FAILED, "cannot run %s: %s", command->argv[0],
             cause->code == G_SPAWN_ERROR_NOENT ? "not found; install it or add it to PATH" : cause->message);
        return NULL;
    }
    g_unix_set_fd_nonblocking(child.input_fd, TRUE, NULL);
    g_unix_set_fd_nonblocking(child.output_fd, TRUE, NULL);
    g_unix_set_fd_nonblocking(child.errors_fd, TRUE, NULL);
    child.input = g_string_new(NULL);
    child.output = g_string_new(NULL);
    child.errors = g_string_new(NULL);
    Child *result = g_new(Child, 1);
    *result = child;
    return result;
}

Child *child_start(const Command *command, GError **error)
{
    return start(command, 0, error);
}

Child *child_start_tied(const Command *command, GError **error)
{
    return start(command, getpid(), error);
}

static void close_stream(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

void child_close_input(Child *child)
{
    close_stream(&child->input_fd);
    g_string_truncate(child->input, 0);
}

static void write_input(Child *child)
{
    ssize_t written = write(child->input_fd, child->input->str, child->input->len);
    if (written >= 0)
        g_string_erase(child->input, 0, written);
    else if (errno != EAGAIN && errno != EINTR)
        child_close_input(child);
    /* Else each node would keep the room for a copy of this program. */
    if (child->input->len == 0 && child->input->allocated_len > PIPE_BYTES) {
        g_string_free(child->input, TRUE);
        child->input = g_string_new(NULL);
    }
}

/* Takes no more than a pipe can hold, so that a flood cannot keep us from a deadline. */
static void read_stream(Child *child, int *fd, GString *buffer)
{
    char block[PIPE_BYTES];
    for (size_t total = 0; *fd >= 0 && total < LARGEST_PIPE_BYTES;) {
        ssize_t count = read(*fd, block, sizeof block);
        if (count < 0 && (errno == EAGAIN || errno == EINTR))
            break;
        if (count <= 0) {
            close_stream(fd);
            break;
        }
        g_string_append_len(buffer, block, count);
        child->heard_at = monotonic_seconds();
        total += (size_t)count;
    }
    if (buffer->len > KEPT_BYTES)
        g_string_erase(buffer, 0, (gssize)(buffer->len - KEPT_BYTES));
}

static void read_streams(Child *child)
{
    read_stream(child, &child->output_fd, child->output);
    read_stream(child, &child->errors_fd, child->errors);
}

void children_exchange(Child *const *children, size_t count)
{
    enum { INPUT, OUTPUT, ERRORS, STREAMS };
    struct pollfd *all = g_new(struct pollfd, count * STREAMS);
    int milliseconds = TICK_MILLISECONDS;
    for (size_t i = 0; i < count; i++) {
        const Child *child = children[i];
        struct pollfd *streams = &all[i * STREAMS];
        streams[INPUT] = (struct pollfd){.fd = child->input->len ? child->input_fd : -1, .events = POLLOUT};
        streams[OUTPUT] = (struct pollfd){.fd = child->output_fd, .events = POLLIN};
        streams[ERRORS] = (struct pollfd){.fd = child->errors_fd, .events = POLLIN};
        if (child->output_fd < 0 && child->errors_fd < 0)
            milliseconds = 1; /* it is about to exit, and no stream will tell us */
    }
    turn_give_up();
    poll(all, count * STREAMS, milliseconds); /* after a signal, no event is set */
    turn_take_back();
    for (size_t i = 0; i < count; i++) {
        const struct pollfd *streams = &all[i * STREAMS];
        if (streams[INPUT].revents)
            write_input(children[i]);
        if (streams[OUTPUT].revents || streams[ERRORS].revents)
            read_streams(children[i]);
    }
    g_free(all);
}

/* The child stays a zombie until child_free(), so that its id cannot come to name another process group. */
static siginfo_t peek_exit(const Child *child)
{
    siginfo_t info = {0};
    waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT);
    return info;
}

bool child_exited(Child *child)
{
    if (peek_exit(child).si_pid == 0)
        return false;
    read_streams(child);
    return true;
}

int child_exit_status(const Child *child)
{
    siginfo_t info = peek_exit(child);
    if (info.si_pid == 0)
        return 128 + SIGKILL; /* stuck in the kernel since child_end() */
    return info.si_code == CLD_EXITED ? info.si_status : 128 + info.si_status;
}

bool child_wait(Child *child, double seconds)
{
    double deadline = monotonic_seconds() + seconds;
    while (!child_exited(child)) {
        if (monotonic_seconds() >= deadline)
            return false;
        children_exchange(&child, 1);
    }
    return true;
}

void child_end(Child *child)
{
    kill(-child->pid, SIGTERM);
    child_wait(child, GRACE_SECONDS);
    kill(-child->pid, SIGKILL);
    child_wait(child, GRACE_SECONDS);
}

void child_free(Child *child)
{
    if (!child)
        return;
    child_close_input(child);
    if (!child_exited(child))
        child_end(child);
    waitpid(child->pid, NULL, WNOHANG);
    close_stream(&child->output_fd);
    close_stream(&child->errors_fd);
    g_string_free(child->input, TRUE);
    g_string_free(child->output, TRUE);
    g_string_free(child->errors, TRUE);
    g_free(child);
}
