/* A plot, described apart from how it is drawn. Its texts are borrowed, and may hold anything. */
#pragma once

#include "reports/html/page.h"

typedef enum {
    SCALE_LINEAR, /* from zero */
    SCALE_LOG,
    SCALE_BYTES, /* logarithmic, with marks such as "64 KiB" */
} Scale;

typedef struct {
    const char *label; /* with the unit, unless the scale is of bytes */
    Scale scale;
} Axis;

typedef struct {
    double x;
    double y;
    double low; /* of the interval; both are 0 if there is none */
    double high;
    const char *name; /* written beside it; may be NULL */
} Point;

typedef enum { DRAW_LINE, DRAW_MARKS, DRAW_MODEL, DRAW_CURVE, DRAW_CHOICE } Drawing;

typedef struct {
    const char *title;
    Drawing drawing;
    GArray *points; /* of Point */
} Series;

/* A value on an axis that has a name: a straight line across the plot, or a mark on the axis. */
typedef struct {
    const char *name;
    double at;
} Landmark;

typedef struct {
    const char *kind; /* a literal, for the names of its files */
    const char *title;
    const char *caption; /* may be NULL */
    Axis x;
    Axis y;
    GPtrArray *series;   /* of Series */
    GArray *verticals;   /* of Landmark */
    GArray *horizontals; /* of Landmark */
    GArray *x_marks;     /* of Landmark, in place of the scale's own */
} Plot;

Plot *plot_new(const char *kind, const char *title, Axis x, Axis y);
void plot_free(Plot *plot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plot, plot_free)

/* Adds to the series of that title, which is begun if need be. A point that the axes cannot show is left out. */
void plot_add(Plot *plot, const char *title, Drawing drawing, Point point);
void landmarks_add(GArray *landmarks, const char *name, double at);

/* The script prints SVG, and reads what plot_data() gives from `data_file`. */
char *plot_script(const Plot *plot, const char *data_file);
char *plot_data(const Plot *plot);

/* Adds the plot with its numbers folded away beneath it, or the numbers alone if it cannot be drawn. */
void page_figure(Page *page, const Plot *plot);
