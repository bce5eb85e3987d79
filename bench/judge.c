/* A workload that the tuner never sees, to judge its picks by: other patterns, other sizes, and data that is really
 * written and read. Two ranks. Prints the geometric mean of its cells' times, in microseconds. */
#include <math.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 3000000, DEPTH = 6, SAMPLES = 7 };
#define CELL_SECONDS 0.004

static char outgoing[MOST_BYTES];
static char incoming[MOST_BYTES];
static int rank;

static void relay(int bytes)
{
    for (int turn = 0; turn < 2; turn++)
        if (turn == rank)
            MPI_Send(incoming, bytes, MPI_BYTE, !rank, 0, MPI_COMM_WORLD);
        else
            MPI_Recv(incoming, bytes, MPI_BYTE, !rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static void halo(int bytes)
{
    memcpy(outgoing, incoming, (size_t)bytes);
    MPI_Sendrecv(outgoing, bytes, MPI_BYTE, !rank, 0, incoming, bytes, MPI_BYTE, !rank, 0, MPI_COMM_WORLD,
                 MPI_STATUS_IGNORE);
}

static void both_ways(int bytes)
{
    MPI_Request requests[2 * DEPTH];
    int depth = bytes * DEPTH <= MOST_BYTES ? DEPTH : 1;
    for (int i = 0; i < depth; i++) {
        MPI_Irecv(incoming + (size_t)i * (size_t)bytes, bytes, MPI_BYTE, !rank, i, MPI_COMM_WORLD, &requests[i]);
        MPI_Isend(outgoing, bytes, MPI_BYTE, !rank, i, MPI_COMM_WORLD, &requests[depth + i]);
    }
    MPI_Waitall(2 * depth, requests, MPI_STATUSES_IGNORE);
}

static void reduce(int bytes)
{
    MPI_Allreduce(outgoing, incoming, bytes / 4, MPI_INT, MPI_BOR, MPI_COMM_WORLD);
}

static double time_repetitions(void (*pattern)(int), int bytes, int repetitions)
{
    double start = MPI_Wtime();
    for (int i = 0; i < repetitions; i++)
        pattern(bytes);
    double seconds = (MPI_Wtime() - start) / repetitions;
    MPI_Allreduce(MPI_IN_PLACE, &seconds, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
    return seconds;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double time_cell(void (*pattern)(int), int bytes)
{
    time_repetitions(pattern, bytes, 2);
    int repetitions = 1 + (int)(CELL_SECONDS / SAMPLES / time_repetitions(pattern, bytes, 4));
    double samples[SAMPLES];
    for (int i = 0; i < SAMPLES; i++)
        samples[i] = time_repetitions(pattern, bytes, repetitions);
    qsort(samples, SAMPLES, sizeof *samples, compare);
    return samples[SAMPLES / 2];
}

int main(int argc, char **argv)
{
    static void (*const patterns[])(int) = {relay, halo, both_ways, reduce};
    static const int sizes[] = {24, 700, 3000, 12000, 25000, 48000, 100000, 400000, MOST_BYTES};
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    memset(outgoing, 1, sizeof outgoing);
    memset(incoming, 1, sizeof incoming);
    double sum = 0;
    int cells = 0;
    for (size_t p = 0; p < sizeof patterns / sizeof *patterns; p++)
        for (size_t s = 0; s < sizeof sizes / sizeof *sizes; s++, cells++)
            sum += log(time_cell(patterns[p], sizes[s]));
    if (rank == 0)
        printf("%.5f\n", exp(sum / cells) * 1e6);
    MPI_Finalize();
    return 0;
}
