/* Errands that overlap in time but never run at the same instant. Each has a thread, and only one has the turn. It
 * passes only while that one waits for a child process, so the errands may share anything but their children. */
#pragma once

#include "model/base.h"

typedef bool (*Errand)(void *item, GError **error);

/* Runs `errand` for each item, and returns when all have ended. The error is the earliest. */
bool turns_run(const GPtrArray *items, Errand errand, GError **error);
/* Fails once another errand has. A long errand asks between its steps. */
bool turn_is_wanted(GError **error);

/* Around a wait. Outside an errand they do nothing. */
void turn_give_up(void);
void turn_take_back(void);
