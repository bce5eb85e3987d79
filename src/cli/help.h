/* What --help prints. */
#pragma once

#include "cli/command.h"

char *help_overview(void);
char *help_for_command(const CommandInfo *command);
