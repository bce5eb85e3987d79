#include "launch/reaper.h"

#include "launch/process.h"

#include <errno.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/timerfd.h>
#include <unistd.h>

#define SHORTEST_MARK 24
#define GIVE_UP_SECONDS (GRACE_SECONDS + 4)
#define RESCAN_MICROSECONDS 20000

static GMutex lock;
static char *run_mark;
static int watch_fd = -1;

bool reaper_init(GError **error)
{
    watch_fd = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC);
    return watch_fd >= 0 || fail(error, ERROR_FAILED, "cannot create a timer: %s", g_strerror(errno));
}

bool reaper_set_mark(const char *mark, GError **error)
{
    if (!mark || strlen(mark) < SHORTEST_MARK)
        return fail(error, ERROR_FAILED, "a run's mark must have at least %d characters", SHORTEST_MARK);
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&lock);
    g_free(run_mark);
    run_mark = g_strdup(mark);
    return true;
}

void reaper_watch(double seconds)
{
    int64_t microseconds = (int64_t)(CLAMP(seconds, 0.001, G_MAXINT32) * G_USEC_PER_SEC);
    struct timespec delay = {microseconds / G_USEC_PER_SEC, microseconds % G_USEC_PER_SEC * 1000};
    timerfd_settime(watch_fd, 0, &(struct itimerspec){.it_value = delay}, NULL);
}

int reaper_watch_fd(void)
{
    return watch_fd;
}

static bool file_holds(int pid, const char *file, const char *text)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/%s", pid, file);
    g_autofree char *bytes = NULL;
    size_t size = 0;
    return g_file_get_contents(path, &bytes, &size, NULL) && memmem(bytes, size, text, strlen(text));
}

static bool is_ours(int pid)
{
    g_autofree char *path = g_strdup_printf("/proc/%d", pid);
    struct stat status;
    return pid != getpid() && stat(path, &status) == 0 && status.st_uid == geteuid();
}

/* A ControlPersist master inherits the mark from the launch that started it, but the user's other sessions share it. */
static bool is_ssh_master(int pid)
{
    return file_holds(pid, "cmdline", "ssh: ") && file_holds(pid, "cmdline", " [mux]");
}

static bool is_marked(int pid)
{
    return is_ours(pid) && (file_holds(pid, "environ", run_mark) || file_holds(pid, "cmdline", run_mark)) &&
           !is_ssh_master(pid);
}

/* Returns one of the marked processes, or 0 if there is none. Each gets SIGTERM only once, because a second makes
 * mpirun skip its own cleaning. */
static int signal_marked(GDir *processes, GHashTable *warned, bool force)
{
    int found = 0;
    g_dir_rewind(processes);
    for (const char *name; (name = g_dir_read_name(processes));) {
        gint64 pid = 0;
        if (!g_ascii_string_to_signed(name, 10, 1, G_MAXINT, &pid, NULL) || !is_marked((int)pid))
            continue;
        found = (int)pid;
        if (force || g_hash_table_add(warned, g_strdup(name)))
            kill(found, force ? SIGKILL : SIGTERM);
    }
    return found;
}

bool reaper_reap(GError **error)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&lock);
    timerfd_settime(watch_fd, 0, &(struct itimerspec){0}, NULL);
    if (!run_mark)
        return true;
    g_autoptr(GDir) processes = g_dir_open("/proc", 0, error);
    if (!processes)
        return false;
    g_autoptr(GHashTable) warned = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    double started = monotonic_seconds();
    for (;;) {
        double waited = monotonic_seconds() - started;
        int survivor = signal_marked(processes, warned, waited >= GRACE_SECONDS);
        if (!survivor)
            return true;
        if (waited >= GIVE_UP_SECONDS)
            return fail(error, ERROR_FAILED, "process %d survives SIGKILL; see dmesg for a stuck driver", survivor);
        g_usleep(RESCAN_MICROSECONDS);
    }
}
