/* Runs a command on this host, with a deadline. */
#pragma once

#include "model/base.h"

/* From SIGTERM to SIGKILL. mpirun takes two seconds to end its ranks, and only then removes its session files. */
#define GRACE_SECONDS 4.0

typedef struct {
    const char *const *argv;  /* argv[0] is looked up in the PATH of `environment` */
    char *const *environment; /* NULL: ours */
    const char *directory;    /* NULL: ours */
    double seconds;           /* the deadline */
    double quiet_seconds;     /* if not 0: also stop once it has printed something and then nothing for this long */
    bool is_marked;           /* an agent ends it if we are killed; a second SIGTERM would stop mpirun's cleaning */
} Command;

typedef struct {
    int exit_status; /* 128 + the signal, if one ended it */
    bool timed_out;
    char *output; /* standard output; beyond 16 MiB only the end is kept */
    char *errors; /* standard error, likewise */
    double seconds;
} Completed;

/* Runs it in a process group of its own, with no input, and ends that group at the deadline or on an interrupt. If
 * we are killed, it gets SIGTERM. It returns when the command has exited, even if a descendant still holds the output
 * open. An error means that it could not be started, or ERROR_INTERRUPTED; a command that failed or timed out is a
 * result. */
Completed *process_run(const Command *command, GError **error);
void completed_free(Completed *completed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Completed, completed_free)
