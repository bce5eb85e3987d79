/* The kinds of traffic. Each is there because ping-pong alone hides something. */
#include "workload.h"

#include <string.h>

#define MAX_WINDOW 32
#define WINDOW_BYTES ((size_t)1 << 20)

static int window_for(size_t bytes)
{
    size_t window = WINDOW_BYTES / bytes;
    return window > MAX_WINDOW ? MAX_WINDOW : window < 1 ? 1 : (int)window;
}

static void send_one(World *world, unsigned char *buffer, size_t bytes, int slot, int to)
{
    payload_write(world, buffer, bytes, slot);
    MPI_Send(buffer, (int)bytes, MPI_BYTE, to, TAG_DATA, MPI_COMM_WORLD);
}

static void receive_one(const World *world, unsigned char *buffer, size_t bytes, int slot, int from)
{
    MPI_Recv(buffer, (int)bytes, MPI_BYTE, from, TAG_DATA, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    payload_check(world, buffer, bytes, slot, from);
}

static void start_sends(World *world, size_t bytes, int window, MPI_Request *requests)
{
    for (int slot = 0; slot < window; slot++) {
        unsigned char *buffer = world->outgoing + (size_t)slot * bytes;
        payload_write(world, buffer, bytes, slot);
        MPI_Isend(buffer, (int)bytes, MPI_BYTE, world->partner, TAG_DATA, MPI_COMM_WORLD, &requests[slot]);
    }
}

static void start_receives(const World *world, size_t bytes, int window, MPI_Request *requests)
{
    for (int slot = 0; slot < window; slot++)
        MPI_Irecv(world->incoming + (size_t)slot * bytes, (int)bytes, MPI_BYTE, world->partner, TAG_DATA,
                  MPI_COMM_WORLD, &requests[slot]);
}

static void send_signal(int to)
{
    MPI_Send(NULL, 0, MPI_BYTE, to, TAG_SIGNAL, MPI_COMM_WORLD);
}

static void await_signal(int from)
{
    MPI_Recv(NULL, 0, MPI_BYTE, from, TAG_SIGNAL, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static int bounce(World *world, unsigned char *outgoing, unsigned char *incoming, size_t bytes)
{
    if (world->partner == MPI_PROC_NULL)
        return 2;
    if (world->leads)
        send_one(world, outgoing, bytes, 0, world->partner);
    receive_one(world, incoming, bytes, 0, world->partner);
    if (!world->leads)
        send_one(world, outgoing, bytes, 0, world->partner);
    return 2;
}

static int ping_pong(World *world, size_t bytes)
{
    return bounce(world, world->outgoing, world->incoming, bytes);
}

/* A new mapping each time misses every registration cache. */
static int fresh_ping_pong(World *world, size_t bytes)
{
    unsigned char *buffer = buffer_map(bytes);
    memset(buffer, 1, bytes);
    int messages = bounce(world, buffer, buffer, bytes);
    buffer_unmap(buffer, bytes);
    return messages;
}

static int exchange(World *world, size_t bytes)
{
    if (world->partner == MPI_PROC_NULL)
        return 1;
    MPI_Request requests[2];
    start_receives(world, bytes, 1, &requests[0]);
    start_sends(world, bytes, 1, &requests[1]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    payload_check(world, world->incoming, bytes, 0, world->partner);
    return 1;
}

/* A late receiver posts nothing until the whole window has been sent, so every message arrives unexpected. */
static int send_window(World *world, size_t bytes, int receiver_is_late)
{
    MPI_Request requests[MAX_WINDOW];
    int window = window_for(bytes);
    if (world->partner == MPI_PROC_NULL)
        return window;
    if (world->leads) {
        start_sends(world, bytes, window, requests);
        if (receiver_is_late)
            send_signal(world->partner);
        MPI_Waitall(window, requests, MPI_STATUSES_IGNORE);
        await_signal(world->partner);
        return window;
    }
    if (receiver_is_late)
        await_signal(world->partner);
    start_receives(world, bytes, window, requests);
    MPI_Waitall(window, requests, MPI_STATUSES_IGNORE);
    for (int slot = 0; slot < window; slot++)
        payload_check(world, world->incoming + (size_t)slot * bytes, bytes, slot, world->partner);
    send_signal(world->partner);
    return window;
}

static int stream(World *world, size_t bytes)
{
    return send_window(world, bytes, 0);
}

static int late_receiver(World *world, size_t bytes)
{
    return send_window(world, bytes, 1);
}

/* Bursts of blocking sends from every rank drain the queues of rank 0. The senders are capped, so that a repetition
 * in a large job stays short. */
static int many_to_one(World *world, size_t bytes)
{
    int senders = world->size - 1 < MAX_WINDOW ? world->size - 1 : MAX_WINDOW;
    int first_sender = world->size - senders;
    int burst = window_for(bytes * 4);
    if (world->rank == 0) {
        for (int slot = 0; slot < burst; slot++)
            for (int sender = first_sender; sender < world->size; sender++)
                receive_one(world, world->incoming, bytes, slot, sender);
        for (int sender = first_sender; sender < world->size; sender++)
            send_signal(sender);
    } else if (world->rank >= first_sender) {
        for (int slot = 0; slot < burst; slot++)
            send_one(world, world->outgoing, bytes, slot, 0);
        await_signal(0);
    }
    return burst * senders;
}

const Pattern *pattern_find(const char *name)
{
    static const Pattern patterns[] = {
        {"ping-pong", ping_pong},         {"exchange", exchange},       {"stream", stream},
        {"late-receiver", late_receiver}, {"many-to-one", many_to_one}, {"fresh-buffers", fresh_ping_pong},
    };
    for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++)
        if (strcmp(patterns[i].name, name) == 0)
            return &patterns[i];
    return NULL;
}
