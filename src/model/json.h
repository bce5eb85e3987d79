/* The project's conventions on top of Jansson: what is unknown is null. */
#pragma once

#include "model/base.h"
#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Takes any bytes, since text from nodes and logs need not be UTF-8. */
json_t *json_from_text(const char *text);
/* UNKNOWN becomes null and UNLIMITED "unlimited". */
json_t *json_from_count(int64_t count);
/* A time, rate or factor. One that is not above 0 was not measured, and becomes null. */
json_t *json_from_measure(double measure);

const char *json_get_text(const json_t *object, const char *key);
int64_t json_get_count(const json_t *object, const char *key);
