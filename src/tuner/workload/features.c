/* Parts of MPI that the timed traffic does not touch, and that a setting can break all the same. */
#include "workload.h"

#include <pthread.h>

#define FEATURE_BYTES ((size_t)256 << 10)
#define THREADS 2
#define THREAD_ROUNDS 8

static void run_allreduce(const World *world)
{
    int *in = (void *)world->outgoing;
    int *out = (void *)world->incoming;
    int count = (int)(FEATURE_BYTES / sizeof *in);
    for (int i = 0; i < count; i++)
        in[i] = i + world->rank;
    MPI_Allreduce(in, out, count, MPI_INT, MPI_MAX, MPI_COMM_WORLD);
    for (int i = 0; i < count; i++)
        if (out[i] != i + world->size - 1)
            give_up("corrupt", "the result of MPI_Allreduce");
}

static void run_alltoall(World *world)
{
    size_t bytes = FEATURE_BYTES / (size_t)world->size / 8 * 8;
    bytes = bytes ? bytes : 8;
    unsigned char *out = buffer_map(bytes * (size_t)world->size);
    unsigned char *in = buffer_map(bytes * (size_t)world->size);
    for (int peer = 0; peer < world->size; peer++)
        payload_write(world, out + (size_t)peer * bytes, bytes, peer % 256);
    MPI_Alltoall(out, (int)bytes, MPI_BYTE, in, (int)bytes, MPI_BYTE, MPI_COMM_WORLD);
    for (int peer = 0; peer < world->size; peer++)
        payload_check(world, in + (size_t)peer * bytes, bytes, world->rank % 256, peer);
    buffer_unmap(out, bytes * (size_t)world->size);
    buffer_unmap(in, bytes * (size_t)world->size);
}

static void run_one_sided(World *world)
{
    int next = (world->rank + 1) % world->size;
    int previous = (world->rank + world->size - 1) % world->size;
    unsigned char *fetched = world->outgoing + FEATURE_BYTES;
    MPI_Win window;
    MPI_Win_create(world->incoming, (MPI_Aint)FEATURE_BYTES, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &window);
    payload_write(world, world->outgoing, FEATURE_BYTES, 1);
    MPI_Win_fence(0, window);
    MPI_Put(world->outgoing, (int)FEATURE_BYTES, MPI_BYTE, next, 0, (int)FEATURE_BYTES, MPI_BYTE, window);
    MPI_Win_fence(MPI_MODE_NOSUCCEED, window);
    payload_check(world, world->incoming, FEATURE_BYTES, 1, previous);
    MPI_Win_lock(MPI_LOCK_SHARED, next, 0, window);
    MPI_Get(fetched, (int)FEATURE_BYTES, MPI_BYTE, next, 0, (int)FEATURE_BYTES, MPI_BYTE, window);
    MPI_Win_unlock(next, window);
    payload_check(world, fetched, FEATURE_BYTES, 1, world->rank);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Win_free(&window);
}

void run_features(World *world)
{
    world->thorough = 1;
    world->serial++;
    report(world, "trying allreduce");
    run_allreduce(world);
    report(world, "trying alltoall");
    run_alltoall(world);
    report(world, "trying one-sided calls");
    run_one_sided(world);
}

typedef struct {
    World world;
    int tag;
} Thread;

static void *exchange_in_thread(void *data)
{
    Thread *thread = data;
    World *world = &thread->world;
    for (size_t round = 0; round < THREAD_ROUNDS && world->partner != MPI_PROC_NULL; round++) {
        size_t bytes = FEATURE_BYTES >> (2 * round);
        world->serial++;
        payload_write(world, world->outgoing, bytes, thread->tag);
        MPI_Sendrecv(world->outgoing, (int)bytes, MPI_BYTE, world->partner, thread->tag, world->incoming, (int)bytes,
                     MPI_BYTE, world->partner, thread->tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        payload_check(world, world->incoming, bytes, thread->tag, world->partner);
    }
    return NULL;
}

void run_threads(World *world, int provided)
{
    report(world, "trying MPI_THREAD_MULTIPLE");
    if (provided < MPI_THREAD_MULTIPLE)
        give_up("error", "MPI_THREAD_MULTIPLE is not provided");
    Thread threads[THREADS];
    pthread_t ids[THREADS];
    for (int i = 0; i < THREADS; i++) {
        threads[i] = (Thread){*world, TAG_FIRST_THREAD + i};
        threads[i].world.thorough = 1;
        threads[i].world.outgoing += (size_t)i * FEATURE_BYTES;
        threads[i].world.incoming += (size_t)i * FEATURE_BYTES;
        if (pthread_create(&ids[i], NULL, exchange_in_thread, &threads[i]) != 0)
            give_up("error", "cannot start a thread");
    }
    for (int i = 0; i < THREADS; i++)
        pthread_join(ids[i], NULL);
    MPI_Barrier(MPI_COMM_WORLD);
}
