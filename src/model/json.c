#include "model/json.h"

json_t *json_from_text(const char *text)
{
    if (!text)
        return json_null();
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

json_t *json_from_count(int64_t count)
{
    if (count == UNLIMITED)
        return json_string("unlimited");
    return count < 0 ? json_null() : json_integer(count);
}

json_t *json_from_measure(double measure)
{
    json_t *real = measure > 0 ? json_real(measure) : NULL;
    return real ? real : json_null();
}

const char *json_get_text(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

int64_t json_get_count(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    if (g_strcmp0(json_string_value(value), "unlimited") == 0)
        return UNLIMITED;
    return json_is_integer(value) && json_integer_value(value) >= 0 ? json_integer_value(value) : UNKNOWN;
}
