/* An agent's duty to its node: to end the processes that carry the run's mark. Any thread may call these. */
#pragma once

#include "model/base.h"

bool reaper_init(GError **error);
/* Refuses a mark so short that another process might hold it by chance. */
bool reaper_set_mark(const char *mark, GError **error);

/* reaper_watch_fd() becomes readable after `seconds`, unless reaper_reap() comes first. */
void reaper_watch(double seconds);
int reaper_watch_fd(void);

/* Ends the processes of our user that have the mark in their environment or arguments: SIGTERM, so that MPI can remove
 * its session files, and after a grace SIGKILL. Fails if one is still there after that. */
bool reaper_reap(GError **error);
