/* Baseline against tuned, from the interleaved launches of the confirmation. */
#include "reports/html/plot.h"
#include "reports/html/sections.h"
#include "reports/html/wording.h"

typedef struct {
    const char *kind;
    const char *pattern;
    const char *title;
    bool is_rate;
} View;

static const View views[] = {{"latency", "ping-pong", "Latency: ping-pong (lower is better)", false},
                             {"bandwidth", "stream", "Bandwidth: stream (higher is better)", true}};

static Point point_of(const View *view, int64_t bytes, Spread seconds)
{
    double x = (double)bytes;
    if (!view->is_rate)
        return (Point){x, seconds.median * G_USEC_PER_SEC, seconds.low * G_USEC_PER_SEC, seconds.high * G_USEC_PER_SEC,
                       NULL};
    return (Point){x, x / MIB / seconds.median, seconds.high > 0 ? x / MIB / seconds.high : 0,
                   seconds.low > 0 ? x / MIB / seconds.low : 0, NULL};
}

static Plot *begin_view(const View *view)
{
    return plot_new(view->kind, view->title, (Axis){"Message size", SCALE_BYTES},
                    (Axis){view->is_rate ? "Bandwidth (MiB/s)" : "Time for one message (µs)", SCALE_LOG});
}

static void add_view(Page *page, const View *view, const MatchRecord *match)
{
    const char *const names[] = {"baseline", match->adopted ? "tuned" : "best candidate, not adopted"};
    g_autoptr(Plot) plot = begin_view(view);
    for (unsigned i = 0; i < match->cells->len; i++) {
        const MatchCell *cell = &g_array_index(match->cells, MatchCell, i);
        for (size_t side = 0; side < 2 && g_str_equal(cell->pattern, view->pattern); side++)
            plot_add(plot, names[side], DRAW_LINE, point_of(view, cell->bytes, cell->seconds[side]));
    }
    plot->caption = "Medians over the launches. A bar is the median's interval, of at least 95%.";
    page_figure(page, plot);
}

static void add_gains(Page *page, const MatchRecord *match)
{
    g_autoptr(Plot) plot = plot_new("gain", "Gain in every kind of traffic (higher is better)",
                                    (Axis){"Message size", SCALE_BYTES}, (Axis){"Times as fast", SCALE_LOG});
    for (unsigned i = 0; i < match->cells->len; i++) {
        const MatchCell *cell = &g_array_index(match->cells, MatchCell, i);
        plot_add(plot, cell->pattern, DRAW_LINE, (Point){.x = (double)cell->bytes, .y = cell->gain.median});
    }
    landmarks_add(plot->horizontals, "", 1);
    plot->caption = "The overall gain weighs all of these points alike. The dotted line is the baseline.";
    page_figure(page, plot);
}

static int by_slowdown(const void *a, const void *b)
{
    return compare_numbers((*(const MatchCell *const *)b)->slowdown, (*(const MatchCell *const *)a)->slowdown);
}

static void add_losses(Page *page, const MatchRecord *match)
{
    g_autoptr(GPtrArray) losses = g_ptr_array_new();
    for (unsigned i = 0; i < match->cells->len; i++)
        if (g_array_index(match->cells, MatchCell, i).is_loss)
            g_ptr_array_add(losses, &g_array_index(match->cells, MatchCell, i));
    g_ptr_array_sort(losses, by_slowdown);
    page_markup(page, "<figure><h5>What got slower</h5>\n");
    page_element(
        page, "p", "%s of the %s took over 5%% longer than with the baseline. A cell is one pattern at one size.",
        losses->len ? page_format(page, "%u", losses->len) : "None", page_count(page, match->cells->len, "cell"));
    if (losses->len > 0) {
        page_table(page, "Pattern|#Size|#Times as long|#95% interval");
        FOR_EACH(const MatchCell, cell, losses) {
            page_markup(page, "<tr>");
            page_element(page, "td", "%s", cell->pattern);
            page_element(page, "td class=number", "%s", page_bytes(page, cell->bytes));
            page_element(page, "td class=number", "%.2f", cell->slowdown);
            page_element(page, "td class=number", "%.2f to %.2f", 1 / cell->gain.high, 1 / cell->gain.low);
        }
        page_end_table(page);
        page_element(page, "p class=caption", "Where the interval reaches down to 1, the loss may be noise.");
    }
    page_markup(page, "</figure>\n");
}

static void add_match(Page *page, const MatchRecord *match)
{
    bool own_program = match->cells->len == 1;
    page_element(page, "p", "%s %s was %s, in %s of interleaved launches%s.%s",
                 own_program ? "By the score of the site's own program, the" : "Over all kinds of traffic, the",
                 match->adopted ? "tuned library" : "best candidate", describe_gain(page, match->gain),
                 page_count(page, match->gain.pairs, "pair"),
                 match->challenger ? page_format(page, " of %s", page_count(page, match->challenger->ranks, "rank"))
                                   : "",
                 gain_is_confirmed(match->gain) ? ""
                 : match->adopted               ? " That is a tie; the settings are there for another class."
                                                : " That is a tie, so the baseline stays.");
    if (!match->challenger)
        page_element(page, "p class=aside", "The stored launches do not give this gain, so none are plotted.");
    if (!match->challenger || own_program)
        return;
    page_markup(page, "<div class=figures>\n");
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++)
        add_view(page, &views[i], match);
    if (match->adopted) {
        add_gains(page, match);
        add_losses(page, match);
    }
    page_markup(page, "</div>\n");
}

static void add_single_launch(Page *page, const Trial *trial)
{
    page_markup(page, "<div class=figures>\n");
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++) {
        g_autoptr(Plot) plot = begin_view(&views[i]);
        FOR_EACH(const Cell, cell, trial->cells)
            if (g_str_equal(cell->pattern, views[i].pattern))
                plot_add(plot, "from the written files", DRAW_LINE,
                         point_of(&views[i], cell->bytes, (Spread){.median = cell->seconds}));
        plot->caption = "One launch, so there is no interval.";
        page_figure(page, plot);
    }
    page_markup(page, "</div>\n");
}

void section_speed(Page *page, const Dossier *dossier)
{
    FOR_EACH(const LibraryDossier, library, dossier->libraries)
        FOR_EACH(const PathDossier, path, library->paths) {
            FOR_EACH(const MatchRecord, match, path->matches) {
                page_element(page, "h3", "%s%s", name_path(page, library, path),
                             name_place(page, dossier, path, match));
                add_match(page, match);
            }
            if (path->matches->len > 0)
                continue;
            page_element(page, "h3", "%s", name_path(page, library, path));
            page_element(page, "p", "No gain was confirmed, so the baseline stays and there is nothing to compare.");
            const Trial *proof = library_last_trial(library->record, "files");
            if (proof && proof->outcome == OUTCOME_OK && path == library->paths->pdata[0])
                add_single_launch(page, proof);
        }
}
