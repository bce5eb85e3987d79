/* A registration cache: keeps registrations after use, and drops the least recently used when over its limit. */
#pragma once

#include "model/base.h"
#include <infiniband/verbs.h>

typedef struct {
    struct ibv_mr *(*pin)(void *context, void *start, size_t bytes, GError **error);
    void (*unpin)(void *context, struct ibv_mr *region);
    void *context;
} Registrar;

typedef struct RegCache RegCache;

/* A limit of 0 keeps nothing; it may be UNLIMITED. Registrations in use stay, even above the limit. */
RegCache *reg_cache_new(Registrar registrar, int64_t limit);
void reg_cache_free(RegCache *cache);

/* A registration that covers the range, borrowed until it is released. If the registrar refuses, idle ones are
 * dropped until it agrees. */
const struct ibv_mr *reg_cache_acquire(RegCache *cache, void *start, size_t bytes, GError **error);
void reg_cache_release(RegCache *cache, const struct ibv_mr *region);
/* Before the range is unmapped: a later mapping at that address has other pages. None of it may be in use. */
void reg_cache_forget(RegCache *cache, const void *start, size_t bytes);
