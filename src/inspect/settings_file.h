/* Turns a user's file into settings with their places. Nothing in it is ever run. */
#pragma once

#include "model/finding.h"
#include "model/library.h"
#include "model/user_settings.h"

/* Tells the kind of file by its name and content; "-" is standard input. Faults of syntax go into `findings`. */
UserSettings *settings_file_read(const char *path, Findings *findings, GError **error);

/* What the library, which may be NULL, would read if it started in `environment`, less what is overridden. */
UserSettings *settings_in_force(const Library *library, char *const *environment, Findings *findings, GError **error);
