#include "tuner/target.h"
#include "model/partitions.h"

/* Nodes that were bought alike report slightly different amounts. */
#define RAM_TOLERANCE 0.95

void reach_clear(Reach *reach)
{
    g_free(reach->partitions);
    g_free(reach->covered);
}

static bool was_probed(const NodeGroup *group)
{
    return group->run != 0;
}

static bool is_on_fabric(const NodeGroup *group)
{
    return node_best_rail(group->weakest).port != NULL;
}

static char *known_partitions(const GPtrArray *cluster, bool only_probed)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    FOR_EACH(const NodeGroup, group, cluster)
        if (!only_probed || was_probed(group))
            g_ptr_array_add(nodes, group->weakest);
    return nodes_partitions(nodes);
}

static bool are_known(const char *asked, const char *known, Findings *findings)
{
    if (partitions_include(known, asked))
        return true;
    g_autofree char *message =
        g_strdup_printf("Not every partition of '%s' is known, so the settings are for all nodes. %s%s.", asked,
                        known ? "Known are " : "No probe has found any", known ? known : "");
    findings_add(findings, "unknown-partition", known ? SEVERITY_WARNING : SEVERITY_NOTE, asked, message,
                 "Name a known one with --partition, or run 'ibtune probe' on its nodes where sinfo works.");
    return false;
}

static void report_unprobed(const GPtrArray *cluster, const Reach *reach, Findings *findings)
{
    int64_t count = 0;
    FOR_EACH(const NodeGroup, group, cluster)
        if (!was_probed(group) &&
            (!reach->partitions || partitions_overlap(reach->partitions, group->weakest->partitions)))
            count += group->size;
    g_autofree char *message =
        g_strdup_printf("Slurm lists %" PRId64 " node%s here that no probe has seen, so %s.", count, plural_s(count),
                        reach->has_strangers ? "there are only the settings that are safe on all known hardware"
                                             : "the settings assume that the known nodes speak for all");
    if (count > 0)
        findings_add(findings, "unprobed-nodes", reach->has_strangers ? SEVERITY_WARNING : SEVERITY_NOTE,
                     reach->partitions, message, "Run 'ibtune probe' on all nodes.");
}

static GPtrArray *pick(const GPtrArray *cluster, const char *partitions)
{
    GPtrArray *groups = g_ptr_array_new();
    for (int on_fabric = 1; on_fabric >= 0 && groups->len == 0; on_fabric--)
        FOR_EACH(NodeGroup, group, cluster)
            if (was_probed(group) && is_on_fabric(group) == on_fabric &&
                (!partitions || partitions_overlap(partitions, group->weakest->partitions)))
                g_ptr_array_add(groups, group);
    return groups;
}

static bool speaks_for(const GPtrArray *target, const NodeGroup *outsider)
{
    const Node *other = outsider->weakest;
    FOR_EACH(const NodeGroup, group, target) {
        const Node *node = group->weakest;
        if (g_str_equal(group->node_class, outsider->node_class) &&
            (double)node->ram_bytes * RAM_TOLERANCE <= (double)MAX(other->ram_bytes, 0) &&
            node->memlock_bytes <= other->memlock_bytes && node->gpus >= other->gpus)
            return true;
    }
    return false;
}

GPtrArray *target_choose(const GPtrArray *cluster, const char *partitions, Reach *reach, Findings *findings)
{
    g_autofree char *known = known_partitions(cluster, false);
    g_autofree char *probed = known_partitions(cluster, true);
    partitions_add(&reach->partitions, partitions);
    if (!are_known(reach->partitions, known, findings))
        g_clear_pointer(&reach->partitions, g_free);
    reach->has_strangers = !partitions_include(probed, reach->partitions);
    report_unprobed(cluster, reach, findings);
    GPtrArray *target = pick(cluster, reach->has_strangers ? NULL : reach->partitions);
    FOR_EACH(const NodeGroup, group, cluster)
        if (reach->partitions && is_on_fabric(group) && !speaks_for(target, group))
            reach->leaves_some_out = true;
    reach->covered = g_strdup(reach->leaves_some_out ? reach->partitions : known);
    return target;
}
