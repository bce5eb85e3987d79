#include "reports/html/report.h"
#include "model/embedded.h"
#include "reports/html/sections.h"
#include "reports/html/wording.h"

static const struct {
    const char *id;
    const char *title;
    void (*write)(Page *page, const Dossier *dossier);
} sections[] = {
    {"verdict", "Verdict", section_verdict},
    {"hardware", "Hardware and findings", section_hardware},
    {"settings", "Settings", section_settings},
    {"speed", "Speed", section_speed},
    {"sweeps", "Sweeps", section_sweeps},
    {"memory", "Pinned memory", section_memory},
    {"pairs", "Node pairs", section_pairs},
    {"ruled-out", "Ruled out", section_ruled_out},
    {"provenance", "How it was measured", section_provenance},
};

static void add_head(Page *page, const RunRecord *run)
{
    page_markup(page, "<!DOCTYPE html>\n<html lang=en><head><meta charset=utf-8>\n"
                      "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
                      "<meta http-equiv=Content-Security-Policy"
                      " content=\"default-src 'none'; style-src 'unsafe-inline'\">\n");
    page_element(page, "title", "ibtune report: %s", name_run(page, run));
    g_string_append_printf(page->html, "<style>\n%s</style></head><body>\n<h1>ibtune report</h1>\n",
                           embedded_text("reports/html/style.css"));
}

static void add_subtitle(Page *page, const Dossier *dossier)
{
    page_markup(page, "<p class=aside>");
    FOR_EACH(const RunRecord, run, dossier->runs)
        page_text(page, "%s %s, on %s", run == dossier->runs->pdata[0] ? "From" : "; with", name_run(page, run),
                  page_count(page, run->nodes->len, "node"));
    page_markup(page, ".</p>\n");
}

static void add_plot_failure(Page *page)
{
    if (page->plots_drawn < page->plots)
        page_element(page, "p class=notice id=no-plots", "%s, because %s. The tables have the numbers.",
                     page->plots_drawn ? "Some plots are missing" : "There are no plots", page->plot_failure->message);
    else
        g_clear_error(&page->plot_failure);
}

char *report_html(const Dossier *dossier, PlotRunner run_plot, const char *plot_folder, GError **plot_failure)
{
    g_autoptr(GPtrArray) scraps = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) body = g_string_new(NULL);
    g_autoptr(GString) links = g_string_new(NULL);
    Page page = {body, scraps, run_plot, plot_folder, .plot_failure = g_steal_pointer(plot_failure)};
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
        size_t before = body->len;
        g_string_append_printf(body, "<h2 id=%s>%s</h2>\n", sections[i].id, sections[i].title);
        size_t empty = body->len;
        sections[i].write(&page, dossier);
        if (body->len == empty)
            g_string_truncate(body, before);
        else
            g_string_append_printf(links, "<a href=#%s>%s</a>\n", sections[i].id, sections[i].title);
    }
    page.html = g_string_new(NULL);
    add_head(&page, dossier->runs->pdata[0]);
    add_subtitle(&page, dossier);
    g_string_append_printf(page.html, "<nav>\n%s</nav>\n", links->str);
    add_plot_failure(&page);
    g_string_append_printf(page.html, "%s</body></html>\n", body->str);
    *plot_failure = page.plot_failure;
    return g_string_free(page.html, FALSE);
}
