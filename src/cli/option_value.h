/* The numbers that options take. `name` is the option's, for the message. */
#pragma once

#include "model/base.h"

bool option_parse_count(const char *name, const char *text, int64_t *count, GError **error);
bool option_parse_duration(const char *name, const char *text, double *seconds, GError **error);
bool option_parse_factor(const char *name, const char *text, double *factor, GError **error);
bool option_parse_size(const char *name, const char *text, int64_t *bytes, GError **error);
