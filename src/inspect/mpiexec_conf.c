/* Intel MPI's mpiexec.conf: options that the launcher puts before those of its command line. */
#include "inspect/launch_options.h"

void read_mpiexec_conf(Reader *reader, const char *text, int line)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **at = lines; *at && !reader->error; at++, line++) {
        const char *options = g_strstrip(*at);
        if (*options == '-') {
            read_option_line(reader, options, line);
        } else if (*options && *options != '#') {
            g_auto(GStrv) named = text_groups(options, "^(?:export\\s+)?(\\w*)");
            reader_report(reader, line, "syntax", SEVERITY_ERROR, is_library_variable(named[1]) ? named[1] : "",
                          "Write it as '-genv NAME value', or start it with # if it is a comment.",
                          "The launcher takes '%.80s' for the program, so every launch fails.", options);
        }
    }
}
