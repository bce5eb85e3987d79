#include "tuner/engine/arena.h"
#include "tuner/engine/memory.h"

char *arena_take(Arena *arena, size_t bytes, GError **error)
{
    if (bytes <= arena->bytes)
        return arena->start;
    char *start = arena->start ? memory_grow(arena->start, arena->bytes, bytes, error) : memory_map(bytes, error);
    if (start)
        *arena = (Arena){start, bytes};
    return start;
}

void arena_clear(Arena *arena)
{
    memory_unmap(arena->start, arena->bytes);
    *arena = (Arena){0};
}
