/* Files and folders that other users must be able to read, whatever our umask. */
#pragma once

#include "model/base.h"

/* By rename, so a reader sees the old text or the new. */
bool file_write(const char *directory, const char *name, const char *text, GError **error);
/* With its parents. */
bool folder_create(const char *path, GError **error);
/* With all that it holds. Follows no link. */
void folder_remove(const char *path);
/* The highest number that follows `stem` in the name of an entry; 0 if there is none. */
int64_t folder_latest_number(const char *folder, const char *stem);
/* Without resolving links, since a link may be the name under which other nodes see it. */
char *path_absolute(const char *path);
