/* Makes Soft-RoCE behave like a weaker adapter, for any program that loads libibverbs. While a node's
 * /etc/ld.so.preload names this library, ibv_create_srq fails with EINVAL although the device advertises SRQs, as on
 * an InfiniHost with early firmware. */
#include <errno.h>
#include <infiniband/verbs.h>

struct ibv_srq *ibv_create_srq(struct ibv_pd *pd, struct ibv_srq_init_attr *srq_init_attr)
{
    (void)pd;
    (void)srq_init_attr;
    errno = EINVAL;
    return NULL;
}
