/* The report, for the commands that write one. */
#pragma once

#include "cli/command.h"
#include "db/db.h"

#define REPORT_NAME "report.html"

/* Writes the page that `ibtune report` would, and says where. What goes wrong is a warning, since the tuning stands. */
void report_tuning(Invocation *invocation, Db *db, int64_t run, const char *path);
