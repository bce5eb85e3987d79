/* A child process and its three streams, none of which ever blocks us. */
#pragma once

#include "launch/process.h"

typedef struct {
    GPid pid;
    int input_fd; /* each is -1 once closed */
    int output_fd;
    int errors_fd;
    GString *input; /* still to be written */
    GString *output;
    GString *errors;
    double heard_at; /* when it last printed; 0 if never */
} Child;

/* It gets a session of its own, so that the terminal's Ctrl-C reaches only us and nothing can prompt. The deadlines of
 * `command` are left to the caller. */
Child *child_start(const Command *command, GError **error);
/* The same, and it gets SIGTERM when the calling thread ends, however that comes. */
Child *child_start_tied(const Command *command, GError **error);
/* Ends its process group if it has not exited, and frees it. */
void child_free(Child *child);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Child, child_free)

/* Waits a moment at most for any of the children, and moves what is ready to and from their buffers. Of each stream
 * that is not consumed, the last 16 MiB are kept. */
void children_exchange(Child *const *children, size_t count);
void child_close_input(Child *child);

/* Asks the process and not its streams, which a descendant such as an ssh master may hold open for ever. Once true, all
 * that it printed is in the buffers. */
bool child_exited(Child *child);
/* False if it is still there after that time. */
bool child_wait(Child *child, double seconds);
/* SIGTERM to its process group and, after a grace, SIGKILL. */
void child_end(Child *child);
/* 128 + the signal, if one ended it. */
int child_exit_status(const Child *child);
