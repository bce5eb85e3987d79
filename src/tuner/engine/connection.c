#include "tuner/engine/connection.h"

#define ACK_TIMEOUT_134_MS 15
#define MOST_RETRIES 7
#define RNR_DELAY_640_US 12
#define RNR_RETRY_FOR_EVER 7 /* the engine's own deadline ends it */

struct ibv_qp *connection_new(const Adapter *adapter, struct ibv_cq *cq, Depths depths, GError **error)
{
    if (depths.receives > (uint32_t)adapter->limits.max_qp_wr) {
        fail(error, ERROR_FAILED, "a queue of %" PRIu32 " receives is above the adapter's limit of %d", depths.receives,
             adapter->limits.max_qp_wr);
        return NULL;
    }
    struct ibv_qp_init_attr shape = {
        .send_cq = cq,
        .recv_cq = cq,
        .srq = depths.shared,
        .cap = {.max_send_wr = depths.sends,
                .max_recv_wr = depths.receives,
                .max_send_sge = 1,
                .max_recv_sge = depths.shared ? 0 : 1,
                .max_inline_data = adapter->inline_bytes},
        .qp_type = IBV_QPT_RC,
    };
    struct ibv_qp *qp = ibv_create_qp(adapter->pd, &shape);
    if (!qp) {
        fail_verbs(error, "create a queue pair");
        return NULL;
    }
    struct ibv_qp_attr init = {
        .qp_state = IBV_QPS_INIT,
        .port_num = adapter->address.port,
        .qp_access_flags = IBV_ACCESS_REMOTE_READ | IBV_ACCESS_REMOTE_WRITE,
    };
    int status = ibv_modify_qp(qp, &init, IBV_QP_STATE | IBV_QP_PKEY_INDEX | IBV_QP_PORT | IBV_QP_ACCESS_FLAGS);
    if (!check_verbs(status, "initialise a queue pair", error)) {
        ibv_destroy_qp(qp);
        return NULL;
    }
    return qp;
}

bool connection_join(const Adapter *adapter, struct ibv_qp *qp, const Remote *remote, uint32_t remote_qp,
                     GError **error)
{
    Path path;
    if (!address_find_path(&adapter->address, &remote->address, &path, error))
        return false;
    struct ibv_qp_attr receiving = {
        .qp_state = IBV_QPS_RTR,
        .path_mtu = path.mtu,
        .pkey_index = path.partition_index,
        .dest_qp_num = remote_qp,
        .rq_psn = remote->first_packet,
        .max_dest_rd_atomic = (uint8_t)adapter->address.reads_served,
        .min_rnr_timer = RNR_DELAY_640_US,
        .ah_attr = path.route,
    };
    int status = ibv_modify_qp(qp, &receiving,
                               IBV_QP_STATE | IBV_QP_AV | IBV_QP_PATH_MTU | IBV_QP_DEST_QPN | IBV_QP_RQ_PSN |
                                   IBV_QP_MAX_DEST_RD_ATOMIC | IBV_QP_MIN_RNR_TIMER |
                                   (path.partition_index ? IBV_QP_PKEY_INDEX : 0));
    if (!check_verbs(status, "find a route to the other end", error))
        return false;

    struct ibv_qp_attr sending = {
        .qp_state = IBV_QPS_RTS,
        .sq_psn = remote->first_packet,
        .timeout = ACK_TIMEOUT_134_MS,
        .retry_cnt = MOST_RETRIES,
        .rnr_retry = RNR_RETRY_FOR_EVER,
        .max_rd_atomic = (uint8_t)MIN(adapter->limits.max_qp_init_rd_atom, remote->address.reads_served),
    };
    status = ibv_modify_qp(qp, &sending,
                           IBV_QP_STATE | IBV_QP_SQ_PSN | IBV_QP_TIMEOUT | IBV_QP_RETRY_CNT | IBV_QP_RNR_RETRY |
                               IBV_QP_MAX_QP_RD_ATOMIC);
    return check_verbs(status, "make a queue pair ready to send", error);
}
