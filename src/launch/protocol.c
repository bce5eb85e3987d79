#include "launch/protocol.h"

#define PIECE_BYTES 900 /* srun passes on 1024 at a time */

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

char *protocol_fold(const char *line)
{
    GString *folded = g_string_new(NULL);
    for (size_t left = strlen(line); left > PIECE_BYTES + 1; left -= PIECE_BYTES, line += PIECE_BYTES)
        g_string_append(g_string_append_len(folded, line, PIECE_BYTES), "\\\n");
    return g_string_free(g_string_append(folded, line), FALSE);
}

void protocol_unfold(GString *text, const char *piece)
{
    g_string_append(text, piece);
    if (g_str_has_suffix(piece, "\\"))
        g_string_truncate(text, text->len - 1);
    else
        g_string_append_c(text, '\n');
}
