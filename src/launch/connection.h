/* The streams of one agent: those of a child of its own, or its share of a Slurm step's. */
#pragma once

#include "launch/step.h"

typedef struct {
    Child *own;
    Task *task;
    const RouteFault *faults;
} Connection;

/* As a child if `host` is this machine, else over ssh. */
bool connection_open(Connection *connection, const char *host, GError **error);
bool connection_is_open(const Connection *connection);
/* Waits that long for the other end to finish, and then ends it. */
void connection_clear(Connection *connection, double seconds);

/* For children_exchange(); several connections may have the same. Borrowed. */
Child *connection_child(const Connection *connection);
/* What has arrived and has not been consumed. Borrowed. */
GString *connection_output(const Connection *connection);
/* `to_all` also sends it to the other connections of the same child. */
void connection_write(const Connection *connection, const char *line, bool to_all);
void connection_hang_up(const Connection *connection);
/* Once true, all that the other end printed has arrived. */
bool connection_ended(const Connection *connection);
Remains connection_remains(const Connection *connection);
