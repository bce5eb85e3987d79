#include "tuner/engine/reg_cache.h"

#include <sys/queue.h>

typedef struct Entry {
    TAILQ_ENTRY(Entry) link;
    struct ibv_mr *region;
    int users;
} Entry;

struct RegCache {
    TAILQ_HEAD(Entries, Entry) entries; /* the most recently used first; a sweep has a few dozen */
    Registrar registrar;
    int64_t limit;
    int64_t bytes;
};

RegCache *reg_cache_new(Registrar registrar, int64_t limit)
{
    RegCache *cache = g_new(RegCache, 1);
    *cache = (RegCache){.registrar = registrar, .limit = limit};
    TAILQ_INIT(&cache->entries);
    return cache;
}

static void drop(RegCache *cache, Entry *entry)
{
    TAILQ_REMOVE(&cache->entries, entry, link);
    cache->bytes -= (int64_t)entry->region->length;
    cache->registrar.unpin(cache->registrar.context, entry->region);
    g_free(entry);
}

static bool drop_oldest_idle(RegCache *cache)
{
    Entry *entry = TAILQ_LAST(&cache->entries, Entries);
    while (entry && entry->users > 0)
        entry = TAILQ_PREV(entry, Entries, link);
    if (!entry)
        return false;
    drop(cache, entry);
    return true;
}

static void shrink_to(RegCache *cache, int64_t bytes)
{
    while (cache->bytes > bytes && drop_oldest_idle(cache))
        ;
}

static uintptr_t start_of(const Entry *entry)
{
    return (uintptr_t)entry->region->addr;
}

static uintptr_t end_of(const Entry *entry)
{
    return start_of(entry) + entry->region->length;
}

static Entry *register_range(RegCache *cache, void *start, size_t bytes, GError **error)
{
    shrink_to(cache, cache->limit - (int64_t)bytes);
    struct ibv_mr *region = NULL;
    while (!(region = cache->registrar.pin(cache->registrar.context, start, bytes, error))) {
        if (!drop_oldest_idle(cache))
            return NULL;
        g_clear_error(error);
    }
    Entry *entry = g_new0(Entry, 1);
    entry->region = region;
    cache->bytes += (int64_t)region->length;
    return entry;
}

const struct ibv_mr *reg_cache_acquire(RegCache *cache, void *start, size_t bytes, GError **error)
{
    Entry *entry = TAILQ_FIRST(&cache->entries);
    while (entry && (start_of(entry) > (uintptr_t)start || end_of(entry) < (uintptr_t)start + bytes))
        entry = TAILQ_NEXT(entry, link);
    if (entry)
        TAILQ_REMOVE(&cache->entries, entry, link);
    else if (!(entry = register_range(cache, start, bytes, error)))
        return NULL;
    TAILQ_INSERT_HEAD(&cache->entries, entry, link);
    entry->users++;
    return entry->region;
}

void reg_cache_release(RegCache *cache, const struct ibv_mr *region)
{
    Entry *entry = TAILQ_FIRST(&cache->entries);
    while (entry->region != region)
        entry = TAILQ_NEXT(entry, link);
    entry->users--;
    shrink_to(cache, cache->limit);
}

static void drop_overlapping(RegCache *cache, uintptr_t start, uintptr_t end)
{
    for (Entry *entry = TAILQ_FIRST(&cache->entries), *next = NULL; entry; entry = next) {
        next = TAILQ_NEXT(entry, link);
        if (start_of(entry) < end && start < end_of(entry))
            drop(cache, entry);
    }
}

void reg_cache_forget(RegCache *cache, const void *start, size_t bytes)
{
    drop_overlapping(cache, (uintptr_t)start, (uintptr_t)start + bytes);
}

void reg_cache_free(RegCache *cache)
{
    if (!cache)
        return;
    drop_overlapping(cache, 0, UINTPTR_MAX);
    g_free(cache);
}
