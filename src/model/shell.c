#include "model/shell.h"

char *shell_word(const char *text)
{
    bool plain = *text && text[strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+=/.,:@")] == '\0';
    return plain ? g_strdup(text) : g_shell_quote(text);
}

char *shell_join(const char *const *words)
{
    GString *line = g_string_new(NULL);
    for (const char *const *word = words; *word; word++) {
        g_autofree char *quoted = shell_word(*word);
        g_string_append_printf(line, "%s%s", word == words ? "" : " ", quoted);
    }
    return g_string_free(line, FALSE);
}
