#include "model/tally.h"

#include "model/node_group.h"

struct Tally {
    Findings *findings;
    GHashTable *nodes_of; /* Finding to a GPtrArray of Node */
};

Tally *tally_new(void)
{
    Tally *tally = g_new(Tally, 1);
    *tally = (Tally){findings_new(), g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref)};
    return tally;
}

void tally_free(Tally *tally)
{
    g_hash_table_unref(tally->nodes_of);
    findings_free(tally->findings);
    g_free(tally);
}

void tally_add(Tally *tally, const Node *node, const char *id, Severity severity, const char *message, const char *fix)
{
    /* The fix stands in for the subject, since one fault may have different cures. */
    Finding *finding = findings_add(tally->findings, id, severity, fix, message, fix);
    if (!g_hash_table_contains(tally->nodes_of, finding))
        g_hash_table_insert(tally->nodes_of, finding, g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(tally->nodes_of, finding), (Node *)node);
}

void tally_report(const Tally *tally, Findings *findings)
{
    FOR_EACH(const Finding, finding, tally->findings) {
        g_autofree char *hosts = nodes_fold_hosts(g_hash_table_lookup(tally->nodes_of, finding));
        findings_add(findings, finding->id, finding->severity, hosts, finding->message, finding->fix);
    }
}
