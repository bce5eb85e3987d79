/* An object is an element, its known values are attributes, and each member of its lists is a child. */
#include "reports/export.h"

#include <libxml/xmlwriter.h>

static char *singular_of(const char *plural)
{
    if (g_str_has_suffix(plural, "ies"))
        return g_strdup_printf("%.*sy", (int)strlen(plural) - 3, plural);
    return g_strndup(plural, strlen(plural) - (g_str_has_suffix(plural, "sses") ? 2 : 1));
}

static bool write_attribute(xmlTextWriter *writer, const char *name, const json_t *value)
{
    g_autofree char *text = json_is_string(value) ? export_text(json_string_value(value))
                                                  : json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(9));
    return xmlTextWriterWriteAttribute(writer, (const xmlChar *)name, (const xmlChar *)text) >= 0;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the model's types
static bool write_element(xmlTextWriter *writer, const char *name, json_t *object)
{
    bool ok = xmlTextWriterStartElement(writer, (const xmlChar *)name) >= 0;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        if (!json_is_array(value) && !json_is_null(value))
            ok = ok && write_attribute(writer, key, value);
    }
    json_object_foreach(object, key, value) {
        g_autofree char *child = json_is_array(value) ? singular_of(key) : NULL;
        for (size_t i = 0; ok && i < json_array_size(value); i++)
            ok = write_element(writer, child, json_array_get(value, i));
    }
    return ok && xmlTextWriterEndElement(writer) >= 0;
}

static int append(void *out, const char *bytes, int length)
{
    g_string_append_len(out, bytes, length);
    return length;
}

bool export_xml(GString *out, json_t *run, GError **error)
{
    xmlTextWriter *writer = xmlNewTextWriter(xmlOutputBufferCreateIO(append, NULL, out, NULL));
    bool ok = writer && xmlTextWriterSetIndent(writer, 1) >= 0 &&
              xmlTextWriterStartDocument(writer, NULL, "UTF-8", NULL) >= 0 && write_element(writer, "run", run) &&
              xmlTextWriterEndDocument(writer) >= 0;
    xmlFreeTextWriter(writer);
    return ok || fail(error, ERROR_FAILED, "libxml2 could not write the run");
}
