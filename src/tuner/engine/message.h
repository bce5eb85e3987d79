/* Whole messages, as an MPI library moves them: by copying, or by rendezvous and RDMA. */
#pragma once

#include "tuner/engine/flow.h"
#include "tuner/engine/reg_cache.h"

/* Copies the message into fragments, all on one queue so that they stay in order. Does not flush. */
bool copy_send(Flow *flow, size_t peer, const char *message, size_t bytes, GError **error);

/* A posted receive for copied messages. */
typedef struct {
    char *buffer;
    size_t bytes;
    size_t filled;
} Inbox;

bool copy_receive(Inbox *inbox, const Fragment *fragment, GError **error);

/* Registers the message, offers it, and waits until the other end has read it. */
bool rendezvous_send(Flow *flow, RegCache *cache, char *message, size_t bytes, GError **error);
/* Reads the message of the offer that has been taken. */
bool rendezvous_receive(Flow *flow, RegCache *cache, char *buffer, size_t bytes, GError **error);

/* Reads or writes in pieces of at most `limit` bytes, or of the ports' limit, and waits for the last. */
bool transfer_in_pieces(Flow *flow, const Rdma *whole, size_t limit, GError **error);
