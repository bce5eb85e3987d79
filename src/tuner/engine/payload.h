/* Message contents that show damage, loss and stale data. Sizes are multiples of eight bytes. */
#pragma once

#include "model/base.h"

typedef enum {
    PAYLOAD_WHOLE,  /* every word: outside the timed loops */
    PAYLOAD_SAMPLED /* one word in each 4 KiB, and the last */
} Coverage;

void payload_write(void *buffer, size_t bytes, uint64_t stamp, Coverage coverage);
bool payload_check(const void *buffer, size_t bytes, uint64_t stamp, Coverage coverage, GError **error);
