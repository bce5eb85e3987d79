#include "tuner/dossier/projection.h"
#include "model/ini_section.h"
#include "rules/advisor.h"
#include "tuner/lineup.h"

#define LEAST_NODES_SHOWN 1024
#define LEAST_RANKS_SHOWN 16384

static int64_t pinned_in(Situation situation, const Advice *stored, int64_t ranks, const TextMap *fixed)
{
    situation.ranks = ranks;
    situation.fixed = fixed;
    g_autoptr(Advice) advice = advisor_advise(&situation, stored->transport, stored->choice, NULL);
    return advice ? advice->pinned_bytes_per_node : UNKNOWN;
}

/* The files also leave things unset that the rules would set for a larger job, so the economies are kept out by asking
 * about a node without limits. */
static Node *without_limits(const Node *weakest)
{
    Node *node = node_within(weakest, weakest);
    node->ram_bytes = node->memlock_bytes = MIB * GIB;
    FOR_EACH(Device, device, node->devices) {
        device->registrable_bytes = MIB * GIB;
        device->max_qp = GIB;
    }
    return node;
}

static void add_points(const Situation *situation, PathDossier *path, int64_t cluster_nodes)
{
    const Advice *stored = path->advice;
    g_autoptr(TextMap) written = text_map_new();
    FOR_EACH(const Setting, setting, stored->settings)
        if (!setting_is_ini(setting))
            text_map_set(written, setting->name, setting->value);
    g_autoptr(Node) roomy = without_limits(situation->node);
    Situation unbounded = *situation;
    unbounded.node = roomy;
    unbounded.kinds = NULL;
    bool can_hold_still = pinned_in(unbounded, stored, stored->ranks, written) == stored->pinned_bytes_per_node;
    int64_t most_nodes = MAX(LEAST_NODES_SHOWN, 2 * MAX(cluster_nodes, stored->ranks / stored->ppn));
    for (int64_t nodes = 2; nodes <= most_nodes || nodes * stored->ppn <= LEAST_RANKS_SHOWN; nodes *= 2) {
        int64_t ranks = nodes * stored->ppn;
        MemoryPoint point = {ranks, can_hold_still ? pinned_in(unbounded, stored, ranks, written) : UNKNOWN,
                             pinned_in(*situation, stored, ranks, NULL)};
        g_array_append_val(path->memory, point);
    }
}

void project_memory(Knowledge *knowledge, const RunRecord *run, const LibraryRecord *library, PathDossier *path)
{
    const Advice *stored = path->advice;
    if (stored->pinned_bytes_per_node <= 0 || stored->ppn <= 0 || stored->ranks <= 0 || run->nodes->len == 0 ||
        !knowledge_find(knowledge, "transport", NULL, stored->transport))
        return;
    g_autoptr(Findings) unheeded = findings_new();
    g_auto(Lineup) lineup = {0};
    lineup_choose(&lineup, run->nodes, unheeded);
    Situation situation = {.knowledge = knowledge,
                           .node = lineup.weakest,
                           .library = library->library,
                           .ranks = stored->ranks,
                           .ppn = stored->ppn,
                           .kinds = lineup.kinds->len > 1 ? lineup.kinds : NULL};
    g_autoptr(Verdict) verdict =
        run->sweeps->len > 0 ? verdict_from_sweep(((const SweepRecord *)run->sweeps->pdata[0])->points) : NULL;
    situation.verdict = verdict;
    g_autoptr(Scope) scope = scope_new(&situation, stored->transport);
    g_autoptr(Advice) again = advisor_advise_in(scope, stored->choice);
    if (again->pinned_bytes_per_node != stored->pinned_bytes_per_node)
        return;
    path->comfortable_bytes = scope_count(scope, "comfortable") * stored->ppn;
    path->bearable_bytes = scope_count(scope, "bearable") * stored->ppn;
    add_points(&situation, path, run->nodes->len);
}
