/* Regular expressions over any bytes. Each pattern is compiled once, so it must be a constant. */
#pragma once

#include "model/base.h"

bool text_matches(const char *text, const char *pattern);
/* The groups of the first match, from 0, with "" for each that took no part; NULL if there is no match. */
char **text_groups(const char *text, const char *pattern);
