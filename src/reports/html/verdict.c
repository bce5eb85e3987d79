#include "reports/html/verdict.h"

#include "reports/html/sections.h"

void add_answer(Page *page, const char *question, Tone tone, const char *answer, const GPtrArray *lines)
{
    static const char *const tones[] = {"good", "note", "warning", "error"};
    g_string_append_printf(page->html, "<div class=\"answer %s\">", tones[tone]);
    page_element(page, "h3", "%s", question);
    page_element(page, "strong", "%s", answer);
    FOR_EACH(const char, line, lines)
        page_element(page, "p", "%s", line);
    page_markup(page, "</div>\n");
}

/* Borrowed, and each once, though several runs may have found it. */
static GPtrArray *gather_faults(Page *page, const Dossier *dossier)
{
    GPtrArray *faults = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH(const RunRecord, run, dossier->runs)
        FOR_EACH(Finding, finding, run->findings) {
            const char *key = page_format(page, "%d %s %s", finding->severity, finding->subject, finding->message);
            if (finding->severity != SEVERITY_NOTE && g_hash_table_add(seen, (char *)key))
                g_ptr_array_add(faults, finding);
        }
    findings_sort(faults);
    return faults;
}

static const char *software_adapter(const Dossier *dossier)
{
    FOR_EACH(const RunRecord, run, dossier->runs)
        FOR_EACH(const Node, node, run->nodes) {
            const Device *device = node_best_rail(node).device;
            if (device && device->model && g_str_has_prefix(device->model, "Soft-"))
                return device->model;
        }
    return NULL;
}

static void add_caveats(Page *page, const Dossier *dossier)
{
    const char *emulation = software_adapter(dossier);
    if (emulation)
        page_element(
            page, "p class=notice",
            "These numbers come from %s, which is RDMA in software. They say nothing of a real adapter's speed.",
            emulation);
    bool within = false;
    bool between = false;
    FOR_EACH(const LibraryDossier, library, dossier->libraries)
        FOR_EACH(const PathDossier, path, library->paths)
            *(path->advice->between_nodes ? &between : &within) = true;
    if (within && !between)
        page_element(page, "p class=notice",
                     "MPI was measured on shared memory, within one node. Its numbers say nothing of a fabric.");
    if (dossier->tuning && dossier->tuning->summary->profile)
        page_element(page, "p class=notice", "This is the profile %s, and not the site's settings.",
                     dossier->tuning->summary->profile);
}

void section_verdict(Page *page, const Dossier *dossier)
{
    g_autoptr(GPtrArray) faults = gather_faults(page, dossier);
    add_caveats(page, dossier);
    page_markup(page, "<div class=answers>\n");
    answer_health(page, dossier, faults);
    answer_transport(page, dossier);
    answer_gain(page, dossier);
    page_markup(page, "</div>\n");
    add_next_steps(page, dossier, faults);
}
