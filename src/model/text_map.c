#include "model/text_map.h"
#include "model/json.h"

static void pair_free(void *data)
{
    TextPair *pair = data;
    g_free(pair->name);
    g_free(pair->value);
    g_free(pair);
}

static TextPair *find(const TextMap *map, const char *name)
{
    FOR_EACH(TextPair, pair, map)
        if (g_str_equal(pair->name, name))
            return pair;
    return NULL;
}

TextMap *text_map_new(void)
{
    return g_ptr_array_new_with_free_func(pair_free);
}

TextMap *text_map_copy(const TextMap *map)
{
    TextMap *copy = text_map_new();
    text_map_set_all(copy, map);
    return copy;
}

void text_map_free(TextMap *map)
{
    if (map)
        g_ptr_array_unref(map);
}

const char *text_map_get(const TextMap *map, const char *name)
{
    const TextPair *pair = find(map, name);
    return pair ? pair->value : NULL;
}

void text_map_set(TextMap *map, const char *name, const char *value)
{
    TextPair *pair = find(map, name);
    if (!pair) {
        pair = g_new0(TextPair, 1);
        pair->name = g_strdup(name);
        g_ptr_array_add(map, pair);
    }
    char *copy = g_strdup(value);
    g_free(pair->value);
    pair->value = copy;
}

void text_map_set_all(TextMap *map, const TextMap *from)
{
    FOR_EACH(const TextPair, pair, from)
        text_map_set(map, pair->name, pair->value);
}

void text_map_remove(TextMap *map, const char *name)
{
    g_ptr_array_remove(map, find(map, name));
}

bool text_map_equal(const TextMap *a, const TextMap *b)
{
    FOR_EACH(const TextPair, pair, a) {
        const TextPair *other = find(b, pair->name);
        if (!other || g_strcmp0(pair->value, other->value) != 0)
            return false;
    }
    return a->len == b->len;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp((*(TextPair *const *)a)->name, (*(TextPair *const *)b)->name);
}

char *text_map_describe(const TextMap *map)
{
    g_autoptr(TextMap) sorted = text_map_copy(map);
    g_ptr_array_sort(sorted, compare_names);
    GString *text = g_string_new(NULL);
    FOR_EACH(const TextPair, pair, sorted)
        g_string_append_printf(text, "%s%s=%s", text->len ? " " : "", pair->name, pair->value);
    return g_string_free(text, FALSE);
}

json_t *text_map_to_json(const TextMap *map)
{
    json_t *object = json_object();
    FOR_EACH(const TextPair, pair, map)
        json_object_set_new(object, pair->name, json_from_text(pair->value));
    return object;
}

TextMap *text_map_from_json(json_t *object)
{
    TextMap *map = text_map_new();
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(object, name, value)
        if (json_is_string(value))
            text_map_set(map, name, json_string_value(value));
    return map;
}
