/* What writing would change, as a unified diff. Only a temporary folder is written to. */
#pragma once

#include "model/advice.h"
#include "model/library.h"
#include "reports/install.h"

/* Against the library's generation in force under `out`, and with `install` against its site file too. */
bool diff_add_files(GString *diff, const Library *library, const Advice *advice, const char *out, bool install,
                    Findings *findings, GError **error);
bool diff_add_installation(GString *diff, const Installation *installation, GError **error);
