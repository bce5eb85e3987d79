#include "model/site_block.h"

#define BEGIN "# BEGIN ibtune"
#define END "# END ibtune"
#define BEGIN_LINE BEGIN ": 'ibtune emit' rewrites this block. To overrule a line, add your own below it.\n"

static const char *next_line(const char *line)
{
    const char *end = strchrnul(line, '\n');
    return *end ? end + 1 : end;
}

static const char *find_line(const char *text, const char *prefix)
{
    for (const char *line = text; *line; line = next_line(line))
        if (g_str_has_prefix(line, prefix))
            return line;
    return NULL;
}

char *site_block_get(const char *text)
{
    const char *begin = find_line(text, BEGIN);
    const char *end = begin ? find_line(begin, END) : NULL;
    return end ? g_strndup(next_line(begin), (size_t)(end - next_line(begin))) : NULL;
}

char *site_block_set(const char *text, const char *lines, const char *path, GError **error)
{
    const char *begin = find_line(text, BEGIN);
    const char *end = find_line(text, END);
    bool intact = begin && end && begin < end && !find_line(next_line(begin), BEGIN) && !find_line(next_line(end), END);
    if (!intact && (begin || end)) {
        fail(error, ERROR_INPUT, "%s must have one '" BEGIN "' line and then one '" END "' line, or neither; mend it",
             path);
        return NULL;
    }
    GString *result = g_string_new_len(text, intact ? begin - text : (gssize)strlen(text));
    if (lines && result->len > 0 && result->str[result->len - 1] != '\n')
        g_string_append_c(result, '\n');
    if (lines)
        g_string_append_printf(result, BEGIN_LINE "%s" END "\n", lines);
    if (intact)
        g_string_append(result, next_line(end));
    return g_string_free(result, FALSE);
}
