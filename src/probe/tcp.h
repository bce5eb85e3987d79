/* What this machine does over TCP, from /proc/net. */
#pragma once

#include "model/base.h"

/* Since it started, by all its processes; UNKNOWN if that does not show. */
int64_t tcp_segments_sent(void);
/* A set of the inode numbers, as text, of the sockets that are connected to another machine. */
GHashTable *tcp_remote_connections(void);
