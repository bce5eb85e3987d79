#include "tuner/engine/payload.h"

#define SAMPLE_STRIDE (4096 / sizeof(uint64_t))
#define ODD_MULTIPLIER UINT64_C(0x9e3779b97f4a7c15)

static uint64_t word_at(size_t index, uint64_t stamp)
{
    return (stamp + 1) * ODD_MULTIPLIER + index;
}

static size_t stride_of(Coverage coverage)
{
    return coverage == PAYLOAD_WHOLE ? 1 : SAMPLE_STRIDE;
}

void payload_write(void *buffer, size_t bytes, uint64_t stamp, Coverage coverage)
{
    uint64_t *words = buffer;
    size_t last = bytes / sizeof *words - 1;
    for (size_t i = 0; i < last; i += stride_of(coverage))
        words[i] = word_at(i, stamp);
    words[last] = word_at(last, stamp);
}

bool payload_check(const void *buffer, size_t bytes, uint64_t stamp, Coverage coverage, GError **error)
{
    const uint64_t *words = buffer;
    size_t last = bytes / sizeof *words - 1;
    size_t i = 0;
    while (i < last && words[i] == word_at(i, stamp))
        i += stride_of(coverage);
    i = MIN(i, last);
    return words[i] == word_at(i, stamp) ||
           fail(error, ERROR_FAILED, "a message of %zu bytes arrived damaged at byte %zu", bytes, i * sizeof *words);
}
