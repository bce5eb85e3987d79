/* Turns Ctrl-C, SIGTERM and SIGHUP into an error that unwinds the work, so that every node is cleaned up. */
#pragma once

#include "model/base.h"

/* Also ignores SIGPIPE, so that a dead peer is an error and not our end. Starting an agent calls it too. */
void interrupt_install(void);
/* False, with ERROR_INTERRUPTED, once a signal has come. */
bool interrupt_check(GError **error);
/* The signal that came, or 0. */
int interrupt_signal(void);
/* Becomes readable when a signal has come, for poll(); -1 before interrupt_install(). */
int interrupt_fd(void);
