/* Undoes what mail, terminals and web pages do to pasted text. */
#include "probe/saved_parts.h"

#define DECORATION ">|#*`\""

static const struct {
    const char *written;
    char meant;
} spellings[] = {
    {"\xe2\x80\x98", '\''}, {"\xe2\x80\x99", '\''}, {"&#39;", '\''}, {"&#039;", '\''}, {"&#x27;", '\''}, {"&gt;", ' '},
    {"&nbsp;", ' '},        {"&quot;", ' '},        {"<br", '\n'},   {"</", ' '},      {"\\n", '\n'},    {"\\r", '\n'},
    {"\\t", ' '},           {"=09", ' '},           {"=20", ' '},    {"=\r\n", '\0'},  {"=\n", '\0'},
};

/* Takes one character, however it is spelt. '\0' stands for one that is to vanish. */
static char take(const char **at)
{
    char first = *(*at)++;
    if (g_ascii_isalnum(first) || first == ' ' || first == '_' || first == ':')
        return first;
    if (first == '\n' || first == '\r')
        return '\n';
    if (first == '\033' && **at == '[') { /* a colour */
        *at += 1 + strspn(*at + 1, "0123456789;?");
        *at += **at != '\0';
        return '\0';
    }
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        const char *written = spellings[i].written;
        if (first == *written && strncmp(*at - 1, written, strlen(written)) == 0) {
            *at += strlen(written) - 1;
            return spellings[i].meant;
        }
    }
    if (!g_ascii_isgraph(first) || strchr(DECORATION, first))
        return ' ';
    return first;
}

void saved_tidy(char *text)
{
    char *out = text;
    for (const char *at = text; *at;) {
        char next = take(&at);
        bool after_gap = out == text || out[-1] == ' ' || out[-1] == '\n';
        if (next == '\n' && after_gap && out > text)
            out[-1] = '\n';
        else if (next && !(after_gap && (next == ' ' || next == '\n')))
            *out++ = next;
    }
    *out = '\0';
}
