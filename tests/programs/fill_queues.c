/* Sends bursts of copied messages between all ranks, and prints what the kernel says is pinned: the most of any rank,
 * first once every pair has spoken and then after the bursts. Usage: fill_queues BYTES... */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BURST = 64, MOST_BYTES = 65536 };

static long most_pinned(void)
{
    FILE *status = fopen("/proc/self/status", "r");
    char line[256];
    long bytes = -1;
    while (status && fgets(line, sizeof line, status))
        if (strncmp(line, "VmPin:", 6) == 0)
            bytes = 1024 * strtol(line + 6, NULL, 10);
    if (status)
        fclose(status);
    long most = 0;
    MPI_Allreduce(&bytes, &most, 1, MPI_LONG, MPI_MAX, MPI_COMM_WORLD);
    return most;
}

static void exchange_with_all(int bytes, int burst)
{
    static char outgoing[MOST_BYTES];
    static char incoming[BURST][MOST_BYTES];
    MPI_Request requests[2 * BURST];
    MPI_Status statuses[2 * BURST];
    int rank = 0;
    int size = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    for (int step = 1; step < size; step++) {
        for (int i = 0; i < burst; i++)
            MPI_Irecv(incoming[i], bytes, MPI_BYTE, (rank + size - step) % size, 0, MPI_COMM_WORLD, &requests[i]);
        for (int i = 0; i < burst; i++)
            MPI_Isend(outgoing, bytes, MPI_BYTE, (rank + step) % size, 0, MPI_COMM_WORLD, &requests[burst + i]);
        MPI_Waitall(2 * burst, requests, statuses);
        MPI_Barrier(MPI_COMM_WORLD);
    }
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    exchange_with_all(8, 1);
    long at_first = most_pinned();
    for (int i = 1; i < argc; i++) {
        long bytes = strtol(argv[i], NULL, 10);
        exchange_with_all((int)(bytes < MOST_BYTES ? bytes : MOST_BYTES), BURST);
    }
    long filled = most_pinned();
    int rank = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (rank == 0)
        printf("%ld %ld\n", at_first, filled);
    MPI_Finalize();
    return 0;
}
