/* Text as words for a POSIX shell. */
#pragma once

#include "model/base.h"

/* Quoted only where that is needed, so that commands stay readable. */
char *shell_word(const char *text);
char *shell_join(const char *const *words);
