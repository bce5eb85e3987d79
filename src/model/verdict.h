/* What a sweep says to choose. Computed from the points alone, so a stored sweep gives the same verdict. */
#pragma once

#include "model/sweep.h"

/* A number is UNKNOWN where its dimension was not measured, and UNLIMITED where no limit was better than none.
 * It is 0 where copying never wins, where no cache is needed, or where no read, or no write, worked. */
typedef struct {
    GPtrArray *queue_specs; /* of char *: those that worked, best first; within the noise, less pinned memory wins */
    int64_t eager_bytes;    /* the largest size at which copying beats rendezvous, over reused and fresh buffers */
    int64_t cache_bytes;    /* the least registration cache that loses no speed */
    int64_t read_bytes;     /* the largest RDMA read to post: larger ones fail or are slower */
    int64_t write_bytes;
    int64_t write_is_faster; /* 1 if large transfers are clearly faster, or only work, as writes; else 0 */
} Verdict;

Verdict *verdict_from_sweep(const Sweep *sweep);
void verdict_free(Verdict *verdict);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Verdict, verdict_free)
