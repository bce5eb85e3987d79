/* How the other end reaches a port, and the path that two such addresses give. */
#pragma once

#include "model/json.h"
#include <infiniband/verbs.h>

#define MAX_PARTITIONS 128

typedef struct {
    bool ethernet;
    bool needs_gid; /* even on InfiniBand, as a virtual function does */
    uint8_t port;
    uint8_t gid_index;
    uint16_t lid;
    union ibv_gid gid;
    enum ibv_mtu mtu;
    int reads_served; /* RDMA reads that one queue pair answers at once */
    uint32_t max_message_bytes;
    uint16_t partitions[MAX_PARTITIONS]; /* InfiniBand's P_Key table */
} Address;

/* Only what the other end needs travels. */
json_t *address_to_json(const Address *address);
bool address_from_json(json_t *object, Address *address, GError **error);
bool address_equal(const Address *a, const Address *b);

typedef struct {
    struct ibv_ah_attr route;
    enum ibv_mtu mtu;
    uint16_t partition_index;
} Path;

/* Both ends come to the same MTU and partition. Fails if the fabric would drop every packet. */
bool address_find_path(const Address *own, const Address *remote, Path *path, GError **error);
