/* One open port of one adapter. */
#pragma once

#include "model/node.h"
#include "tuner/engine/address.h"

typedef struct {
    struct ibv_context *context;
    struct ibv_pd *pd;
    struct ibv_device_attr limits;
    uint32_t inline_bytes;
    Address address;
} Adapter;

/* What adapter_open() needs to know of a rail, to be sent to its node. */
json_t *adapter_request(Rail rail);
Adapter *adapter_open(const json_t *request, GError **error);
void adapter_close(Adapter *adapter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Adapter, adapter_close)

/* Takes the adapter's asynchronous events, and adds the first that tells of a fault to the error. A completion queue
 * that overran, or a link that fell, shows nowhere else. */
void adapter_explain(const Adapter *adapter, GError **error);

/* Sets the error from errno, for a verbs call that failed at `action`, and returns false. */
bool fail_verbs(GError **error, const char *action);
/* The same from the status of a call that returns its cause. Returns whether that is 0. */
bool check_verbs(int status, const char *action, GError **error);
