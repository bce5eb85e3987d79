/* Finds the largest blocking send that completes before its receive is posted. Programs rely on that, rightly or not,
 * and deadlock if it shrinks. */
#include "workload.h"

/* The receiver waits this many times as long as an ordinary transfer takes, and no less than the floor. */
#define SEARCH_PATIENCE 10
#define SEARCH_FLOOR_SECONDS 0.01
#define CHECK_PATIENCE 200
#define CHECK_FLOOR_SECONDS 0.5

static void send_then_tell(const World *world, size_t bytes)
{
    MPI_Send(world->outgoing, (int)bytes, MPI_BYTE, world->partner, TAG_DATA, MPI_COMM_WORLD);
    MPI_Send(NULL, 0, MPI_BYTE, world->partner, TAG_SIGNAL, MPI_COMM_WORLD);
}

static int told_before_receiving(const World *world, size_t bytes, double patience)
{
    int told = 0;
    for (double end = MPI_Wtime() + patience; !told && MPI_Wtime() < end;)
        MPI_Iprobe(world->partner, TAG_SIGNAL, MPI_COMM_WORLD, &told, MPI_STATUS_IGNORE);
    MPI_Recv(world->incoming, (int)bytes, MPI_BYTE, world->partner, TAG_DATA, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Recv(NULL, 0, MPI_BYTE, world->partner, TAG_SIGNAL, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return told;
}

/* Only the pair of rank 0 takes part; every rank learns the answer. */
static int completes_early(const World *world, size_t bytes, double factor, double floor_seconds)
{
    int receiver = world->partner_of_first;
    int early = 0;
    MPI_Barrier(MPI_COMM_WORLD);
    if (world->rank == 0) {
        send_then_tell(world, bytes);
        send_then_tell(world, bytes);
    } else if (world->rank == receiver) {
        double start = MPI_Wtime();
        told_before_receiving(world, bytes, 0);
        early = told_before_receiving(world, bytes, floor_seconds + factor * (MPI_Wtime() - start));
    }
    MPI_Bcast(&early, 1, MPI_INT, receiver, MPI_COMM_WORLD);
    return early;
}

int is_buffered(const World *world, size_t bytes)
{
    return bytes <= MAX_MESSAGE_BYTES && completes_early(world, bytes, CHECK_PATIENCE, CHECK_FLOOR_SECONDS);
}

/* A pause of the machine can only hide a send that completes, so the first size that seems not to is tried twice. */
size_t find_buffered_bytes(const World *world, size_t known)
{
    size_t good = known;
    size_t bad = known + 8;
    while (bad <= MAX_MESSAGE_BYTES && (completes_early(world, bad, SEARCH_PATIENCE, SEARCH_FLOOR_SECONDS) ||
                                        completes_early(world, bad, SEARCH_PATIENCE, 2 * SEARCH_FLOOR_SECONDS))) {
        good = bad;
        bad *= 2;
    }
    if (bad > MAX_MESSAGE_BYTES) /* the buffers end there */
        bad = MAX_MESSAGE_BYTES + 8;
    while (bad - good > 8) {
        size_t middle = (good + bad) / 16 * 8;
        if (completes_early(world, middle, SEARCH_PATIENCE, SEARCH_FLOOR_SECONDS))
            good = middle;
        else
            bad = middle;
        report(world, "alive");
    }
    return good;
}
