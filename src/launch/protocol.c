#include "launch/protocol.h"

static int append(const char *bytes, size_t size, void *line)
{
    g_string_append_len(line, bytes, (gssize)size);
    return 0;
}

char *protocol_line(const json_t *message)
{
    GString *line = g_string_new(NULL);
    json_dump_callback(message, append, line, JSON_COMPACT);
    g_string_append_c(line, '\n');
    return g_string_free(line, FALSE);
}
