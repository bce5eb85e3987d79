/* A small map from text to text that keeps its order. */
#pragma once

#include "model/base.h"
#include <jansson.h>

typedef struct {
    char *name;
    char *value;
} TextPair;

typedef GPtrArray TextMap; /* of TextPair */

TextMap *text_map_new(void);
TextMap *text_map_copy(const TextMap *map);
void text_map_free(TextMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TextMap, text_map_free)

const char *text_map_get(const TextMap *map, const char *name);
void text_map_set(TextMap *map, const char *name, const char *value);
void text_map_set_all(TextMap *map, const TextMap *from);
void text_map_remove(TextMap *map, const char *name);

/* In any order. */
bool text_map_equal(const TextMap *a, const TextMap *b);
/* "a=1 b=2", sorted by name, so that equal maps give equal text. */
char *text_map_describe(const TextMap *map);

json_t *text_map_to_json(const TextMap *map);
TextMap *text_map_from_json(json_t *object);
