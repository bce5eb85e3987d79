#include "reports/html/svg.h"
#include "reports/terminal.h"

#include <libxml/parser.h>

#define ELEMENTS "svg g defs use path rect circle polygon polyline line text tspan"
#define ATTRIBUTES \
    "viewBox d x y x1 x2 y1 y2 dx dy cx cy r width height points transform color fill fill-opacity opacity stroke " \
    "stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin font-size text-anchor"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

typedef struct {
    GString *out;
    const char *prefix;
    char **elements;
    char **attributes;
} Copy;

static void append_escaped(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);
static void append_escaped(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(out, text);
}

static void copy_attributes(const Copy *copy, const xmlNode *element)
{
    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next) {
        const char *name = (const char *)attribute->name;
        const char *value = attribute->children ? (const char *)attribute->children->content : NULL;
        if (!value || strstr(value, "url("))
            continue;
        if (g_str_equal(name, "id"))
            append_escaped(copy->out, " id=\"%s%s\"", copy->prefix, value);
        else if (g_str_equal(name, "href") && *value == '#')
            append_escaped(copy->out, " href=\"#%s%s\"", copy->prefix, value + 1);
        else if (g_strv_contains((const char *const *)copy->attributes, name))
            append_escaped(copy->out, " %s=\"%s\"", name, value);
    }
}

static void copy_children(const Copy *copy, const xmlNode *parent)
{
    for (const xmlNode *node = parent->children; node; node = node->next) {
        const char *name = (const char *)node->name;
        if (node->type == XML_TEXT_NODE && !xmlIsBlankNode(node))
            append_escaped(copy->out, "%s", (const char *)node->content);
        if (node->type != XML_ELEMENT_NODE || !g_strv_contains((const char *const *)copy->elements, name))
            continue;
        g_string_append_printf(copy->out, "<%s", name);
        copy_attributes(copy, node);
        g_string_append_c(copy->out, '>');
        copy_children(copy, node);
        g_string_append_printf(copy->out, "</%s>", name);
    }
}

char *svg_inline(const char *svg, const char *prefix, const char *label, GError **error)
{
    g_autoptr(xmlDoc) document =
        xmlReadMemory(svg, (int)strlen(svg), NULL, NULL, XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    const xmlNode *root = document ? xmlDocGetRootElement(document) : NULL;
    if (!root || !g_str_equal(root->name, "svg")) {
        fail(error, ERROR_FAILED, "what gnuplot printed is not SVG");
        return NULL;
    }
    g_auto(GStrv) elements = split_words(ELEMENTS);
    g_auto(GStrv) attributes = split_words(ATTRIBUTES);
    g_autofree char *safe_label = terminal_safe(label);
    Copy copy = {g_string_new(NULL), prefix, elements, attributes};
    append_escaped(copy.out, "<svg role=\"img\" aria-label=\"%s\"", safe_label);
    copy_attributes(&copy, root);
    g_string_append_c(copy.out, '>');
    copy_children(&copy, root);
    g_string_append(copy.out, "</svg>\n");
    return g_string_free(copy.out, FALSE);
}
