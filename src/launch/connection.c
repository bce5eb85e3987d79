#include "launch/connection.h"

bool connection_open(Connection *connection, const char *host, GError **error)
{
    const Route *route = route_to(host);
    *connection = (Connection){.own = route->start(host, error), .faults = route->faults};
    return connection->own != NULL;
}

bool connection_is_open(const Connection *connection)
{
    return connection->own || connection->task;
}

void connection_clear(Connection *connection, double seconds)
{
    if (connection->task)
        task_free(connection->task, seconds);
    if (connection->own)
        child_wait(connection->own, seconds);
    child_free(connection->own);
    *connection = (Connection){0};
}

Child *connection_child(const Connection *connection)
{
    return connection->task ? step_child(connection->task->step) : connection->own;
}

GString *connection_output(const Connection *connection)
{
    if (!connection->task)
        return connection->own->output;
    step_sort_output(connection->task->step);
    return connection->task->output;
}

void connection_write(const Connection *connection, const char *line, bool to_all)
{
    if (connection->task)
        task_write(connection->task, line, to_all);
    else
        g_string_append(connection->own->input, line);
}

void connection_hang_up(const Connection *connection)
{
    if (connection->task)
        task_hang_up(connection->task);
    else if (connection->own)
        child_close_input(connection->own);
}

bool connection_ended(const Connection *connection)
{
    return connection->task ? task_ended(connection->task) : child_exited(connection->own);
}

Remains connection_remains(const Connection *connection)
{
    if (connection->task)
        return (Remains){connection->task->errors->str, connection->task->exit_status};
    return (Remains){connection->own->errors->str, child_exit_status(connection->own)};
}
