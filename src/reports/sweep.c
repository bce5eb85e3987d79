#include "reports/sweep.h"
#include "reports/terminal.h"

static const char *const titles[DIMENSION_COUNT] = {"Receive queues", "Eager limit", "Registration cache",
                                                    "Largest RDMA message"};

static char *describe_candidate(const SweepPoint *point)
{
    int64_t limit = candidate_limit(point->candidate);
    return limit == UNKNOWN ? terminal_safe(point->candidate) : format_bytes(limit);
}

/* The eager limit has two candidates and many sizes, so its table is turned: a row for each size. */
static char *row_of(const SweepPoint *point)
{
    return point->dimension == DIMENSION_EAGER ? format_bytes(point->bytes) : describe_candidate(point);
}

static char *column_of(const SweepPoint *point)
{
    g_autofree char *detail =
        point->dimension == DIMENSION_EAGER ? describe_candidate(point) : format_bytes(point->bytes);
    return g_strdup_printf("%s %s", point->pattern, detail);
}

static char *describe_time(const SweepPoint *point)
{
    if (point->failure)
        return g_strdup("failed");
    double microseconds = point->seconds * G_USEC_PER_SEC;
    return g_strdup_printf("%.*f", microseconds < 100 ? 2 : 0, microseconds);
}

typedef struct {
    char *name;
    TextMap *cells; /* by column */
    int64_t pinned_bytes;
    const char *failure;
} Row;

static void row_free(void *data)
{
    Row *row = data;
    g_free(row->name);
    text_map_free(row->cells);
    g_free(row);
}

static Row *find_or_add_row(GPtrArray *rows, const char *name)
{
    FOR_EACH(Row, row, rows)
        if (g_str_equal(row->name, name))
            return row;
    Row *row = g_new(Row, 1);
    *row = (Row){g_strdup(name), text_map_new(), UNKNOWN, NULL};
    g_ptr_array_add(rows, row);
    return row;
}

/* `headings` gets each column's name as its value too, so that it prints like a row. */
static GPtrArray *gather_rows(const Sweep *sweep, Dimension dimension, TextMap *headings)
{
    GPtrArray *rows = g_ptr_array_new_with_free_func(row_free);
    FOR_EACH(const SweepPoint, point, sweep) {
        if (point->dimension != dimension)
            continue;
        g_autofree char *name = row_of(point);
        g_autofree char *column = column_of(point);
        g_autofree char *time = describe_time(point);
        Row *row = find_or_add_row(rows, name);
        text_map_set(headings, column, column);
        text_map_set(row->cells, column, time);
        row->pinned_bytes = MAX(row->pinned_bytes, point->pinned_bytes);
        row->failure = row->failure ? row->failure : point->failure;
    }
    return rows;
}

/* The name comes last, since a queue spec can be very long. */
static void append_line(GString *out, const TextMap *headings, const TextMap *cells, const char *pinned,
                        const char *name)
{
    FOR_EACH(const TextPair, heading, headings) {
        const char *cell = text_map_get(cells, heading->name);
        g_string_append_printf(out, "  %*s", (int)strlen(heading->name), cell ? cell : "-");
    }
    g_string_append_printf(out, "  %9s  %s\n", pinned, name);
}

static void report_dimension(GString *out, const Sweep *sweep, Dimension dimension)
{
    static const char *const row_names[DIMENSION_COUNT] = {"spec", "size", "limit", "limit"};
    g_autoptr(TextMap) headings = text_map_new();
    g_autoptr(GPtrArray) rows = gather_rows(sweep, dimension, headings);
    if (rows->len == 0)
        return;
    g_string_append_printf(out, "%s (microseconds a message)\n", titles[dimension]);
    append_line(out, headings, headings, "pinned", row_names[dimension]);
    FOR_EACH(const Row, row, rows) {
        g_autofree char *pinned = row->pinned_bytes == UNKNOWN ? g_strdup("-") : format_bytes(row->pinned_bytes);
        append_line(out, headings, row->cells, pinned, row->name);
        if (row->failure)
            terminal_wrap(out, "    ^ ", 6, row->failure);
    }
    g_string_append_c(out, '\n');
}

void report_sweep(GString *out, const Sweep *sweep)
{
    for (int dimension = 0; dimension < DIMENSION_COUNT; dimension++)
        report_dimension(out, sweep, (Dimension)dimension);
}

static void append_choice(GString *out, const char *name, const char *choice)
{
    g_string_append_printf(out, "  %-22s%s\n", name, choice);
}

static void append_limit(GString *out, const char *name, int64_t bytes, const char *if_zero)
{
    g_autofree char *limit = format_bytes(bytes);
    append_choice(out, name, bytes == 0 ? if_zero : limit);
}

static bool was_swept(const Sweep *sweep, Dimension dimension)
{
    FOR_EACH(const SweepPoint, point, sweep)
        if (point->dimension == dimension)
            return true;
    return false;
}

void report_verdict(GString *out, const Sweep *sweep, const Verdict *verdict)
{
    g_string_append(out, "Verdict\n");
    if (was_swept(sweep, DIMENSION_QUEUES))
        append_choice(out, titles[DIMENSION_QUEUES],
                      verdict->queue_specs->len ? verdict->queue_specs->pdata[0] : "none worked");
    if (was_swept(sweep, DIMENSION_EAGER))
        append_limit(out, titles[DIMENSION_EAGER], verdict->eager_bytes, "rendezvous won at every size");
    if (was_swept(sweep, DIMENSION_CACHE))
        append_limit(out, titles[DIMENSION_CACHE], verdict->cache_bytes, "no cache was about as fast as any");
    if (was_swept(sweep, DIMENSION_RDMA)) {
        append_limit(out, "Largest RDMA read", verdict->read_bytes, "no read worked");
        append_limit(out, "Largest RDMA write", verdict->write_bytes, "no write worked");
    }
    if (verdict->write_is_faster == 1)
        append_choice(out, "Large transfers", "do better as writes than as reads");
}

json_t *sweep_to_json(const Sweep *sweep)
{
    json_t *points = json_array();
    FOR_EACH(const SweepPoint, point, sweep)
        json_array_append_new(
            points, json_pack("{s:s, s:o, s:s, s:o, s:o, s:o, s:o, s:o}", "dimension", dimension_name(point->dimension),
                              "candidate", json_from_text(point->candidate), "pattern", point->pattern, "bytes",
                              json_from_count(point->bytes), "seconds",
                              point->failure ? json_null() : json_real(point->seconds), "pinned_bytes",
                              json_from_count(point->pinned_bytes), "completion_errors",
                              json_from_count(point->completion_errors), "failure", json_from_text(point->failure)));
    return points;
}

json_t *verdict_to_json(const Verdict *verdict)
{
    json_t *specs = json_array();
    FOR_EACH(const char, spec, verdict->queue_specs)
        json_array_append_new(specs, json_from_text(spec));
    json_t *write_is_faster =
        verdict->write_is_faster == UNKNOWN ? json_null() : json_boolean(verdict->write_is_faster);
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:o}", "queue_specs", specs, "eager_bytes",
                     json_from_count(verdict->eager_bytes), "cache_bytes", json_from_count(verdict->cache_bytes),
                     "read_bytes", json_from_count(verdict->read_bytes), "write_bytes",
                     json_from_count(verdict->write_bytes), "write_is_faster", write_is_faster);
}
