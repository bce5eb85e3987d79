/* Preloaded, this registers memory without the right to read it remotely, so every RDMA read ends in a completion
 * error while sends and writes still work. */
#include <dlfcn.h>
#include <infiniband/verbs.h>

/* What the header makes of ibv_reg_mr() with an optional flag. */
struct ibv_mr *ibv_reg_mr_iova2(struct ibv_pd *pd, void *addr, size_t length, uint64_t iova, unsigned access)
{
    __typeof__(ibv_reg_mr_iova2) *real = dlsym(RTLD_NEXT, "ibv_reg_mr_iova2");
    return real(pd, addr, length, iova, access & ~(unsigned)IBV_ACCESS_REMOTE_READ);
}
