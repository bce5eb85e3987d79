/* Facts about nodes from files. */
#pragma once

#include "model/node.h"

/* The nodes in what `probe --json` wrote. Both lists name files and end with NULL, since a shell turns "--from *.json"
 * into one option and further arguments. Of Node, and never empty. */
GPtrArray *probe_saved(char *const *files, char *const *more_files, GError **error);
