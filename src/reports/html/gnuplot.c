/* A plot as a gnuplot script and its data. */
#include "reports/html/plot.h"
#include "reports/terminal.h"

#include <math.h>

#define MOST_LETTERS 48
#define MOST_MARKS 7
#define INK "'#333333'"

/* Okabe and Ito's colours, each with a shape of its own. */
static const struct {
    const char *colour;
    int shape;
} looks[] = {{"#D55E00", 4}, {"#0072B2", 7}, {"#009E73", 9}, {"#CC79A7", 12}, {"#E69F00", 11}, {"#56B4E9", 2}};

/* Nothing is expanded between single quotes. gnuplot misreads a doubled quote at the start of a text, and older ones
 * copy a title into the SVG unescaped, so those few letters give way to their lookalikes. */
static void append_text(GString *script, const char *text, bool is_format)
{
    static const char *const lookalikes[128] = {['\''] = "’", ['<'] = "‹", ['>'] = "›", ['&'] = "＆", ['\n'] = " "};
    g_autofree char *safe = terminal_safe(text);
    g_string_append_c(script, '\'');
    const char *at = safe;
    for (int count = 0; *at && count < MOST_LETTERS; count++, at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (letter < G_N_ELEMENTS(lookalikes) && lookalikes[letter])
            g_string_append(script, lookalikes[letter]);
        else if (!g_unichar_isdefined(letter))
            g_string_append_c(script, '?');
        else if (letter == '%' && is_format)
            g_string_append(script, "%%");
        else
            g_string_append_unichar(script, letter);
    }
    g_string_append(script, *at ? "…'" : "'");
}

typedef struct {
    double least;
    double most;
} Range;

static void widen(Range *range, double value)
{
    *range = (Range){MIN(range->least, value), MAX(range->most, value)};
}

static Range range_of(const Plot *plot, char axis)
{
    Range range = {INFINITY, 0};
    FOR_EACH(const Series, series, plot->series)
        for (unsigned i = 0; i < series->points->len; i++) {
            const Point *point = &g_array_index(series->points, Point, i);
            widen(&range, axis == 'x' ? point->x : point->y);
            if (axis == 'y' && point->high > 0) {
                widen(&range, point->low);
                widen(&range, point->high);
            }
        }
    const GArray *lines = axis == 'x' ? plot->verticals : plot->horizontals;
    for (unsigned i = 0; i < lines->len; i++)
        widen(&range, g_array_index(lines, Landmark, i).at);
    return range;
}

static void append_mark(GString *marks, const char *name, double at)
{
    g_string_append(marks, marks->len ? ", " : "");
    append_text(marks, name, true);
    g_string_append_printf(marks, " %.17g", at);
}

static void mark_bytes(GString *marks, Range range)
{
    int first = (int)ceil(log2(range.least));
    int last = MIN((int)floor(log2(range.most)), 62);
    int step = (last - first) / (MOST_MARKS - 1) + 1;
    for (int power = MAX(first, 0); power <= last; power += step) {
        g_autofree char *name = format_bytes(INT64_C(1) << power);
        append_mark(marks, name, exp2(power));
    }
}

static void mark_decades(GString *marks, Range range)
{
    static const double steps[] = {1, 2, 5, 1.5, 3, 7};
    double decades = log10(range.most / range.least);
    size_t step_count = decades > 2.7 ? 1 : decades > 1.2 ? 3 : G_N_ELEMENTS(steps);
    for (int power = (int)floor(log10(range.least)); power <= log10(range.most); power++)
        for (size_t i = 0; i < step_count; i++) {
            double at = steps[i] * pow(10, power);
            g_autofree char *name = g_strdup_printf("%.9g", at);
            append_mark(marks, name, at);
        }
}

/* Returns the range that is shown. */
static Range append_axis(GString *script, const Plot *plot, char name, Axis axis)
{
    Range range = range_of(plot, name);
    bool named = name == 'x' && plot->x_marks->len > 0;
    if (axis.scale == SCALE_LINEAR) {
        range = named ? (Range){range.least - 0.5, range.most + 0.5} : (Range){0, MAX(range.most, 1e-9) * 1.1};
    } else {
        double margin = MAX(pow(range.most / range.least, name == 'x' ? 0.05 : 0.1), 1.45);
        range = (Range){range.least / margin, range.most * margin};
        g_string_append_printf(script, "set logscale %c\nunset m%ctics\n", name, name);
    }
    g_string_append_printf(script, "set %crange [%.9g:%.9g]\nset %clabel ", name, range.least, range.most, name);
    append_text(script, axis.label, false);
    g_autoptr(GString) marks = g_string_new(NULL);
    for (unsigned i = 0; named && i < plot->x_marks->len; i++)
        append_mark(marks, g_array_index(plot->x_marks, Landmark, i).name,
                    g_array_index(plot->x_marks, Landmark, i).at);
    if (!named && axis.scale != SCALE_LINEAR)
        (axis.scale == SCALE_BYTES ? mark_bytes : mark_decades)(marks, range);
    if (marks->len > 0)
        g_string_append_printf(script, "\nset %ctics (%s)", name, marks->str);
    if (named && axis.scale == SCALE_LINEAR)
        g_string_append(script, "\nset xtics rotate by 40 right");
    g_string_append_c(script, '\n');
    return range;
}

static void append_label(GString *script, const char *text, const char *format, ...) G_GNUC_PRINTF(3, 4);
static void append_label(GString *script, const char *text, const char *format, ...)
{
    g_string_append(script, "set label ");
    append_text(script, text, false);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(script, format, arguments);
    va_end(arguments);
    g_string_append(script, " textcolor rgb " INK " front\n");
}

static void append_landmarks(GString *script, const Plot *plot, Range x)
{
    for (unsigned i = 0; i < plot->verticals->len; i++) {
        Landmark line = g_array_index(plot->verticals, Landmark, i);
        bool on_the_right = line.at > (plot->x.scale == SCALE_LINEAR ? x.most / 2 : sqrt(x.least * x.most));
        g_string_append_printf(script, "set arrow from %.9g, graph 0 to %.9g, graph 1 nohead dashtype 2 lc rgb %s\n",
                               line.at, line.at, INK);
        append_label(script, line.name, " at %.9g, graph 1 %s, %g", line.at,
                     on_the_right ? "right offset -0.6" : "left offset 0.6", -0.5 - i);
    }
    for (unsigned i = 0; i < plot->horizontals->len; i++) {
        Landmark line = g_array_index(plot->horizontals, Landmark, i);
        g_string_append_printf(
            script, "set arrow from graph 0, first %.9g to graph 1, first %.9g nohead dashtype 3 lc rgb %s\n", line.at,
            line.at, INK);
        append_label(script, line.name, " at graph 0, first %.9g left offset 0.8, %g", line.at, i % 2 ? -0.5 : 0.5);
    }
    FOR_EACH(const Series, series, plot->series)
        for (unsigned i = 0; i < series->points->len; i++) {
            const Point *point = &g_array_index(series->points, Point, i);
            if (point->name)
                append_label(script, point->name, " at %.9g, %.9g center offset 0, 0.9", point->x, point->y);
        }
}

static void append_series(GString *script, const Series *series, unsigned number, const char *data_file)
{
    static const char *const styles[] = {[DRAW_LINE] = "linespoints lw 1.6 ps 0.6",
                                         [DRAW_MARKS] = "points ps 0.8",
                                         [DRAW_CURVE] = "lines lw 2",
                                         [DRAW_MODEL] = "linespoints dashtype 2 lw 1.6 ps 0.6"};
    const char *colour = looks[number % G_N_ELEMENTS(looks)].colour;
    if (g_array_index(series->points, Point, 0).high > 0)
        g_string_append_printf(script,
                               "'%s' index %u using 1:2:3:4 with yerrorbars pt -1 lc rgb '%s' notitle, \\\n    ",
                               data_file, number, colour);
    g_string_append_printf(script, "'%s' index %u using 1:2 with ", data_file, number);
    if (series->drawing == DRAW_CHOICE)
        g_string_append(script, "points pt 6 ps 1.8 lw 1.5 lc rgb '#000000'");
    else
        g_string_append_printf(script, "%s lc rgb '%s'", styles[series->drawing], colour);
    if (series->drawing != DRAW_CHOICE && series->drawing != DRAW_CURVE)
        g_string_append_printf(script, " pt %d", looks[number % G_N_ELEMENTS(looks)].shape);
    if (series->drawing == DRAW_CURVE)
        g_string_append_printf(script, " dashtype %u", number % 2 ? 1 : 2);
    g_string_append(script, " title ");
    append_text(script, series->title, false);
}

char *plot_script(const Plot *plot, const char *data_file)
{
    GString *script = g_string_new("# Run it in this folder: gnuplot NAME.gp > NAME.svg\n"
                                   "set encoding utf8\n"
                                   "set terminal svg size 500,330 dynamic noenhanced font 'sans-serif,12'\n"
                                   "set border 3 lc rgb '#666666'\n"
                                   "set tics nomirror out scale 0.5 textcolor rgb " INK "\n"
                                   "set grid lt 1 lw 0.5 lc rgb '#dddddd'\n"
                                   "set key above left Left reverse samplen 2 width 1\n"
                                   "set bars 0.6\n"
                                   "set pointintervalbox 0.01\n"
                                   "set rmargin 3\n");
    Range x = append_axis(script, plot, 'x', plot->x);
    append_axis(script, plot, 'y', plot->y);
    append_landmarks(script, plot, x);
    for (unsigned i = 0; i < plot->series->len; i++) {
        g_string_append(script, i ? ", \\\n    " : "plot ");
        append_series(script, plot->series->pdata[i], i, data_file);
    }
    g_string_append_c(script, '\n');
    return g_string_free(script, FALSE);
}

char *plot_data(const Plot *plot)
{
    GString *data = g_string_new("# Columns: ");
    append_text(data, plot->x.label, false);
    g_string_append(data, ", ");
    append_text(data, plot->y.label, false);
    g_string_append(data, ", and the ends of its interval if it has one\n");
    FOR_EACH(const Series, series, plot->series) {
        g_string_append(data, "# ");
        append_text(data, series->title, false);
        for (unsigned i = 0; i < series->points->len; i++) {
            const Point *point = &g_array_index(series->points, Point, i);
            g_string_append_printf(data, "\n%.12g %.6g", point->x, point->y);
            if (point->high > 0)
                g_string_append_printf(data, " %.6g %.6g", point->low, point->high);
        }
        g_string_append(data, "\n\n\n");
    }
    return g_string_free(data, FALSE);
}
