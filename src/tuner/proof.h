/* Writes a library's final files, and launches it from those alone. */
#pragma once

#include "tuner/testbed.h"

/* `testbed` is that of the tuning's first path. Fills in the tuning's advice and generation; they stay NULL, with a
 * finding, if not even the baseline's files work. */
bool prove_files(Testbed *testbed, GError **error);
