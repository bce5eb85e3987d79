/* Reading a rule's XML element. Results are borrowed from the document, and a NULL element has nothing. */
#pragma once

#include "model/base.h"
#include <libxml/tree.h>

typedef xmlNode Element;

const char *element_attribute(const Element *element, const char *name);
/* From the element, or else from the nearest one around it. */
const char *element_inherited(const Element *element, const char *name);
const char *element_text(const Element *element);
const Element *element_child(const Element *element, const char *name);
/* The next sibling of the same name. */
const Element *element_next(const Element *element);
/* "FILE:LINE", which the caller frees. */
char *element_place(const Element *element);
/* Fails with "FILE:LINE: 'TEXT' FAULT". */
bool element_refuse(const Element *element, const char *text, const char *fault, GError **error);

#define FOR_EACH_ELEMENT(child, parent, name) \
    for (const Element *(child) = element_child(parent, name); (child); (child) = element_next(child))
