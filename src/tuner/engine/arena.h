/* Memory that one channel after another uses, because fresh pages cost more than all else in setting one up. */
#pragma once

#include "model/base.h"

typedef struct {
    char *start;
    size_t bytes;
} Arena;

/* At least this much, with whatever the last user left in it. It may move, so none of it may still be registered. */
char *arena_take(Arena *arena, size_t bytes, GError **error);
void arena_clear(Arena *arena);
