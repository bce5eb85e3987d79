/* What a job script asks of Slurm, PBS, Grid Engine or LSF: the job's shape, and variables. */
#include "inspect/launch_options.h"

static void read_count(const char *options, const char *pattern, int64_t *count)
{
    g_auto(GStrv) found = text_groups(options, pattern);
    if (found)
        *count = g_ascii_strtoll(found[1], NULL, 10);
}

#define COUNT "([1-9]\\d{0,6})\\b"

static void read_directive(Reader *reader, const char *mark, const char *options, int line)
{
    UserSettings *file = reader->file;
    if (g_str_equal(mark, "SBATCH")) {
        file->scheduler = "slurm";
        read_count(options, "\\s(?:-N\\s*|--nodes[= ])" COUNT, &file->nodes);
        read_count(options, "\\s(?:-n\\s*|--ntasks[= ])" COUNT, &file->ranks);
        read_count(options, "\\s--n?tasks-per-node[= ]" COUNT, &file->ppn);
    } else if (g_str_equal(mark, "PBS")) {
        file->scheduler = "pbs";
        read_count(options, "\\b(?:nodes|select)=" COUNT, &file->nodes);
        read_count(options, "\\b(?:ppn|mpiprocs)=" COUNT, &file->ppn);
    } else if (g_str_equal(mark, "BSUB")) {
        file->scheduler = "lsf";
        read_count(options, "\\s-n\\s*" COUNT, &file->ranks);
        read_count(options, "\\bptile=" COUNT, &file->ppn);
    } else {
        file->scheduler = "sge";
        read_count(options, "\\s-pe\\s+\\S+\\s+" COUNT, &file->ranks);
    }
    g_auto(GStrv) list = text_groups(options, "\\s(?:--export[= ]|-v\\s)\\s*+(\\S+)");
    if (list)
        read_variable_list(reader, list[1], line);
}

void read_directives(Reader *reader, const char *text, int line)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **at = lines; *at && !reader->error; at++, line++) {
        g_auto(GStrv) parts = **at == '#' ? text_groups(*at, DIRECTIVE "(\\s++-[^#]*)") : NULL;
        if (parts)
            read_directive(reader, parts[1], parts[2], line);
    }
}
