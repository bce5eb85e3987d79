/* Settings in the environment and in a user's files.
 *
 * Our scripts export each variable X along with a copy, IBTUNE_SET_X. While the two agree, X is ours to change;
 * otherwise it is the user's. */
#pragma once

#include "model/text_map.h"

#define OWNER_PREFIX "IBTUNE_SET_"
/* Makes a variable of an MCA parameter. */
#define MCA_PREFIX "OMPI_MCA_"

/* A copy without the variables that one of our scripts set. */
char **environment_without_ours(char *const *environment);

/* Adds each variable that begins with `prefix` to `settings`, under its name less the first `strip` letters. */
void environment_collect(char *const *environment, const char *prefix, size_t strip, TextMap *settings);

/* Adds the "name = value" lines of a text or a file to `settings`. A missing file has none. */
void settings_text_collect(const char *text, TextMap *settings);
void settings_file_collect(const char *path, TextMap *settings);
