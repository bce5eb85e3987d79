#include "inspect/log_context.h"

#include "model/pasted.h"
#include "model/text_file.h"

#include <string.h>

#define RULE "--------------------"
enum { MOST_LABEL_BYTES = 80, MOST_LABELS = 2, CONTINUATION_BYTES = 4096 };

static const char *skip_markup(const char *at)
{
    for (;;)
        if (*at == ' ' || *at == '>' || *at == '\t' || *at == '|')
            at++;
        else if ((*at == '\033' && at[1] == '[') || (*at == '&' && strncmp(at, "&gt;", 4) == 0))
            pasted_take(&at);
        else if (*at == *BYTE_ORDER_MARK && g_str_has_prefix(at, BYTE_ORDER_MARK))
            at += strlen(BYTE_ORDER_MARK);
        else
            return at;
}

/* Small enough to be inlined, since most lines have only blanks to skip. */
static inline const char *skip_quoting(const char *at)
{
    while (*at == ' ')
        at++;
    return g_ascii_isalnum(*at) || *at == '\n' ? at : skip_markup(at);
}

/* In `form`, 0 stands for a digit and ? for any character of the line. */
static bool has_form(const char *at, const char *form)
{
    for (; *form; at++, form++)
        if (*form == '0' ? !g_ascii_isdigit(*at) : *form == '?' ? *at < ' ' : *at != *form)
            return false;
    return true;
}

/* As CI systems, containers and mpirun --timestamp-output write it. */
static const char *skip_time(const char *at)
{
    static const char date_and_time[] = "??? ??? ?0 00:00:00 0000";
    /* Every line comes here, and few begin with a digit or a weekday. */
    if (!g_ascii_isdigit(*at) && !(g_ascii_isupper(*at) && g_ascii_islower(at[1]) && at[2] && at[3] == ' '))
        return at;
    if (has_form(at, "0000-00-00 00:"))
        at += strlen("0000-00-00 ");
    if (has_form(at, "0000-00-00") || has_form(at, "00:00:00"))
        return skip_quoting(at + strspn(at, G_CSET_DIGITS "-:.+TZ"));
    return has_form(at, date_and_time) ? at + strlen(date_and_time) : at;
}

/* "[3]" or "[1,3]<stderr>:". Each skip_ function of a label returns `label` if it is something else. */
static const char *skip_bracketed_rank(const char *label)
{
    const char *at = label + 1;
    while (g_ascii_isdigit(*at) || *at == ',')
        at++;
    if (at == label + 1 || *at++ != ']')
        return label;
    if (strncmp(at, "<stdout>", 8) == 0 || strncmp(at, "<stderr>", 8) == 0)
        at += 8;
    return at + (*at == ':');
}

/* "3: " or "node3: ". A word without a digit, such as "Error: ", belongs to the message. */
static const char *skip_name(const char *label)
{
    const char *at = label;
    bool numbered = false;
    for (; at < label + MOST_LABEL_BYTES && (g_ascii_isalnum(*at) || *at == '-' || *at == '.'); at++)
        numbered |= g_ascii_isdigit(*at);
    return numbered && *at == ':' && g_ascii_isspace(at[1]) && strncmp(label, "mlx", 3) != 0 ? at + 1 : label;
}

LinePrefix log_prefix(const char *line)
{
    const char *at = skip_time(skip_quoting(line));
    LinePrefix prefix = {.text = at, .writer = at};
    for (int i = 0; i < MOST_LABELS; i++) {
        const char *after = *at == '[' ? skip_bracketed_rank(at) : skip_name(at);
        if (after == at)
            break;
        if (i == 0 && g_ascii_isalpha(*at))
            prefix.host_length = (size_t)(after - 1 - at);
        prefix.writer_length = (size_t)(after - prefix.writer);
        prefix.text = at = skip_quoting(after);
    }
    return prefix;
}

static bool is_from_another(const LinePrefix *line, const LinePrefix *own)
{
    return own->writer_length > 0 && line->writer_length > 0 &&
           (line->writer_length != own->writer_length || memcmp(line->writer, own->writer, own->writer_length) != 0);
}

/* A carriage return alone also ends a line. */
static const char *line_end(const char *at, const char *end)
{
    const char *newline = memchr(at, '\n', (size_t)(end - at));
    end = newline ? newline + 1 : end;
    const char *carriage = memchr(at, '\r', (size_t)(end - at));
    return carriage && carriage + 1 != newline ? carriage + 1 : end;
}

/* Without NUL bytes, which also makes UTF-16 readable. */
static void append(GString *text, const char *at, const char *end)
{
    size_t length = text->len;
    g_string_set_size(text, length + (size_t)MAX(end - at, 0));
    for (; at < end; at++) {
        text->str[length] = *at;
        length += *at != '\0';
    }
    g_string_truncate(text, length);
}

static char *tidied(GString *text)
{
    pasted_tidy(text->str);
    return g_strdelimit(g_string_free(text, FALSE), "\n", ' ');
}

static char *text_before(const char *start, const char *phrase, const LinePrefix *own)
{
    GString *text = g_string_new(NULL);
    for (const char *at = start, *next = NULL; at < phrase; at = next) {
        next = line_end(at, phrase);
        LinePrefix line = log_prefix(at);
        if (is_from_another(&line, own))
            continue;
        if (next < phrase && strncmp(line.text, RULE, strlen(RULE)) == 0)
            g_string_truncate(text, 0);
        else
            append(text, line.text, next);
    }
    return tidied(text);
}

static char *text_after(const char *phrase, const char *end, size_t reach, const LinePrefix *own)
{
    GString *text = g_string_new(NULL);
    for (const char *at = phrase, *next = NULL; at < end && text->len < reach; at = next) {
        next = line_end(at, end);
        LinePrefix line = at == phrase ? (LinePrefix){.text = at} : log_prefix(at);
        if (is_from_another(&line, own))
            continue;
        if (strncmp(line.text, RULE, strlen(RULE)) == 0)
            break;
        append(text, line.text, line.text + MIN(next - line.text, (ptrdiff_t)reach));
    }
    return tidied(text);
}

static LinePrefix prefix_of_line_at(const char *start, const char *at)
{
    while (at > start && at[-1] != '\n' && at[-1] != '\r')
        at--;
    return at > start ? log_prefix(at) : (LinePrefix){0};
}

char *log_continuation(const char *start, const char *newline, const char *end, size_t reach)
{
    LinePrefix own = prefix_of_line_at(start, newline - (newline > start && newline[-1] == '\r'));
    LinePrefix next = log_prefix(newline + 1);
    if (!is_from_another(&next, &own))
        return NULL;
    return text_after(newline, newline + MIN(end - newline, CONTINUATION_BYTES), reach, &own);
}

char *log_context(const char *start, const char *phrase, const char *end, size_t reach, char **host)
{
    start = phrase - MIN(phrase - start, CONTEXT_BEFORE);
    end = phrase + MIN(end - phrase, CONTEXT_AFTER);
    LinePrefix own = prefix_of_line_at(start, phrase);
    *host = own.host_length > 0 ? g_strndup(own.writer, own.host_length) : NULL;
    g_autofree char *before = text_before(start, phrase, &own);
    g_autofree char *after = text_after(phrase, end, reach, &own);
    return g_strconcat(before, "#", after, NULL);
}
