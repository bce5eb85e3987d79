#include "reports/html/plot.h"
#include "model/files.h"
#include "reports/html/svg.h"

#include <math.h>

#define MOST_TABLE_ROWS 40

static void series_free(void *data)
{
    Series *series = data;
    g_array_unref(series->points);
    g_free(series);
}

Plot *plot_new(const char *kind, const char *title, Axis x, Axis y)
{
    Plot *plot = g_new(Plot, 1);
    *plot = (Plot){.kind = kind,
                   .title = title,
                   .x = x,
                   .y = y,
                   .series = g_ptr_array_new_with_free_func(series_free),
                   .verticals = g_array_new(FALSE, FALSE, sizeof(Landmark)),
                   .horizontals = g_array_new(FALSE, FALSE, sizeof(Landmark)),
                   .x_marks = g_array_new(FALSE, FALSE, sizeof(Landmark))};
    return plot;
}

void plot_free(Plot *plot)
{
    g_ptr_array_unref(plot->series);
    g_array_unref(plot->verticals);
    g_array_unref(plot->horizontals);
    g_array_unref(plot->x_marks);
    g_free(plot);
}

static Series *find_or_add_series(Plot *plot, const char *title, Drawing drawing)
{
    FOR_EACH(Series, series, plot->series)
        if (g_str_equal(series->title, title))
            return series;
    Series *series = g_new(Series, 1);
    *series = (Series){title, drawing, g_array_new(FALSE, FALSE, sizeof(Point))};
    g_ptr_array_add(plot->series, series);
    return series;
}

static bool can_show(Axis axis, double value)
{
    return isfinite(value) && (value > 0 || (value == 0 && axis.scale == SCALE_LINEAR));
}

void plot_add(Plot *plot, const char *title, Drawing drawing, Point point)
{
    if (!can_show(plot->x, point.x) || !can_show(plot->y, point.y))
        return;
    GArray *points = find_or_add_series(plot, title, drawing)->points;
    unsigned place = points->len;
    while (place > 0 && g_array_index(points, Point, place - 1).x > point.x)
        place--;
    g_array_insert_val(points, place, point);
}

void landmarks_add(GArray *landmarks, const char *name, double at)
{
    Landmark landmark = {name, at};
    if (isfinite(at) && at > 0)
        g_array_append_val(landmarks, landmark);
}

static const char *describe_x(Page *page, const Plot *plot, double x)
{
    for (unsigned i = 0; i < plot->x_marks->len; i++)
        if (g_array_index(plot->x_marks, Landmark, i).at == x)
            return g_array_index(plot->x_marks, Landmark, i).name;
    return plot->x.scale == SCALE_BYTES ? page_bytes(page, (int64_t)x) : page_format(page, "%.10g", x);
}

static const char *describe_y(Page *page, const Plot *plot, const Point *point)
{
    if (plot->y.scale == SCALE_BYTES)
        return page_bytes(page, (int64_t)point->y);
    if (point->high == 0)
        return page_number(page, point->y);
    return page_format(page, "%s (%s–%s)", page_number(page, point->y), page_number(page, point->low),
                       page_number(page, point->high));
}

static void add_numbers(Page *page, const Plot *plot, bool folded)
{
    FOR_EACH(const Series, series, plot->series)
        if (series->points->len > MOST_TABLE_ROWS)
            return;
    page_markup(page, folded ? "<details class=numbers><summary>Numbers</summary>" : "<div class=numbers>");
    page_markup(page, "<table><thead><tr><th></th>");
    page_element(page, "th class=number", "%s", plot->x.label);
    page_element(page, "th class=number", "%s", plot->y.label);
    page_markup(page, "</thead><tbody>");
    FOR_EACH(const Series, series, plot->series)
        for (unsigned i = 0; i < series->points->len; i++) {
            const Point *point = &g_array_index(series->points, Point, i);
            page_markup(page, "<tr>");
            page_element(page, "td", "%s %s", i == 0 ? series->title : "", point->name ? point->name : "");
            page_element(page, "td class=number", "%s", describe_x(page, plot, point->x));
            page_element(page, "td class=number", "%s", describe_y(page, plot, point));
        }
    page_end_table(page);
    page_markup(page, folded ? "</details>" : "</div>");
}

static char *draw(Page *page, const Plot *plot, bool only_files, GError **error)
{
    const char *name = page_format(page, "%02u-%s", page->plots, plot->kind);
    const char *script_file = page_format(page, "%s.gp", name);
    const char *data_file = page_format(page, "%s.dat", name);
    g_autofree char *script = plot_script(plot, data_file);
    g_autofree char *data = plot_data(plot);
    if (!file_write(page->plot_folder, script_file, script, error) ||
        !file_write(page->plot_folder, data_file, data, error) || only_files)
        return NULL;
    g_autofree char *svg = page->run_plot(page->plot_folder, script_file, error);
    return svg ? svg_inline(svg, page_format(page, "plot%u-", page->plots), plot->title, error) : NULL;
}

/* A gnuplot that hangs would do so for each plot, and a signal is meant for them all. */
static bool ends_plotting(const GError *failure)
{
    return g_error_matches(failure, IBTUNE_ERROR, ERROR_OUT_OF_TIME) ||
           g_error_matches(failure, IBTUNE_ERROR, ERROR_INTERRUPTED);
}

void page_figure(Page *page, const Plot *plot)
{
    if (plot->series->len == 0)
        return;
    page->plots++;
    g_autoptr(GError) cause = NULL;
    g_autofree char *svg = page->plot_folder ? draw(page, plot, ends_plotting(page->plot_failure), &cause) : NULL;
    if (cause && (!page->plot_failure || ends_plotting(cause))) {
        g_clear_error(&page->plot_failure);
        page->plot_failure = g_steal_pointer(&cause);
    }
    page->plots_drawn += svg != NULL;
    page_markup(page, "<figure>");
    page_element(page, "h5", "%s", plot->title);
    if (svg)
        page_markup(page, svg);
    if (plot->caption)
        page_element(page, "p class=caption", "%s", plot->caption);
    add_numbers(page, plot, svg != NULL);
    page_markup(page, "</figure>\n");
}
