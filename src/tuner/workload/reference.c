/* Work that no MPI setting affects, timed beside each cell to show when the machine itself changed speed.
 *
 * Within a node, what changes most is the distance between two cores, as when a hypervisor moves them. So there the
 * pair of rank 0 bounces a counter through memory of its own. Between nodes it is a copy. */
#include "workload.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define BOUNCES 64
#define BOUNCE_SECONDS 1e-4 /* the most to spend, since the two may share a core */
#define STOP 1              /* added to the counter, which is otherwise even */
#define COPY_BYTES 16384
#define COPIES 16

typedef struct {
    volatile unsigned long served;
    char apart[256];
    volatile unsigned long returned;
} Court;

static Court *court;

static Court *map_court(const char *path, int flags)
{
    int descriptor = open(path, O_RDWR | flags, 0600);
    if (descriptor < 0)
        return NULL;
    void *memory = ftruncate(descriptor, sizeof(Court)) == 0
                       ? mmap(NULL, sizeof(Court), PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0)
                       : MAP_FAILED;
    close(descriptor);
    return memory == MAP_FAILED ? NULL : memory;
}

/* Both get the court, or neither: a partner on another node does not find the file, and one that rank 0 could not map
 * is not named. */
void reference_prepare(const World *world)
{
    char path[96] = "";
    int shared = 0;
    if (world->rank == 0) {
        snprintf(path, sizeof path, "/dev/shm/ibtune-%ld-%.6f", (long)getpid(), MPI_Wtime());
        court = map_court(path, O_CREAT | O_EXCL);
        MPI_Send(path, court ? (int)sizeof path : 0, MPI_CHAR, world->partner, TAG_DATA, MPI_COMM_WORLD);
        MPI_Recv(&shared, 1, MPI_INT, world->partner, TAG_SIGNAL, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        unlink(path);
        court = shared ? court : NULL;
    } else if (world->partner == 0) {
        MPI_Recv(path, sizeof path, MPI_CHAR, 0, TAG_DATA, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        court = map_court(path, 0);
        shared = court != NULL;
        MPI_Send(&shared, 1, MPI_INT, 0, TAG_SIGNAL, MPI_COMM_WORLD);
    }
}

static void serve(unsigned long stop)
{
    unsigned long counter = (court->served | STOP) + 1 + stop;
    court->served = counter;
    while (court->returned != counter)
        continue;
}

static double time_bounces(void)
{
    serve(0);
    double start = MPI_Wtime();
    int bounces = 0;
    do
        serve(0);
    while (++bounces < BOUNCES && (bounces % 8 != 1 || MPI_Wtime() - start < BOUNCE_SECONDS));
    double seconds = (MPI_Wtime() - start) / bounces;
    serve(STOP);
    return seconds;
}

static void return_bounces(void)
{
    unsigned long counter = court->returned;
    do {
        while (court->served == counter)
            continue;
        counter = court->served;
        court->returned = counter;
    } while (!(counter & STOP));
}

static double time_copies(void)
{
    static unsigned char block[2][COPY_BYTES];
    void *(*volatile copy)(void *, const void *, size_t) = memcpy;
    double start = MPI_Wtime();
    for (int i = 0; i < COPIES; i++)
        copy(block[i & 1], block[!(i & 1)], COPY_BYTES);
    return MPI_Wtime() - start;
}

double reference_time(const World *world)
{
    if (world->rank == 0)
        return court ? time_bounces() : time_copies();
    if (court)
        return_bounces();
    return 0;
}
