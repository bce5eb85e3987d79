/* One file of rules: reading it, and finding its mistakes. Each error names the file and the line. */
#pragma once

#include "rules/knowledge.h"

xmlDoc *rule_file_parse(const char *name, const char *text, size_t length, GError **error);
/* Against the schema, and for what a schema cannot say. `knowledge` keeps the expressions that this compiles. */
bool rule_file_check(Knowledge *knowledge, xmlDoc *document, GError **error);
