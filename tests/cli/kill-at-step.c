/* Preloaded into one process, it counts the steps by which that changes files or talks to its agents, and sends it
 * SIGKILL before step $KILL_AT_STEP. The file $STEP_LOG gets a line for each step. Of a row of like calls, such as the
 * pages of a commit, only the first two are steps. */
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static pid_t victim;
static long fatal_step;
static FILE *step_log;

__attribute__((constructor)) static void begin(void)
{
    const char *step = getenv("KILL_AT_STEP");
    const char *log = getenv("STEP_LOG");
    victim = getpid();
    fatal_step = step ? strtol(step, NULL, 10) : 0;
    step_log = log ? fopen(log, "we") : NULL;
    unsetenv("LD_PRELOAD");
}

static void take_step(const char *call, int descriptor)
{
    static const char *last_call;
    static int last_descriptor;
    static long repeats;
    static long steps;
    if (getpid() != victim)
        return;
    repeats = call == last_call && descriptor == last_descriptor ? repeats + 1 : 0;
    last_call = call;
    last_descriptor = descriptor;
    if (repeats >= 2 && descriptor >= 0)
        return;
    if (step_log) {
        (void)fprintf(step_log, "%s\n", call);
        (void)fflush(step_log);
    }
    if (++steps == fatal_step)
        kill(victim, SIGKILL);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name,bugprone-macro-parentheses): libc's own functions
#define STEP(type, name, parameters, descriptor, ...) \
    type name parameters \
    { \
        take_step(#name, descriptor); \
        return ((type(*) parameters)dlsym(RTLD_NEXT, #name))(__VA_ARGS__); \
    }

STEP(ssize_t, write, (int fd, const void *bytes, size_t size), fd, fd, bytes, size)
STEP(ssize_t, pwrite64, (int fd, const void *bytes, size_t size, off64_t at), fd, fd, bytes, size, at)
STEP(int, fputs, (const char *text, FILE *file), -1, text, file)
STEP(int, fsync, (int fd), -1, fd)
STEP(int, fdatasync, (int fd), -1, fd)
STEP(int, fchmod, (int fd, mode_t mode), -1, fd, mode)
STEP(int, chmod, (const char *path, mode_t mode), -1, path, mode)
STEP(int, mkdir, (const char *path, mode_t mode), -1, path, mode)
STEP(int, rename, (const char *from, const char *to), -1, from, to)
STEP(int, symlink, (const char *target, const char *path), -1, target, path)
STEP(int, unlink, (const char *path), -1, path)
// NOLINTEND(readability-inconsistent-declaration-parameter-name,bugprone-macro-parentheses)
