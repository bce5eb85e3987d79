/* Taking up a run that was cut short. */
#pragma once

#include "db/db.h"

/* Records what a run was asked to do: a digest of everything that its trials depend on, and its profile (or NULL). */
bool db_describe_run(Db *db, int64_t run, const char *request, const char *profile, GError **error);

/* Sets running again, and returns, the last run with this request, if that was killed or interrupted within the last
 * day. Otherwise 0. */
int64_t db_resume_run(Db *db, const char *request);

/* The row of this library in that run, or 0. */
int64_t db_resume_library(Db *db, int64_t run, const Library *library);
/* Adds that row's trials on one class to `trials`, in order, but for the launches from the final files. */
void db_resume_trials(Db *db, int64_t library, const char *node_class, GQueue *trials);
