/* The node pairs of `bench --all`, in a space that does not grow with the cluster. */
#include "reports/html/plot.h"
#include "reports/html/sections.h"
#include "reports/html/wording.h"

#include <math.h>

#define NODES_NAMED 24
#define PAIRS_SHOWN 10
#define RAILS_SHOWN 16
#define RANK_STEP 1.02 /* between the points of a curve, which is finer than can be seen */

typedef struct {
    const char *kind;
    const char *title;
    const char *label;
    double (*value_of)(const Pair *pair);
    double better; /* 1 if more is better, else -1 */
} Measure;

static double bandwidth_of(const Pair *pair)
{
    return pair->write_bytes_per_second / MIB;
}

static double latency_of(const Pair *pair)
{
    return pair->send_latency_seconds * G_USEC_PER_SEC;
}

static const Measure measures[] = {
    {"pair-bandwidth", "Write bandwidth (higher is better)", "Bandwidth (MiB/s)", bandwidth_of, 1},
    {"pair-latency", "Send latency (lower is better)", "Latency (µs)", latency_of, -1},
};

static int worst_value_first(const void *a, const void *b, void *data)
{
    return compare_doubles(a, b) * (int)((const Measure *)data)->better;
}

static int worst_pair_first(const void *a, const void *b, void *data)
{
    const Measure *measure = data;
    return worst_value_first(&(double){measure->value_of(*(const Pair *const *)a)},
                             &(double){measure->value_of(*(const Pair *const *)b)}, data);
}

/* For each member, its best pair, or its worst if `side` is -1. NAN if none worked. */
static GArray *extremes(const RailGroup *rail, const GPtrArray *working, const Measure *measure, double side)
{
    GArray *values = g_array_new(FALSE, FALSE, sizeof(double));
    for (unsigned i = 0; i < rail->members->len; i++)
        g_array_append_vals(values, &(double){NAN}, 1);
    FOR_EACH(const Pair, pair, working)
        for (size_t end = 0; end < 2; end++) {
            double *value = &g_array_index(values, double, pair->ends[end]);
            *value = (side * measure->better > 0 ? fmax : fmin)(*value, measure->value_of(pair));
        }
    return values;
}

static void add_ranked(Plot *plot, const char *title, GArray *values, const Measure *measure)
{
    for (unsigned i = values->len; i-- > 0;)
        if (isnan(g_array_index(values, double, i)))
            g_array_remove_index_fast(values, i);
    g_array_sort_with_data(values, worst_value_first, (void *)measure);
    double next = 1;
    for (unsigned rank = 1; rank <= values->len; rank++)
        if (rank >= next || rank == values->len) {
            plot_add(plot, title, DRAW_CURVE, (Point){.x = rank, .y = g_array_index(values, double, rank - 1)});
            next = rank * RANK_STEP;
        }
}

static void add_plot(Page *page, const RailGroup *rail, const GPtrArray *working, const Measure *measure)
{
    bool named = rail->members->len <= NODES_NAMED;
    g_autoptr(Plot) plot = plot_new(measure->kind, measure->title,
                                    named ? (Axis){"Node", SCALE_LINEAR} : (Axis){"Nodes, the worst first", SCALE_LOG},
                                    (Axis){measure->label, SCALE_LINEAR});
    for (int side = -1; side <= 1; side += 2) {
        const char *title = side < 0 ? "a node's worst pair" : "its best pair";
        g_autoptr(GArray) values = extremes(rail, working, measure, side);
        if (!named)
            add_ranked(plot, title, values, measure);
        for (unsigned i = 0; named && i < values->len; i++)
            plot_add(plot, title, DRAW_MARKS, (Point){.x = i + 1, .y = g_array_index(values, double, i)});
    }
    for (unsigned i = 0; named && i < rail->members->len; i++)
        landmarks_add(plot->x_marks, rail_group_host(rail, i), i + 1);
    plot->caption = "A node that is slow even in its best pair is itself at fault.";
    page_figure(page, plot);
}

static void begin_row(Page *page, const RailGroup *rail, const Pair *pair)
{
    page_markup(page, "<tr>");
    page_element(page, "td class=wrap", "%s with %s", rail_group_host(rail, pair->ends[0]),
                 rail_group_host(rail, pair->ends[1]));
}

static void add_worst(Page *page, const RailGroup *rail, GPtrArray *working, const Measure *measure)
{
    g_ptr_array_sort_with_data(working, worst_pair_first, (void *)measure);
    page_markup(page, "<figure><table><thead><tr>");
    page_element(page, "th", working->len > PAIRS_SHOWN ? "The worst pairs" : "Pair");
    page_element(page, "th class=number", "%s", measure->label);
    page_markup(page, "</thead><tbody>");
    for (unsigned i = 0; i < MIN(working->len, PAIRS_SHOWN); i++) {
        begin_row(page, rail, working->pdata[i]);
        page_element(page, "td class=number", "%s", page_number(page, measure->value_of(working->pdata[i])));
    }
    if (working->len > 2) {
        page_markup(page, "<tr class=chosen><td>Median of all pairs");
        page_element(page, "td class=number", "%s",
                     page_number(page, measure->value_of(working->pdata[working->len / 2])));
    }
    page_end_table(page);
    page_markup(page, "</figure>\n");
}

static void add_failures(Page *page, const RailGroup *rail, const GPtrArray *failed)
{
    page_table(page, "Pair that failed|Why");
    for (unsigned i = 0; i < MIN(failed->len, PAIRS_SHOWN); i++) {
        const Pair *pair = failed->pdata[i];
        begin_row(page, rail, pair);
        page_element(page, "td", "%s", pair->failure);
    }
    page_end_table(page);
    page_more(page, PAIRS_SHOWN, failed->len);
}

static void add_rail(Page *page, const RailGroup *rail)
{
    g_autoptr(GPtrArray) working = g_ptr_array_new();
    g_autoptr(GPtrArray) failed = g_ptr_array_new();
    FOR_EACH(Pair, pair, rail->pairs)
        g_ptr_array_add(pair->failure ? failed : working, pair);
    page_element(page, "h3", "%s", rail->name);
    page_element(page, "p", "%s: %s measured, %u failed.%s", page_count(page, rail->members->len, "node"),
                 page_count(page, working->len, "pair"), failed->len,
                 rail->members->len == 2
                     ? " Two nodes have no peers to be compared with; only --expect can judge their link."
                     : "");
    if (failed->len > 0)
        add_failures(page, rail, failed);
    page_markup(page, "<div class=figures>\n");
    for (size_t i = 0; i < G_N_ELEMENTS(measures) && rail->members->len > 2; i++)
        add_plot(page, rail, working, &measures[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(measures) && working->len > 0; i++)
        add_worst(page, rail, working, &measures[i]);
    page_markup(page, "</div>\n");
}

void section_pairs(Page *page, const Dossier *dossier)
{
    if (!dossier->paired)
        return;
    const GPtrArray *rails = dossier->paired->rails;
    page_element(page, "p", "Measured by the verbs engine in %s. Each figure is the worse of a pair's two directions.",
                 name_run(page, dossier->paired));
    for (unsigned i = 0; i < MIN(rails->len, RAILS_SHOWN); i++)
        add_rail(page, rails->pdata[i]);
    page_more(page, RAILS_SHOWN, rails->len);
}
