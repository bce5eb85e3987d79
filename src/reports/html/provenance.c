/* How it was measured: commands, dates, hosts and versions. */
#include "model/node_group.h"
#include "reports/html/sections.h"
#include "reports/html/wording.h"

static void add_fact(Page *page, const char *name, const char *text, bool is_code)
{
    if (!text || !*text)
        return;
    page_markup(page, "<tr>");
    page_element(page, "th", "%s", name);
    page_markup(page, is_code ? "<td class=code>" : "<td class=wrap>");
    page_long_text(page, text);
}

static const char *list_kernels(Page *page, const RunRecord *run)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) list = g_string_new(NULL);
    FOR_EACH(const Node, node, run->nodes)
        if (node->kernel && g_hash_table_add(seen, node->kernel))
            g_string_append_printf(list, "%s%s", list->len ? ", " : "", node->kernel);
    return page_format(page, "%s", list->str);
}

static void add_library(Page *page, const LibraryRecord *record)
{
    const Library *library = record->library;
    int64_t launches = 0;
    FOR_EACH(const ClassRecord, class, record->classes)
        launches += class->trials->len;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "version %s in %s, build %s", or_unknown(library->version), or_unknown(library->prefix),
                    or_unknown(library->build));
    FOR_EACH(const TextPair, fact, library->facts)
        if (g_str_has_suffix(fact->name, "_version"))
            g_string_append_printf(text, ", %.*s %s", (int)(strlen(fact->name) - strlen("_version")), fact->name,
                                   fact->value);
    g_string_append_printf(text, "; %s", page_count(page, launches, "launch"));
    add_fact(page, library->name, text->str, false);
}

void section_provenance(Page *page, const Dossier *dossier)
{
    FOR_EACH(const RunRecord, run, dossier->runs) {
        const RunSummary *summary = run->summary;
        page_element(page, "h3", "Run %" PRId64 ": %s", summary->id, summary->kind);
        page_markup(page, "<table class=facts><tbody>\n");
        add_fact(page, "Command", summary->command_line, true);
        add_fact(page, "Date",
                 page_format(page, "%s%s%s; %s", page_date(page, summary->started_at), summary->ended_at ? " to " : "",
                             summary->ended_at ? page_date(page, summary->ended_at) : "", summary->status),
                 false);
        add_fact(page, "Hosts", page_keep(page, nodes_fold_hosts(run->nodes)), false);
        add_fact(page, "Kernel", list_kernels(page, run), false);
        add_fact(page, "ibtune", summary->ibtune_version, false);
        FOR_EACH(const LibraryRecord, library, run->libraries)
            add_library(page, library);
        page_end_table(page);
    }
    if (dossier->libraries->len > 0)
        page_element(
            page, "p class=caption",
            "A score is the geometric mean of the times of several traffic patterns at many sizes. Winner and "
            "baseline ran in fresh pairs, in an order drawn by lot. A gain is the Hodges-Lehmann estimate, with "
            "the 95%% interval of Wilcoxon's signed-rank test. A program gains only in the time that it spends "
            "on such traffic.");
}
