#include "tuner/engine/buffers.h"
#include "tuner/engine/memory.h"

static struct ibv_mr *pin(void *pd, void *start, size_t bytes, GError **error)
{
    return memory_register(pd, start, bytes, error);
}

static void unpin(void *pd G_GNUC_UNUSED, struct ibv_mr *region)
{
    ibv_dereg_mr(region);
}

Buffers *buffers_new(struct ibv_pd *pd, size_t count, size_t bytes, bool fresh, int64_t cache_limit, GError **error)
{
    g_autoptr(Buffers) buffers = g_new(Buffers, 1);
    *buffers = (Buffers){
        .starts = g_new0(char *, count),
        .count = count,
        .bytes = bytes,
        .fresh = fresh,
        .cache = reg_cache_new((Registrar){pin, unpin, pd}, cache_limit),
    };
    for (size_t i = 0; i < count; i++)
        if (!(buffers->starts[i] = memory_map(bytes, error)))
            return NULL;
    return g_steal_pointer(&buffers);
}

void buffers_free(Buffers *buffers)
{
    if (!buffers)
        return;
    reg_cache_free(buffers->cache);
    for (size_t i = 0; i < buffers->count; i++)
        memory_unmap(buffers->starts[i], buffers->bytes);
    g_free(buffers->starts);
    g_free(buffers);
}

bool buffers_warm_cache(Buffers *buffers, GError **error)
{
    for (size_t i = 0; i < buffers->count; i++) {
        const struct ibv_mr *region = reg_cache_acquire(buffers->cache, buffers->starts[i], buffers->bytes, error);
        if (!region)
            return false;
        reg_cache_release(buffers->cache, region);
    }
    return true;
}

char *buffers_next(Buffers *buffers, GError **error)
{
    char **start = &buffers->starts[buffers->next];
    buffers->next = (buffers->next + 1) % buffers->count;
    if (buffers->fresh) {
        reg_cache_forget(buffers->cache, *start, buffers->bytes);
        memory_unmap(*start, buffers->bytes);
        *start = memory_map(buffers->bytes, error);
    }
    return *start;
}
