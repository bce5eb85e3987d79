/* Progress on standard error: one line that rewrites itself at a terminal, else a line for each stage. */
#pragma once

#include "model/base.h"

/* `step` may be NULL. `seconds_left` is an estimate, or negative if there is none. */
void progress_show(const char *stage, const char *step, double seconds_left);
/* Clears the line, before anything else is printed. */
void progress_end(void);
