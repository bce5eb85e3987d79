/* What to do next, the most urgent first. */
#include "reports/html/sections.h"
#include "reports/html/wording.h"

#define FAULTS_SHOWN 3

static void add_faults(Page *page, const Findings *faults)
{
    for (unsigned i = 0; i < MIN(faults->len, FAULTS_SHOWN); i++) {
        const Finding *fault = faults->pdata[i];
        page_markup(page, "<li>");
        if (*fault->subject)
            page_element(page, "b", "%s:", abridge(page, fault->subject));
        page_text(page, "%s %s", fault->message, fault->fix);
    }
    if (faults->len > FAULTS_SHOWN)
        page_markup(page, "<li>Go through the other <a href=#hardware>findings</a>.\n");
}

static void add_command(Page *page, const char *purpose, const char *command)
{
    page_markup(page, "<li>");
    page_text(page, "%s: ", purpose);
    page_element(page, "code", "%s", command);
}

void add_next_steps(Page *page, const Dossier *dossier, const Findings *faults)
{
    bool has_settings = false;
    bool between_nodes = false;
    FOR_EACH(const LibraryDossier, library, dossier->libraries)
        FOR_EACH(const PathDossier, path, library->paths) {
            has_settings = has_settings || path->advice->settings->len > 0;
            between_nodes = between_nodes || path->advice->between_nodes;
        }
    int64_t on_fabric = 0;
    FOR_EACH(const RunRecord, run, dossier->runs)
        on_fabric = MAX(on_fabric, count_on_fabric(run));
    page_markup(page, "<h3>What to do next</h3>\n<ol>\n");
    add_faults(page, faults);
    if (has_settings)
        page_markup(page, "<li>Install the <a href=#settings>settings</a>; a tuning does not do that itself.\n");
    if (on_fabric > 1 && !dossier->paired)
        add_command(page, "Look for slow nodes", "ibtune bench --all --hosts LIST");
    if (between_nodes)
        add_command(page, "After maintenance, check that the settings still hold", "ibtune verify --hosts LIST");
    else
        add_command(page, on_fabric > 1 ? "Tune MPI on these nodes" : "To tune a fabric, name two or more of its nodes",
                    "ibtune tune --hosts LIST");
    page_markup(page, "</ol>\n");
}
