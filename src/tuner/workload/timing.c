/* Times each cell in short batches, over several passes, so that a slow spell falls on all cells alike. Batches are
 * sized by time, so a slow link makes fewer repetitions and not a longer launch. */
#include "workload.h"

#include <stdlib.h>
#include <string.h>

#define PLANNED_PASSES 5
#define MAX_PASSES 15
#define MAX_REPETITIONS 100000
#define WARM_UP_MESSAGES 40 /* libraries give a peer its fast path only after some messages */
#define REFERENCE_BYTES 16384
#define REFERENCE_COPIES 32

typedef struct {
    long repetitions;
    double seconds[MAX_PASSES];
    double reference[MAX_PASSES];
} Samples;

static double slowest(double seconds)
{
    double result = 0;
    MPI_Allreduce(&seconds, &result, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
    return result;
}

/* Work that no MPI setting affects, which shows when the machine itself changed speed. */
static double time_reference(void)
{
    static unsigned char block[2][REFERENCE_BYTES];
    void *(*volatile copy)(void *, const void *, size_t) = memcpy;
    double start = MPI_Wtime();
    for (int i = 0; i < REFERENCE_COPIES; i++)
        copy(block[i & 1], block[!(i & 1)], REFERENCE_BYTES);
    return MPI_Wtime() - start;
}

/* Returns the seconds of one repetition on the slowest rank, which every rank then knows. */
static double time_batch(World *world, const Traffic *traffic, long repetitions, int *messages)
{
    double start = MPI_Wtime();
    for (long i = 0; i < repetitions; i++) {
        world->serial++;
        *messages = traffic->pattern->run(world, traffic->bytes);
    }
    return slowest(MPI_Wtime() - start) / (double)repetitions;
}

static long repetitions_for(double slice, double seconds_each)
{
    double repetitions = seconds_each > 0 ? slice / seconds_each : MAX_REPETITIONS;
    return repetitions < 1 ? 1 : repetitions > MAX_REPETITIONS ? MAX_REPETITIONS : (long)repetitions;
}

/* Checks every byte once, which also opens connections and registers buffers before the clock counts. */
static long prepare(World *world, const Traffic *traffic, double slice)
{
    int messages = 0;
    world->thorough = 1;
    double seconds = time_batch(world, traffic, 1, &messages);
    world->thorough = 0;
    if (seconds < slice)
        seconds = time_batch(world, traffic, repetitions_for(slice / 4, seconds), &messages);
    return repetitions_for(slice, seconds);
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* With an even count the lower middle, since noise only ever adds time. */
static double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    return values[(count - 1) / 2];
}

void time_traffic(World *world, const Traffic *traffic, size_t count, double seconds)
{
    if (count == 0)
        return;
    Samples *samples = calloc(count, sizeof *samples);
    if (!samples)
        give_up("error", "out of memory for the samples");
    int messages = 0;
    Traffic warm_up = {pattern_find("ping-pong"), 8};
    time_batch(world, &warm_up, WARM_UP_MESSAGES, &messages);

    double slice = seconds / PLANNED_PASSES / (double)count;
    double spent = 0;
    int passes = 0;
    do {
        for (size_t i = 0; i < count; i++) {
            Samples *cell = &samples[i];
            if (passes == 0)
                cell->repetitions = prepare(world, &traffic[i], slice);
            cell->reference[passes] = slowest(time_reference());
            double each = time_batch(world, &traffic[i], cell->repetitions, &messages);
            spent += each * (double)cell->repetitions;
            cell->seconds[passes] = each / messages;
            cell->repetitions = repetitions_for(slice, each);
            if (i % 8 == 0)
                report(world, "alive");
        }
        passes++;
    } while (passes < MAX_PASSES && spent + spent / passes / 2 < seconds);

    for (size_t i = 0; i < count; i++)
        report(world, "cell %s %zu %.6g %.6g", traffic[i].pattern->name, traffic[i].bytes,
               median(samples[i].seconds, passes), median(samples[i].reference, passes));
    free(samples);
}
