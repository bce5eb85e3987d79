/* RFC 4180. Each field ends with a comma, and the last one's becomes the end of the row. */
#include "reports/export.h"

#define HEADER \
    "run,library,class,trial,transport,phase,round,ranks,ppn,outcome,detail,settings,wall_seconds,pinned_bytes," \
    "rdma_bytes,tcp_bytes,pattern,bytes,seconds,reference_seconds\r\n"

/* A spreadsheet runs these even within quotes, and may skip blanks first. */
static bool looks_like_formula(const char *text)
{
    char first = text[strspn(text, " ")];
    return first && strchr("=+-@\t\r\n", first);
}

static void add_text(GString *row, const char *text)
{
    if (text) {
        g_autofree char *clean = export_text(text);
        g_auto(GStrv) parts = g_strsplit(clean, "\"", -1);
        g_autofree char *doubled = g_strjoinv("\"\"", parts);
        g_string_append_printf(row, "\"%s%s\"", looks_like_formula(clean) ? "'" : "", doubled);
    }
    g_string_append_c(row, ',');
}

static void add_count(GString *row, int64_t count)
{
    if (count != UNKNOWN)
        g_string_append_printf(row, "%" PRId64, count);
    g_string_append_c(row, ',');
}

static void add_seconds(GString *row, double seconds)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(row, "%s,", seconds > 0 ? g_ascii_formatd(text, sizeof text, "%.9g", seconds) : "");
}

static void add_row(GString *out, const GString *trial_fields, const Cell *cell)
{
    g_string_append(out, trial_fields->str);
    add_text(out, cell->pattern);
    add_count(out, cell->bytes);
    add_seconds(out, cell->seconds);
    add_seconds(out, cell->reference_seconds);
    g_string_append(g_string_truncate(out, out->len - 1), "\r\n");
}

static void add_trial(GString *out, GString *fields, const Trial *trial)
{
    g_autofree char *settings = text_map_describe(trial->settings);
    add_text(fields, trial->transport);
    add_text(fields, trial->phase);
    add_count(fields, trial->round);
    add_count(fields, trial->ranks);
    add_count(fields, trial->ppn);
    add_text(fields, outcome_name(trial->outcome));
    add_text(fields, trial->detail);
    add_text(fields, settings);
    add_seconds(fields, trial->wall_seconds);
    add_count(fields, trial->pinned_bytes);
    add_count(fields, trial->rdma_bytes);
    add_count(fields, trial->tcp_bytes);
    FOR_EACH(const Cell, cell, trial->cells)
        add_row(out, fields, cell);
    if (trial->cells->len == 0)
        add_row(out, fields, &(Cell){.bytes = UNKNOWN});
}

void export_csv(GString *out, const RunRecord *run)
{
    g_string_append(out, HEADER);
    int64_t number = 0;
    FOR_EACH(const LibraryRecord, library, run->libraries)
        FOR_EACH(const ClassRecord, class, library->classes)
            FOR_EACH(const Trial, trial, class->trials) {
                g_autoptr(GString) fields = g_string_new(NULL);
                add_count(fields, run->summary->id);
                add_text(fields, library->library->name);
                add_text(fields, class->node_class);
                add_count(fields, ++number);
                add_trial(out, fields, trial);
            }
}
