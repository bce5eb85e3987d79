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

static json_t *dispatch(const AgentHandler *const *tables, const char *line, GError **error)
{
    if (strlen(line) > PROTOCOL_LIMIT_MIB * MIB) {
        fail(error, ERROR_FAILED, "the request is over the limit of %d MiB", PROTOCOL_LIMIT_MIB);
        return NULL;
    }
    g_autoptr(json_t) request = json_loads(line, 0, NULL);
    const char *op = json_get_text(request, "op");
    if (!op) {
        fail(error, ERROR_FAILED, "a request must be a JSON object with an \"op\"");
        return NULL;
    }
    for (const AgentHandler *const *table = tables; *table; table++)
        for (const AgentHandler *handler = *table; handler->op; handler++)
            if (g_str_equal(handler->op, op))
                return handler->handle(request, error);
    fail(error, ERROR_FAILED, "unknown request '%s'", op);
    return NULL;
}

static char *reply_line(const char *key, json_t *value)
{
    g_autoptr(json_t) reply = json_pack("{so}", key, value);
    return protocol_line(reply);
}

char *protocol_answer(const AgentHandler *const *tables, const char *line)
{
    g_autoptr(GError) error = NULL;
    json_t *result = dispatch(tables, line, &error);
    g_autofree char *reply =
        result ? reply_line("result", result)
               : reply_line("error", json_from_text(error ? error->message : "the request gave no result"));
    if (strlen(reply) <= PROTOCOL_LIMIT_MIB * MIB)
        return g_steal_pointer(&reply);
    return reply_line("error", json_string("the reply is over the limit of " G_STRINGIFY(PROTOCOL_LIMIT_MIB) " MiB"));
}

const char *protocol_addressed(const char *line, const char *address)
{
    const char *space = strchr(line, ' ');
    g_autofree char *addressee = space ? g_strndup(line, (size_t)(space - line)) : NULL;
    return space && (g_str_equal(addressee, address) || g_str_equal(addressee, PROTOCOL_EVERYONE)) ? space + 1 : NULL;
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
    const size_t kept = PROTOCOL_LIMIT_MIB * MIB;
    if (text->len > 2 * kept)
        g_string_erase(text, 0, (gssize)(text->len - kept));
    g_string_append(text, piece);
    if (g_str_has_suffix(piece, "\\"))
        g_string_truncate(text, text->len - 1);
    else
        g_string_append_c(text, '\n');
}
