/* The report: one HTML page that needs no script, no other file and no network. */
#pragma once

#include "model/dossier.h"
#include "reports/html/page.h"

/* The plots' scripts and data go to `plot_folder`. If some plot is not drawn, the page says why, and so does
 * `*plot_failure`; the caller sets that beforehand if it has no folder to give. */
char *report_html(const Dossier *dossier, PlotRunner run_plot, const char *plot_folder, GError **plot_failure);
