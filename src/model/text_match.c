#include "model/text_match.h"

static const GRegex *compiled(const char *pattern)
{
    static GHashTable *patterns;
    if (!patterns)
        patterns = g_hash_table_new(NULL, NULL);
    GRegex *regex = g_hash_table_lookup(patterns, pattern);
    if (!regex) {
        regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_NEWLINE_LF, 0, NULL);
        g_assert(regex);
        g_hash_table_insert(patterns, (char *)pattern, regex);
    }
    return regex;
}

bool text_matches(const char *text, const char *pattern)
{
    return g_regex_match(compiled(pattern), text, 0, NULL);
}

char **text_groups(const char *text, const char *pattern)
{
    const GRegex *regex = compiled(pattern);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text, 0, &match))
        return NULL;
    int count = g_regex_get_capture_count(regex) + 1;
    char **groups = g_new0(char *, count + 1);
    for (int i = 0; i < count; i++)
        groups[i] = i < g_match_info_get_match_count(match) ? g_match_info_fetch(match, i) : g_strdup("");
    return groups;
}
