/* Open MPI's parameter files: one "name = value" on each line. */
#include "inspect/launch_options.h"

#define TRAILING_COMMENT "(?s)(?:#|\\s//\\s|\\s/\\*).*"

char **lines_without_comments(const char *text)
{
    char **lines = g_strsplit(text, "\n", -1);
    bool in_block = false;
    for (char **line = lines; *line; line++) {
        const char *rest = g_strchug(*line);
        if (in_block || g_str_has_prefix(rest, "/*")) {
            const char *end = strstr(rest, "*/");
            in_block = !end;
            rest = end ? end + 2 + strspn(end + 2, " \t\r") : "";
        }
        if (*rest == '#' || g_str_has_prefix(rest, "//"))
            rest = "";
        memmove(*line, rest, strlen(rest) + 1);
    }
    return lines;
}

static void report_line(Reader *reader, const char *text, int line)
{
    g_auto(GStrv) named = text_groups(text, "^(?:(?:export|setenv|set)\\s+)?(\\w*)");
    bool is_name = strchr(named[1], '_') || has_word("btl pml mtl osc coll", named[1]);
    reader_report(reader, line, "syntax", SEVERITY_WARNING, is_name ? named[1] : "",
                  "Write it as 'name = value', or start it with # if it is a comment.",
                  "Open MPI cannot read the line '%.80s': it sets nothing, and every process prints an error.", text);
}

static void read_assignment(Reader *reader, const char *name, const char *raw, int line)
{
    bool is_prefixed = g_str_has_prefix(name, MCA_PREFIX);
    if (is_prefixed || is_library_variable(name))
        reader_report(reader, line, "wrong-file", SEVERITY_WARNING, name,
                      is_prefixed ? "Leave out " MCA_PREFIX "." : "Export it in the job script or a modulefile.",
                      "%s is the name of a variable, and in an MCA file it is ignored.", name);
    else
        reader_add_raw(reader, line, FORM_MCA, name, raw, TRAILING_COMMENT);
}

void read_mca_file(Reader *reader, const char *text, int line)
{
    g_auto(GStrv) lines = lines_without_comments(text);
    for (char **at = lines; *at && !reader->error; at++, line++) {
        g_auto(GStrv) assignment = text_groups(*at, "(?s)^(\\w[\\w.-]*+)[ \\t]*+=[ \\t]*+(.*)");
        if (assignment)
            read_assignment(reader, assignment[1], assignment[2], line);
        else if (text_matches(*at, "^(?:--?mca|-x)\\s"))
            read_option_line(reader, *at, line);
        else if (**at)
            report_line(reader, g_strchomp(*at), line);
    }
}
