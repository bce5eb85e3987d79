/* ucx.conf: "UCX_NAME=value" from the first column, in sections that may hold for some machines only. */
#include "inspect/reader.h"

#define TRAILING_COMMENT "(?s)\\s#.*"

static void read_line(Reader *reader, char *text, int line, bool follows_a_name)
{
    char *remark = strstr(text, " ;");
    if (remark || (remark = strstr(text, "\t;")))
        *remark = '\0';
    g_auto(GStrv) parts =
        text_groups(g_strchomp(text), "^(\\s*+)(export\\s+|setenv\\s+)?(" LIBRARY_PREFIX "\\w+)\\s*+([=:]?)(.*)");
    if (!parts)
        return;
    const char *name = parts[3];
    if (!g_str_has_prefix(name, "UCX_"))
        reader_report(reader, line, "wrong-file", SEVERITY_WARNING, name,
                      "Export it in the job script or a modulefile.", "Only UCX reads this file, and it ignores %s.",
                      name);
    else if (*parts[2] || !*parts[4])
        reader_report(reader, line, "syntax", SEVERITY_WARNING, name, "Write it as NAME=value, with nothing before it.",
                      "UCX ignores this line.");
    else if (*parts[1] && follows_a_name)
        reader_report(reader, line, "syntax", SEVERITY_WARNING, name, "Start it in the first column.",
                      "UCX takes an indented line for a new value of the name before it.");
    else
        reader_add_raw(reader, line, FORM_VARIABLE, name, parts[5], TRAILING_COMMENT);
}

void read_ucx_conf(Reader *reader, const char *text, int line)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    bool in_section = false;
    bool follows_a_name = false;
    for (char **at = lines; *at && !reader->error; at++, line++) {
        if (**at == '[') {
            if (in_section)
                reader_close(reader);
            reader_open(reader);
            in_section = true;
            follows_a_name = false;
        }
        read_line(reader, *at, line, follows_a_name);
        follows_a_name = follows_a_name || text_matches(*at, "^\\s*+\\w[^=]*+=");
    }
    if (in_section)
        reader_close(reader);
}
