/* One open port of one adapter, and the address by which the other end reaches it. */
#pragma once

#include "model/node.h"
#include <infiniband/verbs.h>

typedef struct {
    uint16_t lid;
    union ibv_gid gid;
    enum ibv_mtu mtu;
    int reads_served; /* RDMA reads that one queue pair answers at once */
    uint32_t max_message_bytes;
} Address;

typedef struct {
    struct ibv_context *context;
    struct ibv_pd *pd;
    struct ibv_device_attr limits;
    uint8_t port;
    uint8_t gid_index;
    bool needs_gid; /* even within one subnet */
    uint32_t inline_bytes;
    Address address;
} Adapter;

/* What adapter_open() needs to know of a rail, to be sent to its node. */
json_t *adapter_request(Rail rail);
Adapter *adapter_open(const json_t *request, GError **error);
void adapter_close(Adapter *adapter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Adapter, adapter_close)

json_t *address_to_json(const Address *address);
bool address_from_json(json_t *object, Address *address, GError **error);
bool address_equal(const Address *a, const Address *b);
/* By LID within an InfiniBand subnet, else by GID. */
struct ibv_ah_attr adapter_route(const Adapter *adapter, const Address *remote);

/* Sets the error from errno, for a verbs call that failed at `action`, and returns false. */
bool fail_verbs(GError **error, const char *action);
