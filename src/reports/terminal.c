#include "reports/terminal.h"

#define WIDTH 100

char *terminal_safe(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *safe = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        g_string_append_unichar(safe, letter != '\n' && g_unichar_iscntrl(letter) ? ' ' : letter);
    }
    return g_string_free(safe, FALSE);
}

void terminal_wrap(GString *out, const char *lead, int indent, const char *text)
{
    g_autofree char *safe = terminal_safe(text);
    g_auto(GStrv) words = g_strsplit_set(safe, " \n", -1);
    g_string_append(out, lead);
    size_t column = strlen(lead);
    bool line_is_empty = true;
    for (char **word = words; *word; word++) {
        size_t length = strlen(*word);
        if (length == 0)
            continue;
        if (!line_is_empty && column + 1 + length > WIDTH) {
            g_string_append_printf(out, "\n%*s", indent, "");
            column = (size_t)indent;
            line_is_empty = true;
        }
        g_string_append_printf(out, "%s%s", line_is_empty ? "" : " ", *word);
        column += length + !line_is_empty;
        line_is_empty = false;
    }
    g_string_append_c(out, '\n');
}

char *terminal_findings(const Findings *findings)
{
    GString *out = g_string_new(NULL);
    FOR_EACH(const Finding, finding, findings) {
        g_autofree char *lead = g_strdup_printf("%s: ", severity_name(finding->severity));
        g_autofree char *text =
            g_strdup_printf("%s%s%s%s%s [%s]", finding->place ? finding->place : "", finding->place ? ": " : "",
                            finding->subject, *finding->subject ? ": " : "", finding->message, finding->id);
        terminal_wrap(out, lead, 2, text);
        if (*finding->fix)
            terminal_wrap(out, "  Fix: ", 2, finding->fix);
    }
    return g_string_free(out, FALSE);
}
