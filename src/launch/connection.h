/* The streams of one agent. */
#pragma once

#include "launch/route.h"

typedef struct {
    Child *own;
    const RouteFault *faults;
} Connection;

/* As a child if `host` is this machine, else over ssh. */
bool connection_open(Connection *connection, const char *host, GError **error);
bool connection_is_open(const Connection *connection);
/* Waits that long for the other end to finish, and then ends it. */
void connection_clear(Connection *connection, double seconds);

/* For children_exchange(). Borrowed. */
Child *connection_child(const Connection *connection);
/* What has arrived and has not been consumed. Borrowed. */
GString *connection_output(const Connection *connection);
void connection_write(const Connection *connection, const char *line);
void connection_hang_up(const Connection *connection);
/* Once true, all that the other end printed has arrived. */
bool connection_ended(const Connection *connection);
Remains connection_remains(const Connection *connection);
