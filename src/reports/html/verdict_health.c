/* Is the cluster healthy? */
#include "reports/html/verdict.h"
#include "reports/html/wording.h"

#define LEAST_TO_COMPARE 3 /* two nodes have one pair, and nothing shows whether it is slow */

typedef struct {
    int64_t nodes;  /* with an active port, in any of the runs */
    int64_t paired; /* of those, the ones in a pair that worked */
    int64_t failed_pairs;
} Coverage;

static Coverage measure_coverage(const Dossier *dossier)
{
    Coverage coverage = {0};
    g_autoptr(GHashTable) paired = g_hash_table_new(g_str_hash, g_str_equal);
    if (dossier->paired)
        FOR_EACH(const RailGroup, rail, dossier->paired->rails)
            FOR_EACH(const Pair, pair, rail->pairs) {
                coverage.failed_pairs += pair->failure != NULL;
                for (size_t end = 0; end < 2 && !pair->failure; end++)
                    g_hash_table_add(paired, (char *)rail_group_host(rail, pair->ends[end]));
            }
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH(const RunRecord, run, dossier->runs)
        FOR_EACH(const Node, node, run->nodes)
            if (node_active_ports(node) > 0 && (!node->host || g_hash_table_add(seen, node->host))) {
                coverage.nodes++;
                coverage.paired += node->host && g_hash_table_contains(paired, node->host);
            }
    return coverage;
}

/* A short budget, say, tells nothing of the cluster. That TCP beats RDMA does. */
static bool concerns_only_a_library(const Dossier *dossier, const Finding *warning)
{
    FOR_EACH(const LibraryDossier, library, dossier->libraries)
        if (g_str_equal(warning->subject, library->record->library->name))
            return !g_str_equal(warning->id, "tcp-faster");
    return false;
}

void answer_health(Page *page, const Dossier *dossier, const Findings *faults)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    int64_t errors = 0;
    int64_t of_libraries = 0;
    FOR_EACH(const Finding, finding, faults) {
        errors += finding->severity == SEVERITY_ERROR;
        of_libraries += finding->severity != SEVERITY_ERROR && concerns_only_a_library(dossier, finding);
    }
    int64_t of_cluster = faults->len - errors - of_libraries;
    const char *warnings = page_count(page, of_cluster, "warning");
    Coverage coverage = measure_coverage(dossier);
    if (coverage.nodes == 0)
        SAY(lines, "No node is known to have an active RDMA port, so nothing here speaks for a fabric.");
    else if (!dossier->paired)
        SAY(lines, "The probe saw %s with an active port. They were not measured pair by pair, so a slow one may hide.",
            page_count(page, coverage.nodes, "node"));
    else
        SAY(lines, "Of %s with an active port, %s measured in pairs on %.10s.",
            page_count(page, coverage.nodes, "node"),
            coverage.paired == coverage.nodes ? "each was" : page_format(page, "%" PRId64 " were", coverage.paired),
            dossier->paired->summary->started_at);
    if (coverage.failed_pairs > 0)
        SAY(lines, "%s failed.", page_count(page, coverage.failed_pairs, "pair"));
    FOR_EACH(const RunRecord, run, dossier->runs)
        if (run->summary->errors > 0 && dossier->runs->len > 1)
            SAY(lines, "The %s found %s.", name_run(page, run), page_count(page, run->summary->errors, "error"));
    bool complete = true;
    FOR_EACH(const RunRecord, run, dossier->runs)
        if (!run_is_done(run)) {
            SAY(lines, "The %s did not finish: it is marked as %s.", name_run(page, run), run->summary->status);
            complete = false;
        }
    if (of_libraries > 0)
        SAY(lines, "Not counted here: %s about the MPI libraries and their tuning.",
            page_count(page, of_libraries, "warning"));
    const char *question = "Is the cluster healthy?";
    if (errors > 0)
        add_answer(page, question, TONE_ERROR,
                   page_format(page, "No: %s%s%s", page_count(page, errors, "error"), of_cluster > 0 ? ", " : "",
                               of_cluster > 0 ? warnings : ""),
                   lines);
    else if (coverage.failed_pairs > 0)
        add_answer(page, question, TONE_ERROR, "No: pairs failed", lines);
    else if (!complete)
        add_answer(page, question, TONE_WARNING, "Not established", lines);
    else if (of_cluster > 0)
        add_answer(page, question, TONE_WARNING, page_format(page, "%s to look at", warnings), lines);
    else if (coverage.nodes == 0)
        add_answer(page, question, TONE_NOTE, "No fabric was seen", lines);
    else if (coverage.paired < MAX(coverage.nodes, LEAST_TO_COMPARE))
        add_answer(page, question, TONE_NOTE, "No fault found so far", lines);
    else
        add_answer(page, question, TONE_GOOD, "No fault found", lines);
}
