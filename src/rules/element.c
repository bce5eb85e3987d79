#include "rules/element.h"

const char *element_attribute(const Element *element, const char *name)
{
    for (const xmlAttr *attribute = element ? element->properties : NULL; attribute; attribute = attribute->next)
        if (g_str_equal(attribute->name, name))
            return attribute->children ? (const char *)attribute->children->content : "";
    return NULL;
}

const char *element_inherited(const Element *element, const char *name)
{
    for (; element && element->type == XML_ELEMENT_NODE; element = element->parent) {
        const char *value = element_attribute(element, name);
        if (value)
            return value;
    }
    return NULL;
}

const char *element_text(const Element *element)
{
    for (const xmlNode *child = element ? element->children : NULL; child; child = child->next)
        if (child->type == XML_TEXT_NODE && !xmlIsBlankNode(child))
            return (const char *)child->content;
    return "";
}

static const Element *first_named(const xmlNode *node, const char *name)
{
    while (node && !(node->type == XML_ELEMENT_NODE && g_str_equal(node->name, name)))
        node = node->next;
    return node;
}

const Element *element_child(const Element *element, const char *name)
{
    return element ? first_named(element->children, name) : NULL;
}

const Element *element_next(const Element *element)
{
    return first_named(element->next, (const char *)element->name);
}

char *element_place(const Element *element)
{
    return g_strdup_printf("%s:%ld", element->doc->name, xmlGetLineNo(element));
}

bool element_refuse(const Element *element, const char *text, const char *fault, GError **error)
{
    g_autofree char *place = element_place(element);
    return fail(error, ERROR_INPUT, "%s: '%s' %s", place, text, fault);
}
