#include "launch/connection.h"

bool connection_open(Connection *connection, const char *host, GError **error)
{
    const Route *route = route_to(host);
    *connection = (Connection){.own = route->start(host, error), .faults = route->faults};
    return connection->own != NULL;
}

bool connection_is_open(const Connection *connection)
{
    return connection->own != NULL;
}

void connection_clear(Connection *connection, double seconds)
{
    if (connection->own)
        child_wait(connection->own, seconds);
    child_free(connection->own);
    *connection = (Connection){0};
}

Child *connection_child(const Connection *connection)
{
    return connection->own;
}

GString *connection_output(const Connection *connection)
{
    return connection->own->output;
}

void connection_write(const Connection *connection, const char *line)
{
    g_string_append(connection->own->input, line);
}

void connection_hang_up(const Connection *connection)
{
    if (connection->own)
        child_close_input(connection->own);
}

bool connection_ended(const Connection *connection)
{
    return child_exited(connection->own);
}

Remains connection_remains(const Connection *connection)
{
    return (Remains){connection->own->errors->str, child_exit_status(connection->own)};
}
