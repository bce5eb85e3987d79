#include "model/record.h"

#define COUNT_OF(record, field) G_STRUCT_MEMBER(int64_t, record, (field)->offset)
#define TEXT_OF(record, field) G_STRUCT_MEMBER(char *, record, (field)->offset)
#define LIST_OF(record, field) G_STRUCT_MEMBER(GPtrArray *, record, (field)->offset)

// NOLINTBEGIN(misc-no-recursion): the tables bound the depth, not the input

void *record_new(const RecordType *type)
{
    void *record = g_malloc0(type->size);
    for (const Field *field = type->fields; field->name; field++) {
        if (field->kind == FIELD_COUNT)
            COUNT_OF(record, field) = UNKNOWN;
        else if (field->kind == FIELD_LIST)
            LIST_OF(record, field) = g_ptr_array_new();
    }
    return record;
}

void record_free(const RecordType *type, void *record)
{
    if (!record)
        return;
    for (const Field *field = type->fields; field->name; field++) {
        if (field->kind == FIELD_TEXT) {
            g_free(TEXT_OF(record, field));
        } else if (field->kind == FIELD_LIST) {
            GPtrArray *list = LIST_OF(record, field);
            for (guint i = 0; i < list->len; i++)
                record_free(field->element, list->pdata[i]);
            g_ptr_array_unref(list);
        }
    }
    g_free(record);
}

void *record_copy(const RecordType *type, const void *record)
{
    void *copy = record_new(type);
    for (const Field *field = type->fields; field->name; field++) {
        if (field->kind == FIELD_COUNT)
            COUNT_OF(copy, field) = COUNT_OF(record, field);
        else if (field->kind == FIELD_TEXT)
            TEXT_OF(copy, field) = g_strdup(TEXT_OF(record, field));
        else
            FOR_EACH(const char, element, LIST_OF(record, field))
                g_ptr_array_add(LIST_OF(copy, field), record_copy(field->element, element));
    }
    return copy;
}

static json_t *field_to_json(const Field *field, const void *record)
{
    if (field->kind == FIELD_COUNT)
        return json_from_count(COUNT_OF(record, field));
    if (field->kind == FIELD_TEXT)
        return json_from_text(TEXT_OF(record, field));
    const GPtrArray *list = LIST_OF(record, field);
    json_t *array = json_array();
    for (guint i = 0; i < list->len; i++)
        json_array_append_new(array, record_to_json(field->element, list->pdata[i]));
    return array;
}

json_t *record_to_json(const RecordType *type, const void *record)
{
    json_t *object = json_object();
    for (const Field *field = type->fields; field->name; field++)
        json_object_set_new(object, field->name, field_to_json(field, record));
    return object;
}

static void list_from_json(GPtrArray *list, const RecordType *element, const json_t *array)
{
    for (size_t i = 0; i < json_array_size(array); i++)
        if (json_is_object(json_array_get(array, i)))
            g_ptr_array_add(list, record_from_json(element, json_array_get(array, i)));
}

void *record_from_json(const RecordType *type, const json_t *object)
{
    void *record = record_new(type);
    for (const Field *field = type->fields; field->name; field++) {
        if (field->kind == FIELD_COUNT)
            COUNT_OF(record, field) = json_get_count(object, field->name);
        else if (field->kind == FIELD_TEXT)
            TEXT_OF(record, field) = g_strdup(json_get_text(object, field->name));
        else
            list_from_json(LIST_OF(record, field), field->element, json_object_get(object, field->name));
    }
    return record;
}

void record_append_key(const RecordType *type, const void *record, GHashTable *names, GString *key)
{
    for (const Field *field = type->fields; field->name; field++) {
        if (!g_hash_table_contains(names, field->name))
            continue;
        if (field->kind == FIELD_COUNT) {
            char digits[24];
            g_snprintf(digits, sizeof digits, "%" PRId64, COUNT_OF(record, field));
            g_string_append(key, digits);
        } else if (field->kind == FIELD_LIST) {
            FOR_EACH(const char, element, LIST_OF(record, field))
                record_append_key(field->element, element, names, key);
        } else if (TEXT_OF(record, field)) {
            g_string_append(key, TEXT_OF(record, field));
        }
        g_string_append_c(key, field->kind == FIELD_LIST ? '\n' : '\t');
    }
}

// NOLINTEND(misc-no-recursion)
