/* The database: all SQL lives in this folder. Each call that writes is one transaction, committed when it returns. */
#pragma once

#include "model/advice.h"
#include "model/library.h"
#include "model/node_group.h"
#include "model/sweep.h"
#include "model/trial.h"

typedef struct Db Db;

/* `option` if given, else $IBTUNE_DB, else ibtune/ibtune.db in the XDG data folder. */
char *db_choose_path(const char *option);

/* Creates the file and its folder if need be, and migrates an older schema. A file that is not ours, is damaged, or is
 * newer than this program, is refused and left as it is. */
Db *db_open(const char *path, GError **error);
/* For the functions of db/load.h, which all see it as it is now. Needs no write access and creates nothing. A missing
 * file counts as empty, and an older one is migrated in memory. */
Db *db_open_read_only(const char *path, GError **error);
/* Until then no writer can commit, and while one waits no other reader can start. So call this before anything slow.
 * Later reads see the database as it is by then. */
void db_end_reading(Db *db);
void db_close(Db *db);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Db, db_close)

/* Puts a consistent copy, readable by all, at `path` by rename. Does nothing if that is the database itself. End the
 * run first: readers take advice only from runs that are "done". Another database at `path` is set aside, with a
 * finding. */
bool db_publish(Db *db, const char *path, Findings *findings, GError **error);

/* Makes the calls between these two one transaction. A call that fails undoes and ends it. */
void db_begin(Db *db);
bool db_commit(Db *db, GError **error);

/* Functions that return an id return 0 on failure. */

/* `kind` is the command's name. The run has the status "running" until db_end_run(). */
int64_t db_begin_run(Db *db, const char *kind, const char *command_line, GError **error);
/* `status` is "done", "failed" or "interrupted". */
bool db_end_run(Db *db, int64_t run, const char *status, const Findings *findings, GError **error);

int64_t db_add_library(Db *db, int64_t run, const Library *library, GError **error);

/* `hosts` is the pair, as "a,b"; `node_class` the class that the sweep speaks for. */
int64_t db_begin_sweep(Db *db, int64_t run, const char *node_class, const char *hosts, GError **error);
bool db_add_sweep_point(Db *db, int64_t sweep, const SweepPoint *point, GError **error);

bool db_add_trial(Db *db, int64_t library, const char *node_class, const Trial *trial, GError **error);
/* Advice.findings are not stored here: they go with the run. `generation` is the folder of its files, or NULL. */
int64_t db_add_advice(Db *db, int64_t library, const char *node_class, const Advice *advice, const char *generation,
                      GError **error);
