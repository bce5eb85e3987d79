/* The page as it is written. Markup comes from literals alone, and all that is formatted is escaped as text. */
#pragma once

#include "model/base.h"

/* Runs a gnuplot script in its folder, and returns what it printed. */
typedef char *(*PlotRunner)(const char *folder, const char *script, GError **error);

typedef struct {
    GString *html;
    GPtrArray *scraps; /* of char *: texts that live as long as the page */
    PlotRunner run_plot;
    const char *plot_folder;
    unsigned plots;
    unsigned plots_drawn;
    GError *plot_failure; /* the first, or the one that ended all plotting */
} Page;

void page_markup(Page *page, const char *markup);
void page_text(Page *page, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* `tag` is a literal, and may have attributes: "td class=number". */
void page_element(Page *page, const char *tag, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Opens a table. `headings` is a literal with bars between the columns; a leading # marks a column of numbers. */
void page_table(Page *page, const char *headings);
void page_end_table(Page *page);
/* Says how many rows of a long table were left out, if any. */
void page_more(Page *page, size_t shown, size_t count);
/* A cell for a value that may be a long list, and is then broken between its items. */
void page_value_cell(Page *page, const char *text);
/* Text of any length, such as a list of hosts: beyond a few lines, the rest is folded away. */
void page_long_text(Page *page, const char *text);

/* These give texts that the page owns. */
const char *page_keep(Page *page, char *text);
const char *page_format(Page *page, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *page_bytes(Page *page, int64_t bytes);
/* "1 node", "10,000 nodes". */
const char *page_count(Page *page, int64_t count, const char *noun);
/* Three significant digits, and never an exponent. */
const char *page_number(Page *page, double number);
/* "2027-01-31 09:00 UTC". */
const char *page_date(Page *page, const char *stored);

const char *or_unknown(const char *text);
