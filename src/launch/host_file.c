#include "launch/host_file.h"

#include "launch/hosts.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Several names on a line would otherwise be lost without a word. After a bare count, Grid Engine has more columns. */
static bool check_line(char **words, GError **error)
{
    g_auto(GStrv) hosts = hosts_parse(words[0], error);
    if (!hosts || (words[1] && !words[1][strspn(words[1], G_CSET_DIGITS)]))
        return hosts != NULL;
    for (char **word = words + 1; *word; word++)
        if (!g_regex_match_simple("=|^(\\d+|(max[-_])?slots)$", *word, G_REGEX_RAW | G_REGEX_CASELESS, 0))
            return fail(error, ERROR_INPUT, "'%.100s' follows the host; give each host a line of its own", *word);
    return true;
}

char *host_file_read(const char *path, GError **error)
{
    g_autofree char *text = NULL;
    size_t size = 0;
    g_autoptr(GError) cause = NULL;
    if (!g_file_get_contents(path, &text, &size, &cause)) {
        fail(error, ERROR_INPUT, "cannot read the host file: %s", cause->message);
        return NULL;
    }
    if (strlen(text) != size) {
        fail(error, ERROR_INPUT, "%s is not plain text; save it as ASCII or UTF-8", path);
        return NULL;
    }
    if (!strchr(text, '\n'))
        g_strdelimit(text, "\r", '\n');
    g_autoptr(GString) list = g_string_new(NULL);
    g_auto(GStrv) lines =
        g_strsplit(text + (g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0), "\n", -1);
    for (unsigned i = 0; lines[i]; i++) {
        lines[i][strcspn(lines[i], "#")] = '\0';
        g_auto(GStrv) words = split_words(lines[i]);
        if (!words[0])
            continue;
        words[0][strcspn(words[0], ":")] = '\0';
        if (!check_line(words, error)) {
            g_prefix_error(error, "%s, line %u: ", path, i + 1);
            return NULL;
        }
        g_string_append_printf(list, "%s%s", list->len ? "," : "", words[0]);
    }
    if (list->len)
        return g_strdup(list->str);
    fail(error, ERROR_INPUT, "%s names no host", path);
    return NULL;
}
