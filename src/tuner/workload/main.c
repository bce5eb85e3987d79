/* workload [seconds=S] [buffered=BYTES] [find-buffered] [features] [threads] [PATTERN:BYTES]... */
#include "placement.h"
#include "workload.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_TRAFFIC 256

typedef struct {
    double seconds;
    size_t buffered;
    int find_buffered;
    int features;
    int threads;
    Traffic traffic[MAX_TRAFFIC];
    size_t traffic_count;
} Request;

void report(const World *world, const char *format, ...)
{
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (world->rank == 0) {
        printf(REPORT " %s\n", line);
        fflush(stdout);
    }
}

void give_up(const char *kind, const char *what)
{
    printf(REPORT " %s %s\n", kind, what);
    fflush(stdout);
    MPI_Abort(MPI_COMM_WORLD, 3);
    exit(3);
}

static int read_traffic(char *word, Request *request)
{
    char *colon = strchr(word, ':');
    if (!colon || request->traffic_count == MAX_TRAFFIC)
        return 0;
    *colon = '\0';
    Traffic traffic = {pattern_find(word), strtoul(colon + 1, NULL, 10)};
    *colon = ':';
    request->traffic[request->traffic_count++] = traffic;
    return traffic.pattern && traffic.bytes > 0 && traffic.bytes % 8 == 0 && traffic.bytes <= MAX_MESSAGE_BYTES;
}

static int read_word(char *word, Request *request)
{
    if (strncmp(word, "seconds=", 8) == 0)
        request->seconds = strtod(word + 8, NULL);
    else if (strncmp(word, "buffered=", 9) == 0)
        request->buffered = strtoul(word + 9, NULL, 10);
    else if (strcmp(word, "find-buffered") == 0)
        request->find_buffered = 1;
    else if (strcmp(word, "features") == 0)
        request->features = 1;
    else if (strcmp(word, "threads") == 0)
        request->threads = 1;
    else
        return read_traffic(word, request);
    return 1;
}

/* A site may have its launcher deal the ranks round the nodes, so their numbers do not tell where they are. */
static void find_partner(World *world)
{
    char name[MPI_MAX_PROCESSOR_NAME + 1] = "";
    int length = 0;
    MPI_Get_processor_name(name, &length);
    Seat own = {node_number(name), world->rank};
    Seat *seats = calloc((size_t)world->size, sizeof *seats);
    if (!seats)
        give_up("error", "out of memory for the list of ranks");
    MPI_Allgather(&own, sizeof own, MPI_BYTE, seats, sizeof own, MPI_BYTE, MPI_COMM_WORLD);
    seats_by_node(seats, world->size);
    int half = world->size / 2;
    int place = 0;
    while (seats[place].rank != world->rank)
        place++;
    world->leads = place < half;
    world->partner = place == 2 * half ? MPI_PROC_NULL : seats[world->leads ? place + half : place - half].rank;
    world->partner_of_first = seats[half].rank;
    free(seats);
}

static World join_world(void)
{
    World world = {0};
    MPI_Comm_rank(MPI_COMM_WORLD, &world.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &world.size);
    if (world.size < 2)
        give_up("error", "each rank started alone: the launcher does not belong to this library");
    find_partner(&world);
    world.outgoing = buffer_map(MAX_MESSAGE_BYTES);
    world.incoming = buffer_map(MAX_MESSAGE_BYTES);
    return world;
}

static void report_buffering(const World *world, const Request *request)
{
    size_t bytes = request->buffered && is_buffered(world, request->buffered) ? request->buffered : 0;
    report(world, "buffered %zu", request->find_buffered ? find_buffered_bytes(world, bytes) : bytes);
}

int main(int argc, char **argv)
{
    static Request request;
    for (int i = 1; i < argc; i++)
        if (!read_word(argv[i], &request)) {
            fprintf(stderr, "%s: cannot use '%s'\n", argv[0], argv[i]);
            return 2;
        }

    int provided = MPI_THREAD_SINGLE;
    if (request.threads)
        MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &provided);
    else
        MPI_Init(&argc, &argv);
    World world = join_world();
    report(&world, "started %d", world.size);

    time_traffic(&world, request.traffic, request.traffic_count, request.seconds);
    if (request.buffered || request.find_buffered)
        report_buffering(&world, &request);
    report_evidence(&world);
    if (request.threads)
        run_threads(&world, provided);
    if (request.features)
        run_features(&world);
    report(&world, "done");
    MPI_Finalize();
    return 0;
}
