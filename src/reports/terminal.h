/* Plain text for a terminal. */
#pragma once

#include "model/finding.h"

/* With control characters other than newlines replaced, so that text from a node cannot drive the terminal. */
char *terminal_safe(const char *text);
/* Appends `lead` and then `text`, wrapped, with its further lines indented by `indent`. */
void terminal_wrap(GString *out, const char *lead, int indent, const char *text);
char *terminal_findings(const Findings *findings);
