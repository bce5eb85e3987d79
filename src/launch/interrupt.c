#include "launch/interrupt.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/eventfd.h>

static atomic_int received;
static int wakeup_fd = -1;

static void on_signal(int number)
{
    int saved_errno = errno;
    received = number;
    eventfd_write(wakeup_fd, 1);
    errno = saved_errno;
}

void interrupt_install(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    if (wakeup_fd >= 0)
        return;
    wakeup_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        struct sigaction before;
        sigaction(signals[i], NULL, &before);
        bool under_nohup = signals[i] == SIGHUP && before.sa_handler == SIG_IGN;
        if (!under_nohup)
            sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART}, NULL);
    }
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
}

bool interrupt_check(GError **error)
{
    return !received || fail(error, ERROR_INTERRUPTED, "interrupted");
}

int interrupt_signal(void)
{
    return received;
}

int interrupt_fd(void)
{
    return wakeup_fd;
}
