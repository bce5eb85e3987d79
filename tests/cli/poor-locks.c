/* Preloaded, it stands in for a file system whose locks keep nobody out. With LOCKS=none every lock is refused, as on
 * Lustre with noflock. Otherwise this is another host, whose locks are its own, as with localflock. */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

static bool has_no_locks(void)
{
    const char *locks = getenv("LOCKS");
    return locks && strcmp(locks, "none") == 0;
}

static int take_lock(void)
{
    errno = ENOSYS;
    return has_no_locks() ? -1 : 0;
}

int flock(__attribute__((unused)) int fd, __attribute__((unused)) int operation)
{
    return take_lock();
}

int fcntl64(int fd, int cmd, ...)
{
    if (has_no_locks() && (cmd == F_GETLK || cmd == F_SETLK))
        return take_lock();
    va_list arguments;
    va_start(arguments, cmd);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    int (*real)(int, int, ...) = dlsym(RTLD_NEXT, "fcntl64");
    return real(fd, cmd, argument);
}

int gethostname(char *name, size_t len)
{
    int (*real)(char *, size_t) = dlsym(RTLD_NEXT, "gethostname");
    if (has_no_locks())
        return real(name, len);
    snprintf(name, len, "another-host");
    return 0;
}
