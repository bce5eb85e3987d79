/* The files of Open MPI's --tune: options of mpirun, and up to 4.1 the lines of an MCA file too. */
#include "inspect/reader.h"

void read_tune_file(Reader *reader, const char *text, int line)
{
    unsigned first = reader->file->settings->len;
    read_mca_file(reader, text, line);
    g_auto(GStrv) lines = lines_without_comments(text);
    for (char **at = lines; *at && first < reader->file->settings->len; at++, line++)
        if (text_matches(*at, "^(?:-mca\\s|\\w++[ \\t]+=)")) {
            reader_add(reader, line, FORM_COMMAND, "tune file", g_strchomp(*at));
            return;
        }
}
