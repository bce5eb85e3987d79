#include "launch/sieve.h"

#include "launch/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

typedef struct {
    const char *address;
    GIOChannel *shared;
    GIOChannel *own;
} Sieve;

static GIOChannel *open_channel(int fd)
{
    GIOChannel *channel = g_io_channel_unix_new(fd);
    g_io_channel_set_encoding(channel, NULL, NULL);
    g_io_channel_set_close_on_unref(channel, TRUE);
    return channel;
}

static bool pass_line(const Sieve *sieve)
{
    g_autofree char *line = NULL;
    if (g_io_channel_read_line(sieve->shared, &line, NULL, NULL, NULL) != G_IO_STATUS_NORMAL)
        return false;
    const char *request = protocol_addressed(line, sieve->address);
    if (!request)
        return true;
    return !g_str_equal(request, "\n") &&
           g_io_channel_write_chars(sieve->own, request, -1, NULL, NULL) == G_IO_STATUS_NORMAL &&
           g_io_channel_flush(sieve->own, NULL) == G_IO_STATUS_NORMAL;
}

/* A thread of its own, since an agent that does not read while it is busy would hold up the input of all. */
static void *pass_lines(void *data)
{
    g_autofree Sieve *sieve = data;
    while (pass_line(sieve))
        continue;
    g_io_channel_unref(sieve->own);
    g_io_channel_unref(sieve->shared);
    return NULL;
}

bool sieve_input(const char *address, GError **error)
{
    int ends[2];
    int shared = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (shared < 0 || pipe2(ends, O_CLOEXEC) < 0 || dup2(ends[0], STDIN_FILENO) < 0)
        return fail(error, ERROR_FAILED, "cannot take over standard input: %s", g_strerror(errno));
    close(ends[0]);
    Sieve *sieve = g_new(Sieve, 1);
    *sieve = (Sieve){address, open_channel(shared), open_channel(ends[1])};
    g_thread_unref(g_thread_new("sieve", pass_lines, sieve));
    return true;
}
