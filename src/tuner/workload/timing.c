/* Times each cell in many short samples, over several passes, so that a stall spoils few samples and a slow spell falls
 * on all cells alike. Cells are sized by time, so a slow link makes fewer repetitions and not a longer launch. */
#include "workload.h"

#include <stdlib.h>

#define PASSES 5
#define SAMPLES_PER_PASS 8
#define LEAST_SAMPLES 3 /* unless they take more than */
#define MOST_OVERRUN 3  /* times the cell's share */
#define MAX_REPETITIONS 1000000
#define WARM_UP_MESSAGES 40 /* libraries give a peer its fast path only after some messages */

typedef struct {
    double each; /* the latest estimate of one repetition */
    double spent;
    int count;
    int passes;
    double seconds[PASSES * SAMPLES_PER_PASS];
    double reference[PASSES];
} Samples;

static double slowest(double seconds)
{
    double result = 0;
    MPI_Allreduce(&seconds, &result, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
    return result;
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

/* This rank's seconds for one message. */
static double time_sample(World *world, const Traffic *traffic, long repetitions)
{
    int messages = 1;
    double start = MPI_Wtime();
    for (long i = 0; i < repetitions; i++) {
        world->serial++;
        messages = traffic->pattern->run(world, traffic->bytes);
    }
    return (MPI_Wtime() - start) / (double)repetitions / messages;
}

/* The slowest rank's seconds for one repetition, which every rank then knows. */
static double rehearse(World *world, const Traffic *traffic, long repetitions)
{
    double start = MPI_Wtime();
    time_sample(world, traffic, repetitions);
    return slowest(MPI_Wtime() - start) / (double)repetitions;
}

static long repetitions_for(double seconds, double each)
{
    double repetitions = each > 0 ? seconds / each : MAX_REPETITIONS;
    return repetitions < 1 ? 1 : repetitions > MAX_REPETITIONS ? MAX_REPETITIONS : (long)repetitions;
}

/* Checks every byte once, which also opens connections and registers buffers before the clock counts. */
static double prepare(World *world, const Traffic *traffic, double slice)
{
    world->thorough = 1;
    double each = rehearse(world, traffic, 1);
    world->thorough = 0;
    return each < slice / 8 ? rehearse(world, traffic, repetitions_for(slice / 4, each)) : each;
}

/* Every rank decides from the same figures, so all do the same. */
static void time_pass(World *world, const Traffic *traffic, Samples *cell, double share)
{
    if (cell->passes == 0)
        cell->each = prepare(world, traffic, share / PASSES);
    else if (cell->spent >= (cell->count < LEAST_SAMPLES ? MOST_OVERRUN * share : share))
        return;
    long repetitions = repetitions_for(share / PASSES, cell->each);
    long samples = repetitions < SAMPLES_PER_PASS ? repetitions : SAMPLES_PER_PASS;
    repetitions /= samples;
    cell->reference[cell->passes++] = reference_time(world);
    double start = MPI_Wtime();
    for (long i = 0; i < samples; i++)
        cell->seconds[cell->count++] = time_sample(world, traffic, repetitions);
    double seconds = slowest(MPI_Wtime() - start);
    cell->spent += seconds;
    cell->each = seconds / (double)(samples * repetitions);
}

void time_traffic(World *world, const Traffic *traffic, size_t count, double seconds)
{
    if (count == 0)
        return;
    Samples *cells = calloc(count, sizeof *cells);
    if (!cells)
        give_up("error", "out of memory for the samples");
    Traffic warm_up = {pattern_find("ping-pong"), 8};
    rehearse(world, &warm_up, WARM_UP_MESSAGES);
    reference_prepare(world);
    for (int pass = 0; pass < PASSES; pass++)
        for (size_t i = 0; i < count; i++) {
            time_pass(world, &traffic[i], &cells[i], seconds / (double)count);
            if (i % 16 == 0)
                report(world, "alive");
        }
    /* Rank 0 leads its pair and is the one that many send to, so its times are those of whole round trips. */
    for (size_t i = 0; i < count; i++)
        report(world, "cell %s %zu %.6g %.6g", traffic[i].pattern->name, traffic[i].bytes,
               median(cells[i].seconds, cells[i].count), median(cells[i].reference, cells[i].passes));
    free(cells);
}
