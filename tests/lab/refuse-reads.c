/* Preloaded, this registers memory without the right to read it remotely, so every RDMA read ends in a completion
 * error while sends and writes still work. */
#include <infiniband/verbs.h>

#undef ibv_reg_mr

struct ibv_mr *ibv_reg_mr(struct ibv_pd *pd, void *addr, size_t length, int access)
{
    return ibv_reg_mr_iova2(pd, addr, length, (uintptr_t)addr, (unsigned)(access & ~IBV_ACCESS_REMOTE_READ));
}
