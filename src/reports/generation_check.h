/* Whether the files in force are still as they were written. */
#pragma once

#include "model/finding.h"

/* Adds a finding for each file that is gone or was edited. `generation` is the one in force. False if no job can take
 * its settings from them any more. */
bool generation_check(const char *generation, const char *library_name, Findings *findings);
