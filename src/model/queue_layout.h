/* Reshaping a receive-queue spec for other buffer sizes and larger jobs, and what it then costs. */
#pragma once

#include "model/queue_spec.h"

/* Gives the last queue the send size and the one before it the eager size, and keeps the sizes ascending. */
void queue_layout_resize(QueueSpec *spec, int64_t eager_bytes, int64_t send_bytes);
/* Makes no queue deeper than its cap, scaling watermarks and windows along. */
void queue_layout_cap(QueueSpec *spec, int64_t per_peer_depth, int64_t shared_depth);
/* With four numbers for each queue, which every version of Open MPI reads alike. */
char *queue_layout_format(const QueueSpec *spec);

/* One figure of a process with this many peers; UNKNOWN if `what` names none.
 *   count                 queues, each of which costs a queue pair for each peer
 *   last-size             of the last queue's buffers
 *   per-peer-requests     the most work requests that a per-peer queue asks of the device; 0 if there is none
 *   shared-requests       the same for a shared queue
 *   pinned                bytes of receive and send buffers at full growth */
int64_t queue_layout_measure(const QueueSpec *spec, const char *what, int64_t peers);
