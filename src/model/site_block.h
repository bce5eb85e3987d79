/* The marked block that `emit --install` keeps in a file that belongs to the site. */
#pragma once

#include "model/base.h"

/* The lines between the marks; NULL if there is no block. */
char *site_block_get(const char *text);
/* `text` with `lines` as its block, or with none if that is NULL. A block stays where it is, and a new one goes last.
 * Fails if the marks were damaged, since it is then unclear which lines are the site's. `path` is for the message. */
char *site_block_set(const char *text, const char *lines, const char *path, GError **error);
