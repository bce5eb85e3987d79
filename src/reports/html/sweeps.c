/* What the verbs engine measured in each dimension, with its choice. */
#include "model/verdict.h"
#include "reports/html/plot.h"
#include "reports/html/sections.h"
#include "reports/html/wording.h"

#include <math.h>

#define SWEEPS_SHOWN 8
#define SPECS_AS_LINES 6

static const Axis message_size = {"Message size", SCALE_BYTES};
static const Axis message_time = {"Time for one message (µs)", SCALE_LOG};

static bool worked_in(const SweepPoint *point, Dimension dimension)
{
    return point->dimension == dimension && sweep_point_worked(point);
}

static Point time_by_size(const SweepPoint *point)
{
    return (Point){.x = (double)point->bytes, .y = point->seconds * G_USEC_PER_SEC};
}

/* Its pinned memory, and its messages a second as a geometric mean over the sizes. */
static Point sum_up_spec(const Sweep *sweep, const char *spec)
{
    Point sum = {0};
    int count = 0;
    FOR_EACH(const SweepPoint, point, sweep)
        if (worked_in(point, DIMENSION_QUEUES) && g_str_equal(point->candidate, spec)) {
            sum.x = MAX(sum.x, (double)point->pinned_bytes);
            sum.y -= log(point->seconds);
            count++;
        }
    sum.y = exp(sum.y / MAX(count, 1));
    return sum;
}

static void add_spec_table(Page *page, const Sweep *sweep, const GPtrArray *specs)
{
    page_table(page, "#Spec|Receive queues, the engine's choice first|#Messages a second|#Pinned");
    for (unsigned i = 0; i < specs->len; i++) {
        Point sum = sum_up_spec(sweep, specs->pdata[i]);
        page_markup(page, i ? "<tr>" : "<tr class=chosen>");
        page_element(page, "td class=number", "%u", i + 1);
        page_element(page, "td class=code", "%s", (const char *)specs->pdata[i]);
        page_element(page, "td class=number", "%s", page_number(page, sum.y));
        page_element(page, "td class=number", "%s", page_bytes(page, (int64_t)sum.x));
    }
    page_end_table(page);
}

static void add_queues(Page *page, const Sweep *sweep, const GPtrArray *specs)
{
    g_autoptr(Plot) times = plot_new("queues", "Receive queues (lower is better)", message_size, message_time);
    g_autoptr(Plot) costs =
        plot_new("queue-memory", "Receive queues: speed against pinned memory",
                 (Axis){"Memory pinned in the sweep", SCALE_BYTES}, (Axis){"Messages a second", SCALE_LINEAR});
    for (unsigned i = 0; i < specs->len; i++) {
        const char *title = page_format(page, "spec %u%s", i + 1, i ? "" : " (choice)");
        FOR_EACH(const SweepPoint, point, sweep)
            if (i < SPECS_AS_LINES && worked_in(point, DIMENSION_QUEUES) &&
                g_str_equal(point->candidate, specs->pdata[i]))
                plot_add(times, title, DRAW_LINE, time_by_size(point));
        Point sum = sum_up_spec(sweep, specs->pdata[i]);
        sum.name = page_format(page, "%u", i + 1);
        plot_add(costs, "spec", DRAW_MARKS, sum);
    }
    plot_add(costs, "choice", DRAW_CHOICE, sum_up_spec(sweep, specs->pdata[0]));
    times->caption = "Bursts from several peers to one receiver, for the best specs of the table below.";
    costs->caption =
        "Up and to the left is better. Among specs that tie with the fastest, the one that pins least wins.";
    page_markup(page, "<div class=figures>\n");
    page_figure(page, times);
    page_figure(page, costs);
    page_markup(page, "</div>\n");
    add_spec_table(page, sweep, specs);
}

static void add_eager(Page *page, const Sweep *sweep, int64_t choice)
{
    g_autoptr(Plot) plot = plot_new("eager", "Eager limit (lower is better)", message_size, message_time);
    FOR_EACH(const SweepPoint, point, sweep)
        if (worked_in(point, DIMENSION_EAGER))
            plot_add(plot, page_format(page, "%s, %s", point->candidate, point->pattern), DRAW_LINE,
                     time_by_size(point));
    landmarks_add(plot->verticals, page_format(page, "choice: %s", page_bytes(page, choice)), (double)choice);
    plot->caption = choice > 0 ? page_format(page, "Over reused and fresh buffers together, copying wins up to %s.",
                                             page_bytes(page, choice))
                               : "Rendezvous won at every size.";
    page_figure(page, plot);
}

/* Limits run from none to unlimited, so they stand evenly apart, in order. */
static double place_of_limit(const Sweep *sweep, int64_t limit)
{
    g_autoptr(GHashTable) below = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH(const SweepPoint, point, sweep)
        if (point->dimension == DIMENSION_CACHE && candidate_limit(point->candidate) < limit)
            g_hash_table_add(below, point->candidate);
    return 1 + g_hash_table_size(below);
}

static void add_cache(Page *page, const Sweep *sweep, int64_t choice)
{
    g_autoptr(Plot) plot =
        plot_new("cache", "Registration cache (lower is better)", (Axis){"Cache limit", SCALE_LINEAR}, message_time);
    g_autoptr(GHashTable) marked = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH(const SweepPoint, point, sweep) {
        if (!worked_in(point, DIMENSION_CACHE))
            continue;
        int64_t limit = candidate_limit(point->candidate);
        double place = place_of_limit(sweep, limit);
        if (g_hash_table_add(marked, point->candidate))
            landmarks_add(plot->x_marks, limit ? page_bytes(page, limit) : "none", place);
        plot_add(plot, page_format(page, "%s, %s", point->pattern, page_bytes(page, point->bytes)), DRAW_LINE,
                 (Point){.x = place, .y = point->seconds * G_USEC_PER_SEC});
    }
    if (choice != UNKNOWN)
        landmarks_add(plot->verticals, "choice", place_of_limit(sweep, choice));
    plot->caption = choice == 0
                        ? "No cache was about as fast as any."
                        : page_format(page, "The least cache that loses no speed: %s.", page_bytes(page, choice));
    page_figure(page, plot);
}

static const char *describe_transfer_limit(Page *page, int64_t limit)
{
    return limit == 0 ? "none worked" : limit == UNLIMITED ? "no limit helped" : page_bytes(page, limit);
}

static void add_rdma(Page *page, const Sweep *sweep, const Verdict *verdict)
{
    g_autoptr(Plot) plot = plot_new("rdma", "Largest RDMA message (higher is better)",
                                    (Axis){"Size of a piece", SCALE_BYTES}, (Axis){"Bandwidth (MiB/s)", SCALE_LINEAR});
    Point chosen[2] = {{0}};
    FOR_EACH(const SweepPoint, point, sweep) {
        if (!worked_in(point, DIMENSION_RDMA))
            continue;
        bool writes = g_str_equal(point->pattern, "write");
        int64_t piece = MIN(candidate_limit(point->candidate), point->bytes);
        Point rate = {.x = (double)piece, .y = (double)point->bytes / MIB / point->seconds};
        plot_add(plot, point->pattern, DRAW_LINE, rate);
        if (piece <= (writes ? verdict->write_bytes : verdict->read_bytes) && rate.x > chosen[writes].x)
            chosen[writes] = rate;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(chosen); i++)
        plot_add(plot, "choice", DRAW_CHOICE, chosen[i]);
    plot->caption = page_format(page, "One large message, sent in pieces. Reads: %s. Writes: %s.",
                                describe_transfer_limit(page, verdict->read_bytes),
                                describe_transfer_limit(page, verdict->write_bytes));
    page_figure(page, plot);
}

static void add_sweep(Page *page, const SweepRecord *sweep)
{
    g_autoptr(Verdict) verdict = verdict_from_sweep(sweep->points);
    g_auto(GStrv) ends = g_strsplit(sweep->hosts, ",", 2);
    if (sweep_record_is_loopback(sweep))
        page_element(page, "h3", "In loopback on %s, which says nothing of the fabric", ends[0]);
    else
        page_element(page, "h3", "Between %s", page_keep(page, g_strjoinv(" and ", ends)));
    if (verdict->queue_specs->len > 0)
        add_queues(page, sweep->points, verdict->queue_specs);
    page_markup(page, "<div class=figures>\n");
    add_eager(page, sweep->points, verdict->eager_bytes);
    add_cache(page, sweep->points, verdict->cache_bytes);
    add_rdma(page, sweep->points, verdict);
    page_markup(page, "</div>\n");
}

void section_sweeps(Page *page, const Dossier *dossier)
{
    if (!dossier->swept)
        return;
    const GPtrArray *sweeps = dossier->swept->sweeps;
    page_element(page, "p", "Measured by the verbs engine, without MPI, in %s.%s", name_run(page, dossier->swept),
                 dossier->tuning ? " Its choices only start the race between MPI launches, so the settings may differ."
                                 : "");
    for (unsigned i = 0; i < MIN(sweeps->len, SWEEPS_SHOWN); i++)
        add_sweep(page, sweeps->pdata[i]);
    page_more(page, SWEEPS_SHOWN, sweeps->len);
}
