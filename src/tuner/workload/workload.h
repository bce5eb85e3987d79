/* The MPI program that trials launch. It is plain C and MPI-2, compiled on site by each library's own mpicc.
 * Rank 0 reports in lines that begin with REPORT. */
#ifndef WORKLOAD_H
#define WORKLOAD_H

#include <mpi.h>
#include <stddef.h>
#include <stdint.h>

#define REPORT "@ibtune"
#define MAX_MESSAGE_BYTES ((size_t)4 << 20)

enum { TAG_DATA = 1, TAG_SIGNAL, TAG_FIRST_THREAD };

typedef struct {
    int rank;
    int size;
    int partner; /* on another node if there is one; MPI_PROC_NULL for the odd rank out */
    int partner_of_first;
    int leads; /* this rank speaks first in its pair */
    unsigned char *outgoing;
    unsigned char *incoming;
    uint64_t serial; /* of the current repetition; the same on every rank */
    int thorough;    /* fill and check every byte, not only both ends of a message */
    double sent_bytes;
} World;

typedef struct {
    const char *name;
    /* One repetition. Returns how many messages, one after another, its time stands for. */
    int (*run)(World *world, size_t bytes);
} Pattern;

typedef struct {
    const Pattern *pattern;
    size_t bytes;
} Traffic;

void report(const World *world, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Reports from any rank, and ends the job. */
void give_up(const char *kind, const char *what) __attribute__((noreturn));

/* payload.c */
unsigned char *buffer_map(size_t bytes);
void buffer_unmap(unsigned char *buffer, size_t bytes);
void payload_write(World *world, unsigned char *buffer, size_t bytes, int slot);
void payload_check(const World *world, const unsigned char *buffer, size_t bytes, int slot, int sender);

/* patterns.c */
const Pattern *pattern_find(const char *name);

/* reference.c; the time is that of rank 0 */
void reference_prepare(const World *world);
double reference_time(const World *world);

/* timing.c */
void time_traffic(World *world, const Traffic *traffic, size_t count, double seconds);

/* buffering.c */
size_t find_buffered_bytes(const World *world, size_t known);
int is_buffered(const World *world, size_t bytes);

/* features.c */
void run_features(World *world);
void run_threads(World *world, int provided);

/* evidence.c */
void report_evidence(const World *world);

#endif
