/* Facts about nodes from files. */
#pragma once

#include "model/finding.h"
#include "model/node.h"

/* The nodes in what `probe --json` wrote, or in pasted output of ibv_devinfo, ibstat, ibstatus and lspci. Both lists
 * name files and end with NULL, since a shell turns "--from *.json" into one option and further arguments. Hosts whose
 * command failed go to `findings`, unless that is NULL. Of Node, and never empty. */
GPtrArray *probe_saved(char *const *files, char *const *more_files, Findings *findings, GError **error);

/* The one node whose /sys was copied to `root`/sys. Of Node. */
GPtrArray *probe_sysroot(const char *root, GError **error);
