#include "tuner/traffic.h"
#include "model/embedded.h"
#include "model/files.h"
#include "mpi/family.h"

#define SOURCE_FOLDER "tuner/workload/"
#define REPORT "@ibtune "

GArray *traffic_cells(void)
{
    /* Every power of two where thresholds lie has a cell. The largest sizes have few, as they take longest. */
    static const struct {
        const char *pattern;
        int64_t sizes[13];
    } rows[] = {
        {"ping-pong", {8, 256, 1024, 2048, 4096, 8192, 16384, 32768, 65536, 131072, 1 * MIB, 4 * MIB}},
        {"exchange", {8, 512, 2048, 4096, 8192, 16384, 32768, 65536, 131072, 262144, 1 * MIB}},
        {"stream", {8, 256, 1024, 4096, 16384, 65536, 262144}},
        {"late-receiver", {64, 2048, 8192, 32768, 131072}},
        {"many-to-one", {64, 1024, 8192, 65536}},
        {"fresh-buffers", {16384, 65536, 524288}},
    };
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(Traffic));
    for (size_t row = 0; row < G_N_ELEMENTS(rows); row++)
        for (const int64_t *size = rows[row].sizes; *size; size++) {
            Traffic cell = {rows[row].pattern, *size};
            g_array_append_val(cells, cell);
        }
    return cells;
}

GArray *traffic_of_trial(const Trial *trial)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(Traffic));
    FOR_EACH(const Cell, cell, trial->cells)
        g_array_append_vals(cells, &(Traffic){cell->pattern, cell->bytes}, 1);
    return cells;
}

GArray *traffic_own_program(void)
{
    Traffic cell = {OWN_PROGRAM_CELL, 0};
    return g_array_append_val(g_array_new(FALSE, FALSE, sizeof(Traffic)), cell);
}

char *traffic_describe(Traffic traffic)
{
    g_autofree char *size = format_bytes(traffic.bytes);
    return traffic.bytes ? g_strdup_printf("%s at %s", traffic.pattern, size) : g_strdup(traffic.pattern);
}

/* As one translation unit, since reading mpi.h is most of the time that compiling takes. */
char *traffic_compile(const Library *library, const char *directory, GError **error)
{
    g_autoptr(GString) whole = g_string_new(NULL);
    for (const EmbeddedFile *file = embedded_files; file->path; file++) {
        if (!g_str_has_prefix(file->path, SOURCE_FOLDER))
            continue;
        const char *name = file->path + strlen(SOURCE_FOLDER);
        if (!file_write(directory, name, file->text, error))
            return NULL;
        if (g_str_has_suffix(name, ".c"))
            g_string_append_printf(whole, "#include \"%s\"\n", name);
    }
    g_autofree char *program = g_build_filename(directory, "workload", NULL);
    if (!file_write(directory, "whole.c", whole->str, error) ||
        !mpi_compile(library, directory, (const char *[]){"whole.c", NULL}, program, error))
        return NULL;
    return g_steal_pointer(&program);
}

static void read_cell(const char *text, Trial *trial)
{
    g_auto(GStrv) words = split_words(text);
    if (g_strv_length(words) != 4)
        return;
    double seconds = g_ascii_strtod(words[2], NULL);
    double reference = g_ascii_strtod(words[3], NULL);
    if (seconds > 0)
        trial_add_cell(trial, words[0], g_ascii_strtoll(words[1], NULL, 10), seconds, reference);
}

static void read_line(const char *line, Trial *trial, TrafficReport *report)
{
    const struct {
        const char *key;
        int64_t *count;
        char **text;
    } fields[] = {
        {"buffered", &trial->buffered_bytes, NULL},
        {"pinned", &trial->pinned_bytes, NULL},
        {"tcp", &trial->tcp_bytes, NULL},
        {"sent", &report->sent_bytes, NULL},
        {"trying", NULL, &report->trying},
        {"corrupt", NULL, &report->corrupt},
        {"error", NULL, &report->error},
    };
    g_auto(GStrv) parts = g_strsplit(line, " ", 2);
    const char *rest = parts[0] && parts[1] ? parts[1] : "";
    report->started = true;
    report->done = report->done || g_strcmp0(parts[0], "done") == 0;
    if (g_strcmp0(parts[0], "cell") == 0)
        read_cell(rest, trial);
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        if (g_strcmp0(parts[0], fields[i].key) != 0)
            continue;
        if (fields[i].count) {
            *fields[i].count = g_ascii_strtoll(rest, NULL, 10);
        } else if (fields[i].text) {
            g_free(*fields[i].text);
            *fields[i].text = g_strdup(rest);
        }
    }
}

void traffic_read(const char *output, Trial *trial, TrafficReport *report)
{
    *report = (TrafficReport){.sent_bytes = UNKNOWN};
    GString *rest = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit(output, "\n", -1);
    for (char **line = lines; *line; line++) {
        const char *ours = strstr(g_strchomp(*line), REPORT);
        if (ours)
            read_line(ours + strlen(REPORT), trial, report);
        else if (**line)
            g_string_append_printf(rest, "%s\n", *line);
    }
    report->rest = g_string_free(rest, FALSE);
}

void traffic_report_clear(TrafficReport *report)
{
    g_free(report->trying);
    g_free(report->corrupt);
    g_free(report->error);
    g_free(report->rest);
}
