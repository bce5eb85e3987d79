/* Pinned memory against job size, by the rules' model. */
#include "reports/html/plot.h"
#include "reports/html/sections.h"
#include "reports/html/wording.h"

static void add_curve(Page *page, const PathDossier *path)
{
    g_autoptr(Plot) plot =
        plot_new("memory", "Pinned memory against job size (a model)",
                 (Axis){page_format(page, "Ranks, %" PRId64 " to a node", path->advice->ppn), SCALE_LOG},
                 (Axis){"Pinned on each node", SCALE_BYTES});
    for (unsigned i = 0; i < path->memory->len; i++) {
        MemoryPoint point = g_array_index(path->memory, MemoryPoint, i);
        plot_add(plot, "model: these files", DRAW_MODEL,
                 (Point){.x = (double)point.ranks, .y = (double)point.as_written});
        plot_add(plot, "model: resized", DRAW_MODEL, (Point){.x = (double)point.ranks, .y = (double)point.resized});
    }
    plot_add(plot, "the job sized for", DRAW_CHOICE,
             (Point){.x = (double)path->advice->ranks, .y = (double)path->advice->pinned_bytes_per_node});
    landmarks_add(plot->horizontals, page_format(page, "must stay under %s", page_bytes(page, path->bearable_bytes)),
                  (double)path->bearable_bytes);
    landmarks_add(plot->horizontals,
                  page_format(page, "should stay under %s", page_bytes(page, path->comfortable_bytes)),
                  (double)path->comfortable_bytes);
    plot->caption = "The limits follow from RAM, memlock and what the adapter can register. \"Resized\" is what "
                    "'ibtune advise' gives a job of that size.";
    page_figure(page, plot);
}

static void add_fact(Page *page, const char *name, const char *value, const char *source)
{
    page_markup(page, "<tr>");
    page_element(page, "td", "%s", name);
    page_element(page, "td class=number", "%s", value);
    page_element(page, "td", "%s", source);
}

static void add_facts(Page *page, const LibraryDossier *library, const PathDossier *path)
{
    const Advice *advice = path->advice;
    page_markup(page, "<figure>");
    page_element(page, "h5", "With %s, %" PRId64 " to a node", page_count(page, advice->ranks, "rank"), advice->ppn);
    page_table(page, "What|#Value|Source");
    add_fact(page, "Queues pin, on a node", page_bytes(page, advice->pinned_bytes_per_node), "model");
    if (advice->queue_pairs_per_node > 0)
        add_fact(page, "Queue pairs, on a node", page_format(page, "%" PRId64, advice->queue_pairs_per_node), "model");
    if (path->memory->len > 0) {
        add_fact(page, "Queues should stay under", page_bytes(page, path->comfortable_bytes), "rule");
        add_fact(page, "Queues must stay under", page_bytes(page, path->bearable_bytes), "rule");
    }
    page_end_table(page);
    const Trial *proof = library_last_trial(library->record, "files");
    if (proof && proof->pinned_bytes > 0)
        page_element(page, "p",
                     "Measured: in the launch of %s from the files, the kernel counted at most %s for one rank, "
                     "message buffers included.",
                     page_count(page, proof->ranks, "rank"), page_bytes(page, proof->pinned_bytes));
    if (path->memory->len == 0)
        page_element(page, "p class=aside",
                     "There is no curve, because the rules and the stored facts alone do not give this figure again.");
    page_markup(page, "</figure>\n");
}

void section_memory(Page *page, const Dossier *dossier)
{
    bool explained = false;
    FOR_EACH(const LibraryDossier, library, dossier->libraries)
        FOR_EACH(const PathDossier, path, library->paths) {
            if (path->advice->pinned_bytes_per_node <= 0)
                continue;
            if (!explained)
                page_element(page, "p",
                             "This is a model, not a measurement. It counts the queues alone, at full growth "
                             "and with every peer connected. Message buffers come on top.");
            explained = true;
            page_element(page, "h3", "%s", name_path(page, library, path));
            page_markup(page, "<div class=figures>\n");
            if (path->memory->len > 0)
                add_curve(page, path);
            add_facts(page, library, path);
            page_markup(page, "</div>\n");
        }
}
