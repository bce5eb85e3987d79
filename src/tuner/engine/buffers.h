/* An application's buffers, used in turn, with the cache that registers them. */
#pragma once

#include "tuner/engine/reg_cache.h"

typedef struct {
    char **starts;
    size_t count;
    size_t bytes; /* of each */
    size_t next;
    bool fresh; /* each is unmapped and mapped again before every use */
    RegCache *cache;
} Buffers;

Buffers *buffers_new(struct ibv_pd *pd, size_t count, size_t bytes, bool fresh, int64_t cache_limit, GError **error);
void buffers_free(Buffers *buffers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Buffers, buffers_free)

/* Leaves the cache as a pass over all the buffers would, without the time that their messages take. */
bool buffers_warm_cache(Buffers *buffers, GError **error);
/* Borrowed. */
char *buffers_next(Buffers *buffers, GError **error);
