/* Finds known messages in a job's output or a pasted mail, of any size, in constant memory. */
#pragma once

#include "model/sighting.h"

/* `paths` ends with NULL, and "-" is standard input. `signatures` must outlive the result. Of Sighting, in the order
 * in which they first appear. */
GPtrArray *logs_read(char *const *paths, const GPtrArray *signatures, GError **error);
