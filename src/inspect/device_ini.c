/* The openib transport's device INI: a section of keys for each kind of adapter. */
#include "inspect/reader.h"

#define TRAILING_COMMENT "(?s)(?:#|//|/\\*|;).*"

typedef struct {
    char *name; /* NULL before the first */
    int line;
    bool has_vendor;
    bool has_part;
    bool names_adapter; /* an ID is not 0 */
    int queues_line;    /* 0 if it has no receive_queues */
} Section;

static void end_section(Reader *reader, Section *section)
{
    if (!section->name)
        return;
    const char *missing = !section->has_vendor ? "vendor_id" : !section->has_part ? "vendor_part_id" : NULL;
    if (missing)
        reader_report(reader, section->line, "section-dropped", SEVERITY_WARNING, missing,
                      "Add it, with the number that ibv_devinfo prints.",
                      "The section [%.80s] has no %s, so Open MPI drops it in silence.", section->name, missing);
    else if (section->queues_line > 0 && !section->names_adapter)
        reader_report(reader, section->queues_line, "ini-value", SEVERITY_WARNING, "receive_queues",
                      "Move it to the section of each adapter, or to btl_openib_receive_queues.",
                      "From 1.4.2, Open MPI does not look here for a peer's queues, so like nodes seem to differ.");
    g_clear_pointer(&section->name, g_free);
    reader_close(reader);
}

static void start_section(Reader *reader, Section *section, const char *text, int line)
{
    end_section(reader, section);
    reader_open(reader);
    *section = (Section){.name = g_strndup(text + 1, strcspn(text + 1, "]")), .line = line};
    if (!text_matches(text, "^\\[[\\w \\t./\\\\-]+\\]\\s*$"))
        reader_report(reader, line, "syntax", SEVERITY_WARNING, "",
                      "Put the name alone on its line, and use only letters, digits, blanks and _ - . / in it.",
                      "Open MPI cannot read the section name '%.80s'.", text);
}

void read_device_ini(Reader *reader, const char *text, int line)
{
    g_auto(GStrv) lines = lines_without_comments(text);
    Section section = {0};
    for (char **at = lines; *at && !reader->error; at++, line++) {
        g_auto(GStrv) assignment = text_groups(*at, "(?s)^([\\w.-]++)[ \\t]*+=[ \\t]*+(.*)");
        if (**at == '[') {
            start_section(reader, &section, g_strchomp(*at), line);
        } else if (assignment && section.name) {
            g_autofree char *key = g_ascii_strdown(assignment[1], -1);
            section.has_vendor = section.has_vendor || g_str_equal(key, "vendor_id");
            section.has_part = section.has_part || g_str_equal(key, "vendor_part_id");
            if (g_str_has_prefix(key, "vendor_") && !text_matches(assignment[2], "^(?:0[xX])?0+(?![\\w,])"))
                section.names_adapter = true;
            if (g_str_equal(key, "receive_queues"))
                section.queues_line = line;
            reader_add_raw(reader, line, FORM_INI, key, assignment[2], TRAILING_COMMENT);
        } else if (**at) {
            reader_report(reader, line, "syntax", SEVERITY_WARNING, assignment ? assignment[1] : "",
                          "Write 'key = value' below a [section], or start it with # if it is a comment.",
                          "Open MPI cannot use the line '%.80s'.", g_strchomp(*at));
        }
    }
    end_section(reader, &section);
}
