/* Building the document of facts that rules are evaluated against. An unknown fact is a missing attribute. */
#pragma once

#include "model/json.h"
#include <libxml/tree.h>

xmlNode *fact_add(xmlNode *parent, const char *name);
/* The same, with the object's texts and counts as its attributes. */
xmlNode *fact_add_object(xmlNode *parent, const char *name, json_t *object);

/* These set nothing for NULL or a negative count. A text may hold any bytes. */
void fact_set_text(xmlNode *element, const char *name, const char *value);
void fact_set_count(xmlNode *element, const char *name, int64_t value);
