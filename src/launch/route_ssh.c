/* Reaches a node with the user's own ssh and its configuration. */
#include "launch/route.h"

#define SET_UP_KEYS "Set up a login without a password, with ssh-copy-id or ssh-agent; mpirun needs it too."
#define CHECK_NODE "Check that the node is up and runs sshd."

static const RouteFault faults[] = {
    {"Could not resolve hostname", ERROR_INPUT, "Check the name in --hosts."},
    {"Host key verification failed", ERROR_FAILED, "Log in there once with ssh, and check and accept its host key."},
    {"pam_slurm", ERROR_FAILED, "The node admits only users with a job on it; run ibtune inside an allocation."},
    {"Permission denied (", ERROR_FAILED, SET_UP_KEYS},
    {"Too many authentication failures", ERROR_FAILED, SET_UP_KEYS},
    {"connect to host", ERROR_FAILED, CHECK_NODE},
    {"timed out", ERROR_FAILED, CHECK_NODE},
    {0},
};

static bool reaches_any(const char *host G_GNUC_UNUSED)
{
    return true;
}

static Child *start(const char *host, GError **error)
{
    const char *const launcher[] = {
        "ssh",
        "-T", /* a terminal would mangle the program on its way */
        "-x",
        "-oBatchMode=yes",
        "-oLogLevel=ERROR",
        "-oConnectTimeout=20",
        "-oServerAliveInterval=10",
        "-oServerAliveCountMax=3",
        host,
        NULL,
    };
    return route_bootstrap(launcher, error);
}

const Route ssh_route = {.reaches = reaches_any, .start = start, .faults = faults};
