/* Reads the small files of /sys and /proc, any of which may be missing or refuse to be read. */
#pragma once

#include "model/base.h"

#define SYSFS_ADAPTERS "sys/class/infiniband"

/* Without surrounding blanks; NULL if it is unreadable or empty. */
char *sysfs_text(const char *folder, const char *file);
/* The decimal or 0x number that the file starts with; UNKNOWN if there is none or it is negative. */
int64_t sysfs_number(const char *folder, const char *file);
/* The last part of a link's target, or NULL. */
char *sysfs_link_name(const char *folder, const char *link);
/* The names in a subfolder, with numbers in their order; empty if it is missing. */
GPtrArray *sysfs_list(const char *folder, const char *subfolder);
