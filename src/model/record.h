/* Structs whose fields are described by a table, from which they are created, freed and converted to and from JSON. */
#pragma once

#include "model/json.h"

#include <stddef.h>

typedef enum {
    FIELD_COUNT, /* int64_t */
    FIELD_TEXT,  /* char * */
    FIELD_LIST,  /* GPtrArray * of records */
} FieldKind;

typedef struct RecordType RecordType;

typedef struct {
    const char *name;
    size_t offset;
    FieldKind kind;
    const RecordType *element; /* of a list */
} Field;

struct RecordType {
    size_t size;
    const Field *fields; /* ends with a NULL name */
};

/* Numbers start as UNKNOWN, texts as NULL and lists empty. */
void *record_new(const RecordType *type);
void *record_copy(const RecordType *type, const void *record);
/* Also frees the elements of its lists. */
void record_free(const RecordType *type, void *record);

json_t *record_to_json(const RecordType *type, const void *record);
/* A key that is missing or has the wrong type stays unknown. */
void *record_from_json(const RecordType *type, const json_t *object);

/* Appends the values of the fields and lists whose names are in `names`, a set of char *, as bytes without a NUL. */
void record_append_key(const RecordType *type, const void *record, GHashTable *names, GString *key);
