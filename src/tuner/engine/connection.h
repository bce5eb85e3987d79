/* Reliable-connected queue pairs: making one, and joining it to its twin at the other end. */
#pragma once

#include "tuner/engine/adapter.h"

typedef struct {
    uint32_t sends;
    uint32_t receives;
    struct ibv_srq *shared; /* if not NULL, it takes the place of `receives` */
} Depths;

typedef struct {
    Address address;
    uint32_t first_packet; /* the same at both ends; new each time, so that stragglers are refused */
} Remote;

/* Ready to have receives posted. */
struct ibv_qp *connection_new(const Adapter *adapter, struct ibv_cq *cq, Depths depths, GError **error);
bool connection_join(const Adapter *adapter, struct ibv_qp *qp, const Remote *remote, uint32_t remote_qp,
                     GError **error);
