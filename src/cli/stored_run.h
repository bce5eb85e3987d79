/* What the commands that read the history share. */
#pragma once

#include "cli/options.h"
#include "model/run_record.h"

/* The run that `word` names, as for db_choose_run(). The database is closed again, so a slow reader of the answer holds
 * up no tuning. */
RunRecord *stored_run_load(const Options *options, const char *word, GError **error);

/* Fails if writing to `path` would destroy the database. */
bool stored_run_check_out(const Options *options, const char *path, GError **error);
