/* What the kernel says about this process: how much it has pinned, and how much it sent over TCP. Port counters alone
 * cannot tell RDMA from IP over InfiniBand. */
#include "workload.h"

#include <dirent.h>
#include <linux/tcp.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

static double pinned_bytes(void)
{
    FILE *status = fopen("/proc/self/status", "r");
    if (!status)
        return -1;
    char line[256];
    double bytes = -1;
    while (fgets(line, sizeof line, status))
        if (strncmp(line, "VmPin:", 6) == 0)
            bytes = 1024 * strtod(line + 6, NULL);
    fclose(status);
    return bytes;
}

static double tcp_bytes(void)
{
    DIR *descriptors = opendir("/proc/self/fd");
    if (!descriptors)
        give_up("error", "cannot list /proc/self/fd");
    double bytes = 0;
    for (const struct dirent *entry; (entry = readdir(descriptors));) {
        struct tcp_info info = {0};
        socklen_t size = sizeof info;
        if (entry->d_name[0] != '.' &&
            getsockopt((int)strtol(entry->d_name, NULL, 10), IPPROTO_TCP, TCP_INFO, &info, &size) == 0)
            bytes += (double)info.tcpi_bytes_acked;
    }
    closedir(descriptors);
    return bytes;
}

void report_evidence(const World *world)
{
    double pinned = pinned_bytes();
    double most_pinned = 0;
    double traffic[2] = {world->sent_bytes, tcp_bytes()};
    double total[2] = {0, 0};
    MPI_Reduce(&pinned, &most_pinned, 1, MPI_DOUBLE, MPI_MAX, 0, MPI_COMM_WORLD);
    MPI_Reduce(traffic, total, 2, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);
    report(world, "pinned %.0f", most_pinned);
    report(world, "sent %.0f", total[0]);
    report(world, "tcp %.0f", total[1]);
}
