#include "tuner/engine/memory.h"

#include <errno.h>
#include <sys/mman.h>

static char *check_mapping(void *start, size_t bytes, GError **error)
{
    if (start != MAP_FAILED)
        return start;
    fail(error, ERROR_FAILED, "cannot map %zu bytes: %s", bytes, g_strerror(errno));
    return NULL;
}

char *memory_map(size_t bytes, GError **error)
{
    void *start = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    return check_mapping(start, bytes, error);
}

char *memory_grow(char *start, size_t old_bytes, size_t bytes, GError **error)
{
    return check_mapping(mremap(start, old_bytes, bytes, MREMAP_MAYMOVE), bytes, error);
}

void memory_unmap(char *start, size_t bytes)
{
    if (start)
        munmap(start, bytes);
}

struct ibv_mr *memory_register(struct ibv_pd *pd, void *start, size_t bytes, GError **error)
{
    /* Some processors carry a fast link's rate only with relaxed PCIe ordering, which perftest asks for too. It is safe
     * because data is read only after a completion, and an adapter without it ignores the flag. */
    struct ibv_mr *region = ibv_reg_mr(pd, start, bytes,
                                       IBV_ACCESS_LOCAL_WRITE | IBV_ACCESS_REMOTE_READ | IBV_ACCESS_REMOTE_WRITE |
                                           IBV_ACCESS_RELAXED_ORDERING);
    if (!region)
        fail(error, ERROR_FAILED, "cannot register %zu bytes: %s%s", bytes, g_strerror(errno),
             errno == ENOMEM || errno == EPERM ? "; raise the memlock limit (ulimit -l)" : "");
    return region;
}

int64_t memory_pinned_bytes(void)
{
    static const char key[] = "\nVmPin:";
    g_autofree char *status = NULL;
    const char *line = g_file_get_contents("/proc/self/status", &status, NULL, NULL) ? strstr(status, key) : NULL;
    return line ? g_ascii_strtoll(line + strlen(key), NULL, 10) * KIB : UNKNOWN;
}
