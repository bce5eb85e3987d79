/* Stands for a user's MPI program that does one thing for a while: behave MODE SECONDS. After a first exchange it
 * prints "started", and then it goes on to exchange, compute, deadlock, fork or crash. */
#include <mpi.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define BYTES (1 << 20)

static char outgoing[BYTES];
static char incoming[BYTES];

static void exchange(int rank, int ranks)
{
    MPI_Sendrecv(outgoing, BYTES, MPI_BYTE, (rank + 1) % ranks, 0, incoming, BYTES, MPI_BYTE,
                 (rank + ranks - 1) % ranks, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static void exchange_until(int rank, int ranks, double end)
{
    for (int go_on = 1; go_on;) {
        exchange(rank, ranks);
        go_on = MPI_Wtime() < end;
        MPI_Bcast(&go_on, 1, MPI_INT, 0, MPI_COMM_WORLD);
    }
}

static void compute_until(double end)
{
    while (MPI_Wtime() < end)
        for (int i = 0; i < BYTES; i++)
            outgoing[i] = (char)(outgoing[i] + i);
}

static void run_child(void)
{
    if (fork() == 0)
        _exit(0);
    wait(NULL);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    int rank = 0;
    int ranks = 0;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    exchange(rank, ranks);
    if (rank == 0)
        puts("started");
    (void)fflush(stdout);

    const char *mode = argv[1];
    double end = MPI_Wtime() + strtod(argv[2], NULL);
    if (strcmp(mode, "compute") == 0)
        compute_until(end);
    if (strcmp(mode, "deadlock") == 0)
        MPI_Recv(incoming, 1, MPI_BYTE, MPI_ANY_SOURCE, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    if (strcmp(mode, "fork") == 0)
        run_child();
    if (strcmp(mode, "crash") == 0 && rank == ranks - 1)
        (void)raise(SIGSEGV);
    exchange_until(rank, ranks, end);
    MPI_Finalize();
    return 0;
}
