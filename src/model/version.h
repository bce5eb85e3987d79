/* Dotted version numbers. */
#pragma once

#include "model/base.h"

/* Compares only as many parts as `bound` has, so 2018.4 equals the bound 2018. Parts that `version` lacks are 0. */
int version_compare(const char *version, const char *bound);

/* `ranges` is like "1.3-1.8.3 2.0-" or "1.4.3": separated by blanks, both ends included, an end left out for open. */
bool version_in(const char *version, const char *ranges);
