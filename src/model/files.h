/* Files and folders that other users must be able to read, whatever our umask. */
#pragma once

#include "model/base.h"

#include <sys/types.h>

/* By rename, so a reader sees the old text or the new. */
bool file_write(const char *directory, const char *name, const char *text, GError **error);
/* The same, and on the disk when it returns. It gets the owner and mode of `model` or, without that, the mode
 * `otherwise`. */
bool file_write_like(const char *path, const char *text, const char *model, mode_t otherwise, GError **error);
/* Waits until a file, or a folder's entries, are on the disk. Sets errno. */
bool path_flush(const char *path);
/* Whether both lead to one file or folder that exists. */
bool path_is_same(const char *a, const char *b);
/* Whether its disk has next to no room. */
bool folder_is_full(const char *path);
/* With its parents. */
bool folder_create(const char *path, GError **error);
/* With all that it holds. Follows no link. */
void folder_remove(const char *path);
/* The highest number that follows `stem` in the name of an entry; 0 if there is none. */
int64_t folder_latest_number(const char *folder, const char *stem);
/* For the numbered copies beside a file, which are named PATH, `stem` and a number. */
char *path_numbered(const char *path, const char *stem, int64_t number);
int64_t path_latest_number(const char *path, const char *stem);
/* Without resolving links, since a link may be the name under which other nodes see it. */
char *path_absolute(const char *path);
