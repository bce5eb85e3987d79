/* Message buffers, and contents that show damage, a stale copy or a mix-up of messages. */
#include "workload.h"

#include <stdio.h>
#include <sys/mman.h>

unsigned char *buffer_map(size_t bytes)
{
    void *buffer = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (buffer == MAP_FAILED)
        give_up("error", "out of memory for a message buffer");
    return buffer;
}

void buffer_unmap(unsigned char *buffer, size_t bytes)
{
    munmap(buffer, bytes);
}

static uint64_t first_word(const World *world, int slot, int sender)
{
    return (world->serial << 32 | (uint64_t)sender << 8 | (uint64_t)slot) * UINT64_C(0x9e3779b97f4a7c15);
}

/* While the clock runs, only the first and the last word are touched. */
static size_t stride(const World *world, size_t words)
{
    return world->thorough || words < 2 ? 1 : words - 1;
}

void payload_write(World *world, unsigned char *buffer, size_t bytes, int slot)
{
    uint64_t *words = (void *)buffer;
    uint64_t first = first_word(world, slot, world->rank);
    size_t step = stride(world, bytes / 8);
    for (size_t i = 0; i < bytes / 8; i += step)
        words[i] = first + i;
    world->sent_bytes += (double)bytes;
}

void payload_check(const World *world, const unsigned char *buffer, size_t bytes, int slot, int sender)
{
    const uint64_t *words = (const void *)buffer;
    uint64_t first = first_word(world, slot, sender);
    size_t step = stride(world, bytes / 8);
    for (size_t i = 0; i < bytes / 8; i += step)
        if (words[i] != first + i) {
            char what[128];
            snprintf(what, sizeof what, "byte %zu of %zu, from rank %d to rank %d", i * 8, bytes, sender, world->rank);
            give_up("corrupt", what);
        }
}
