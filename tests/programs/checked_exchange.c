/* Stands for a user's MPI program, and so shares no code with ibtune's workload. Passes checked messages of 1 B to
 * 4 MiB round a ring, sums the damage with a collective, and prints one line. */
#include <mpi.h>
#include <stdint.h>
#include <stdio.h>

#define LARGEST (4 << 20)
#define ROUNDS 2

static uint8_t outgoing[LARGEST];
static uint8_t incoming[LARGEST];

/* A prime period shows a fragment that lands in the wrong place. */
static uint8_t expected_byte(int sender, int message, int offset)
{
    return (uint8_t)(offset % 251 + 7 * sender + 13 * message);
}

/* Gives the number of bytes that arrived damaged. */
static long exchange(int rank, int ranks, int message, int bytes)
{
    int next = (rank + 1) % ranks;
    int previous = (rank + ranks - 1) % ranks;
    for (int i = 0; i < bytes; i++)
        outgoing[i] = expected_byte(rank, message, i);
    MPI_Sendrecv(outgoing, bytes, MPI_BYTE, next, message, incoming, bytes, MPI_BYTE, previous, message, MPI_COMM_WORLD,
                 MPI_STATUS_IGNORE);
    long damaged = 0;
    for (int i = 0; i < bytes; i++)
        damaged += incoming[i] != expected_byte(previous, message, i);
    return damaged;
}

int main(int argc, char **argv)
{
    int rank = 0;
    int ranks = 0;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);

    int message = 0;
    long sent = 0;
    long damaged = 0;
    for (int round = 0; round < ROUNDS; round++)
        for (int bytes = 1; bytes <= LARGEST; bytes *= 4) {
            damaged += exchange(rank, ranks, message++, bytes);
            sent += bytes;
        }

    MPI_Allreduce(MPI_IN_PLACE, &damaged, 1, MPI_LONG, MPI_SUM, MPI_COMM_WORLD);
    if (rank == 0)
        printf("%d ranks sent %ld bytes each, %ld damaged\n", ranks, sent, damaged);
    MPI_Finalize();
    return damaged != 0;
}
