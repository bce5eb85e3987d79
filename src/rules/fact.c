#include "rules/fact.h"

xmlNode *fact_add(xmlNode *parent, const char *name)
{
    return xmlNewChild(parent, NULL, (const xmlChar *)name, NULL);
}

xmlNode *fact_add_object(xmlNode *parent, const char *name, json_t *object)
{
    xmlNode *element = fact_add(parent, name);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        int64_t count = json_get_count(object, key);
        if (count == UNKNOWN)
            fact_set_text(element, key, json_string_value(value));
        else
            fact_set_count(element, key, count);
    }
    return element;
}

void fact_set_text(xmlNode *element, const char *name, const char *value)
{
    g_autofree char *valid = value ? g_utf8_make_valid(value, -1) : NULL;
    if (valid)
        xmlSetProp(element, (const xmlChar *)name, (const xmlChar *)valid);
}

void fact_set_count(xmlNode *element, const char *name, int64_t value)
{
    char text[24];
    g_snprintf(text, sizeof text, "%" PRId64, value);
    fact_set_text(element, name, value < 0 ? NULL : text);
}
