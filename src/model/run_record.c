#include "model/run_record.h"
#include "model/partitions.h"

void run_summary_free(RunSummary *summary)
{
    if (!summary)
        return;
    g_free(summary->kind);
    g_free(summary->command_line);
    g_free(summary->ibtune_version);
    g_free(summary->profile);
    g_free(summary->status);
    g_free(summary->started_at);
    g_free(summary->ended_at);
    g_free(summary->library_names);
    g_free(summary);
}

static void sweep_record_free(void *data)
{
    SweepRecord *record = data;
    g_free(record->node_class);
    g_free(record->hosts);
    sweep_free(record->points);
    g_free(record);
}

static void advice_record_free(void *data)
{
    AdviceRecord *record = data;
    advice_free(record->advice);
    g_free(record->generation);
    g_free(record);
}

static void class_record_free(void *data)
{
    ClassRecord *record = data;
    g_free(record->node_class);
    g_ptr_array_unref(record->trials);
    g_ptr_array_unref(record->advice);
    g_free(record);
}

static void library_record_free(void *data)
{
    LibraryRecord *record = data;
    library_free(record->library);
    g_ptr_array_unref(record->classes);
    g_free(record);
}

RunRecord *run_record_new(RunSummary *summary)
{
    RunRecord *record = g_new(RunRecord, 1);
    *record = (RunRecord){
        .summary = summary,
        .findings = findings_new(),
        .nodes = nodes_new(),
        .sweeps = g_ptr_array_new_with_free_func(sweep_record_free),
        .rails = g_ptr_array_new_with_free_func((GDestroyNotify)rail_group_free),
        .libraries = g_ptr_array_new_with_free_func(library_record_free),
        .unprobed = nodes_new(),
    };
    return record;
}

void run_record_free(RunRecord *record)
{
    if (!record)
        return;
    run_summary_free(record->summary);
    findings_free(record->findings);
    g_ptr_array_unref(record->nodes);
    g_ptr_array_unref(record->sweeps);
    g_ptr_array_unref(record->rails);
    g_ptr_array_unref(record->libraries);
    g_ptr_array_unref(record->unprobed);
    g_free(record);
}

SweepRecord *run_record_add_sweep(RunRecord *record, const char *node_class, const char *hosts, Sweep *points)
{
    SweepRecord *added = g_new(SweepRecord, 1);
    *added = (SweepRecord){g_strdup(node_class), g_strdup(hosts), points};
    g_ptr_array_add(record->sweeps, added);
    return added;
}

LibraryRecord *run_record_add_library(RunRecord *record, Library *library)
{
    LibraryRecord *added = g_new(LibraryRecord, 1);
    *added = (LibraryRecord){library, g_ptr_array_new_with_free_func(class_record_free)};
    g_ptr_array_add(record->libraries, added);
    return added;
}

ClassRecord *library_record_add_class(LibraryRecord *record, const char *node_class)
{
    ClassRecord *added = g_new(ClassRecord, 1);
    *added = (ClassRecord){g_strdup(node_class), g_ptr_array_new_with_free_func((GDestroyNotify)trial_free),
                           g_ptr_array_new_with_free_func(advice_record_free)};
    g_ptr_array_add(record->classes, added);
    return added;
}

AdviceRecord *class_record_add_advice(ClassRecord *record, Advice *advice, const char *generation)
{
    AdviceRecord *added = g_new(AdviceRecord, 1);
    *added = (AdviceRecord){advice, g_strdup(generation)};
    g_ptr_array_add(record->advice, added);
    return added;
}

bool sweep_record_is_loopback(const SweepRecord *sweep)
{
    g_auto(GStrv) ends = g_strsplit(sweep->hosts, ",", 2);
    return ends[0] && g_strcmp0(ends[0], ends[1]) == 0;
}

bool run_is_done(const RunRecord *run)
{
    return g_str_equal(run->summary->status, "done");
}

bool run_has_finding(const RunRecord *run, const char *id, const char *subject)
{
    FOR_EACH(const Finding, finding, run->findings)
        if (g_str_equal(finding->id, id) && g_str_equal(finding->subject, subject))
            return true;
    return false;
}

char *run_earlier_class(const RunRecord *run, const GPtrArray *nodes, const char *class)
{
    g_autoptr(GHashTable) earlier = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    FOR_EACH(const Node, node, run->nodes) {
        char *then = node_class(node);
        if (g_str_equal(then, class))
            return then;
        g_hash_table_insert(earlier, host_key(node->host ? node->host : ""), then);
    }
    FOR_EACH(const Node, node, nodes) {
        g_autofree char *now = node_class(node);
        g_autofree char *host = host_key(node->host ? node->host : "");
        const char *then = g_hash_table_lookup(earlier, host);
        if (then && g_str_equal(now, class))
            return g_strdup(then);
    }
    return g_strdup(class);
}
