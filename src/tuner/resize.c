#include "tuner/resize.h"
#include "model/ini_section.h"
#include "rules/candidates.h"
#include "rules/trial_rules.h"
#include "tuner/resize_safe.h"

#define ASSUMED_CORES 16

static const Advice *main_result(const Evidence *evidence)
{
    if (evidence->cautious)
        return NULL;
    return evidence->fabric ? evidence->fabric : evidence->local;
}

static int64_t divide_up(int64_t a, int64_t b)
{
    return (a + b - 1) / b;
}

/* A rank on each core. Unless told otherwise, a job on a fabric is taken to use it. */
static int64_t assumed_ppn(const Evidence *evidence, int64_t ranks)
{
    const Advice *stored = main_result(evidence);
    int64_t cores = evidence->node->cores > 0 ? evidence->node->cores : ASSUMED_CORES;
    int64_t ppn = stored && stored->ppn > 0 ? stored->ppn : cores;
    return ranks > 1 && node_best_rail(evidence->node).port ? MIN(ppn, ranks - 1) : ppn;
}

/* True if nothing had to be assumed. */
static bool complete_shape(const Evidence *evidence, JobShape *shape)
{
    const Advice *stored = main_result(evidence);
    if (stored && shape->ranks < 0 && shape->ppn < 0 && shape->nodes < 0)
        *shape = (JobShape){stored->ranks, stored->ppn, UNKNOWN};
    bool known = (shape->ranks > 0) + (shape->ppn > 0) + (shape->nodes > 0) >= 2;
    if (shape->ppn <= 0)
        shape->ppn = known ? divide_up(shape->ranks, shape->nodes) : assumed_ppn(evidence, shape->ranks);
    int64_t least_nodes = node_best_rail(evidence->node).port ? 2 : 1;
    if (shape->ranks <= 0)
        shape->ranks = shape->ppn * (shape->nodes > 0 ? shape->nodes : MAX(evidence->node_count, least_nodes));
    shape->ppn = MIN(shape->ppn, shape->ranks);
    return known;
}

/* The INI's section for an adapter that the job lacks makes no difference to it. */
static bool is_for_other_adapter(const Advice *advice, const Advice *stored, const Setting *setting)
{
    g_autofree char *adapter = setting_is_ini(setting) ? ini_adapter(stored, setting) : NULL;
    FOR_EACH(const Setting, own, advice->settings) {
        g_autofree char *own_adapter = setting_is_ini(own) ? ini_adapter(advice, own) : NULL;
        if (own_adapter && g_strcmp0(adapter, own_adapter) == 0)
            return false;
    }
    return adapter != NULL;
}

/* The stored gain belongs to the stored settings, all of them and no others. */
static void carry_basis(Advice *advice, const Advice *stored)
{
    unsigned count = 0;
    FOR_EACH(const Setting, setting, stored->settings)
        count += !is_for_other_adapter(advice, stored, setting);
    bool same = advice->settings->len == count;
    FOR_EACH(Setting, setting, advice->settings) {
        const Setting *earlier = advice_counterpart(stored, advice, setting);
        if (earlier && g_str_equal(earlier->value, setting->value))
            setting->basis = earlier->basis;
        else
            same = false;
    }
    if (same) {
        advice->gain = stored->gain;
        advice->confirmed_ranks = stored->confirmed_ranks;
        advice->confirmed_ppn = stored->confirmed_ppn;
    }
}

static Advice *resize_path(const Situation *situation, const Evidence *evidence, const Advice *stored, GError **error)
{
    if (g_strcmp0(stored->transport, OTHER_TRANSPORT) == 0)
        return advice_copy(stored);
    if (!stored->transport || !knowledge_find(situation->knowledge, "transport", NULL, stored->transport)) {
        fail(error, ERROR_INPUT, "the result for %s is for a transport that these rules lack; run 'ibtune tune' again",
             situation->library->name);
        return NULL;
    }
    Advice *advice = advisor_advise(situation, stored->transport, stored->choice, error);
    if (advice && !evidence->unproven)
        carry_basis(advice, stored);
    return advice;
}

static bool add_shared_memory(const Situation *situation, const Evidence *evidence, Advice *advice, GError **error)
{
    const Advice *any = NULL;
    FOR_EACH(const Kind, kind, evidence->kinds)
        any = any ? any : kind->local;
    if (!any || !trial_rules_runs_beside(situation->knowledge, advice->transport, any->transport))
        return true;
    g_autoptr(Advice) local = evidence->local ? resize_path(situation, evidence, evidence->local, error)
                                              : safe_advice(situation, evidence->kinds, false, error);
    if (local)
        advice_merge(advice, local);
    return local != NULL;
}

static Advice *from_results(const Situation *situation, const Evidence *evidence, GError **error)
{
    g_autoptr(Advice) advice = resize_path(situation, evidence, main_result(evidence), error);
    if (!advice)
        return NULL;
    if (!evidence->fabric) {
        if (situation->ranks > situation->ppn)
            findings_add(advice->findings, "shared-memory-only", SEVERITY_NOTE, situation->library->name,
                         "It was tuned on shared memory only, so there are no settings for traffic between nodes.",
                         "Run 'ibtune tune --hosts' on two or more nodes.");
    } else if (!add_shared_memory(situation, evidence, advice, error)) {
        return NULL;
    }
    return g_steal_pointer(&advice);
}

/* A result that was proved on unequal nodes holds as it was sized then, even for a job on the best of them. Only a job
 * that is too large for the others is sized for its own nodes. */
static Advice *as_it_was_tuned(const Situation *situation, const Evidence *evidence, GError **error)
{
    if (evidence->tuned_with) {
        g_autoptr(Node) weakest = nodes_weakest(evidence->tuned_with);
        Situation together = *situation;
        together.node = weakest;
        together.kinds = evidence->tuned_with->len > 1 ? evidence->tuned_with : NULL;
        g_autoptr(Advice) advice = from_results(&together, evidence, error);
        if (!advice || !findings_first_error(advice->findings))
            return g_steal_pointer(&advice);
    }
    return from_results(situation, evidence, error);
}

static Advice *refuse(const Situation *situation, bool on_fabric, GError **error)
{
    fail(error, ERROR_FAILED, "%s has no transport for %s that ibtune has settings for", situation->library->name,
         on_fabric ? "this adapter" : "shared memory");
    return NULL;
}

static Advice *from_what_is_safe(const Situation *situation, const Evidence *evidence, GError **error)
{
    bool on_fabric = node_best_rail(situation->node).port != NULL;
    g_autoptr(Advice) advice = safe_advice(situation, evidence->kinds, on_fabric, error);
    if (advice && !advice->transport)
        return refuse(situation, on_fabric, error);
    if (!advice || (on_fabric && !add_shared_memory(situation, evidence, advice, error)))
        return NULL;
    findings_add(advice->findings, "not-confirmed", SEVERITY_NOTE, situation->library->name,
                 "The settings come from rules, and this library has not run with them on all of these nodes.",
                 "Run 'ibtune tune' where it is installed.");
    return g_steal_pointer(&advice);
}

static Advice *from_rules(const Situation *situation, GError **error)
{
    const char *name = situation->library->name;
    bool on_fabric = node_best_rail(situation->node).port != NULL;
    g_auto(GStrv) transports = advisor_transports(situation, on_fabric, error);
    if (!transports)
        return NULL;
    if (!*transports)
        return refuse(situation, on_fabric, error);
    g_autoptr(TextMap) none = text_map_new();
    g_autoptr(TextMap) choice = candidates_measured_choice(situation, transports[0], none, error);
    Advice *advice = choice ? advisor_advise(situation, transports[0], choice, error) : NULL;
    if (!advice)
        return NULL;
    findings_add(advice->findings, "not-confirmed", SEVERITY_NOTE, name,
                 situation->verdict
                     ? "The settings come from the verbs engine and rules, and this library has not run with them."
                     : "The settings come from rules alone, and this library has not run with them.",
                 "Run 'ibtune tune' where it is installed.");
    if (!on_fabric)
        findings_add(advice->findings, "shared-memory-only", SEVERITY_WARNING, situation->node->host,
                     "No active RDMA port is known, so there are no settings for traffic between nodes.",
                     "Run 'ibtune probe' on a node of the fabric.");
    return advice;
}

Advice *resize_advice(Knowledge *knowledge, const Evidence *evidence, JobShape shape, const TextMap *fixed,
                      GError **error)
{
    if (!evidence->node) {
        fail(
            error, ERROR_FAILED,
            "nothing is known about the hardware, so there are no settings for %s; run 'ibtune tune' or 'ibtune probe' "
            "on the nodes, or give --from or --db",
            evidence->library->name);
        return NULL;
    }
    bool known = complete_shape(evidence, &shape);
    g_autoptr(GPtrArray) kinds = kinds_nodes(evidence->kinds);
    Situation situation = {.knowledge = knowledge,
                           .node = evidence->node,
                           .library = evidence->library,
                           .verdict = evidence->verdict,
                           .fixed = fixed,
                           .ranks = shape.ranks,
                           .ppn = shape.ppn,
                           .kinds = kinds->len > 1 ? kinds : NULL};
    Advice *advice = evidence->cautious      ? from_what_is_safe(&situation, evidence, error)
                     : main_result(evidence) ? as_it_was_tuned(&situation, evidence, error)
                                             : from_rules(&situation, error);
    if (!advice)
        return NULL;
    advice->partitions = g_strdup(evidence->reach.partitions);
    findings_add_all(advice->findings, evidence->findings);
    g_autofree char *assumption =
        g_strdup_printf("The job's shape is not fully known, so %" PRId64 " ranks, %" PRId64 " to a node, are assumed.",
                        shape.ranks, shape.ppn);
    if (!known)
        findings_add(advice->findings, "assumed", SEVERITY_NOTE, evidence->library->name, assumption,
                     "Give it with --ranks and --ppn.");
    return advice;
}
