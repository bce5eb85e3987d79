/* All that ibtune knows, as XML: the built-in files, and whatever a site drops in. docs/rules.md has the format. */
#pragma once

#include "rules/element.h"
#include <libxml/xpath.h>

typedef struct Knowledge Knowledge;

/* Reads the built-in files, then every *.xml in <sysconfdir>/ibtune/rules and in the folders of $IBTUNE_RULES. An
 * entry replaces an earlier one of the same kind, id and transport. A site's file must pass the schema. */
Knowledge *knowledge_load(GError **error);
/* The same, and before the site's files the built-in ones in these folders of rules/data, parted by blanks. The
 * commands that must answer before each job do not pay for them. */
Knowledge *knowledge_load_topics(const char *topics, GError **error);
void knowledge_free(Knowledge *knowledge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Knowledge, knowledge_free)

/* Checks the built-in files as a site's are checked. Loading skips that, to start quickly. */
bool knowledge_check_built_in(Knowledge *knowledge, GError **error);

/* The entries of one kind, in order, that belong to `transport`, or to none if that is NULL. Of Element. */
const GPtrArray *knowledge_entries(const Knowledge *knowledge, const char *kind, const char *transport);
/* The transport's own entry, else the general one, else NULL. */
const Element *knowledge_find(const Knowledge *knowledge, const char *kind, const char *transport, const char *id);

/* Compiled once. NULL if it is not XPath. */
xmlXPathCompExpr *knowledge_compile(Knowledge *knowledge, const char *expression);
