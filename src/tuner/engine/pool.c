#include "tuner/engine/pool.h"
#include "tuner/engine/adapter.h"

static bool post(const Pool *pool, struct ibv_recv_wr *requests, GError **error)
{
    struct ibv_recv_wr *refused = NULL;
    int status =
        pool->srq ? ibv_post_srq_recv(pool->srq, requests, &refused) : ibv_post_recv(pool->qp, requests, &refused);
    return status == 0 || check_verbs(status, "post a receive", error);
}

bool pool_fill(Pool *pool, char *start, const struct ibv_mr *region, GError **error)
{
    pool->receives = g_new(Receive, pool->count);
    for (size_t i = 0; i < pool->count; i++) {
        Receive *receive = &pool->receives[i];
        receive->pool = pool;
        receive->start = start + i * pool->buffer_bytes;
        receive->piece = (struct ibv_sge){(uintptr_t)receive->start, (uint32_t)pool->buffer_bytes, region->lkey};
        receive->request = (struct ibv_recv_wr){
            .wr_id = (uintptr_t)receive,
            .next = i + 1 < pool->count ? &receive[1].request : NULL,
            .sg_list = &receive->piece,
            .num_sge = 1,
        };
    }
    return post(pool, &pool->receives->request, error);
}

bool pool_return(Receive *receive, size_t *reposted, GError **error)
{
    Pool *pool = receive->pool;
    receive->request.next = pool->used;
    pool->used = &receive->request;
    *reposted = 0;
    if (++pool->used_count < pool->batch)
        return true;
    *reposted = pool->used_count;
    pool->used = NULL;
    pool->used_count = 0;
    return post(pool, &receive->request, error);
}

bool pool_repost(Receive *receive, GError **error)
{
    receive->request.next = NULL;
    return post(receive->pool, &receive->request, error);
}
