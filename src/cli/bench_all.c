#include "cli/bench_all.h"

#include "cli/drain.h"
#include "model/host_list.h"
#include "reports/pairs.h"
#include "reports/progress.h"
#include "rules/acceptance.h"
#include "tuner/pairs/culprits.h"
#include "tuner/pairs/rails.h"
#include "tuner/pairs/rounds.h"

/* One list to drain: the hosts in `to_drain`, and those that fall short in anything but bandwidth. */
static bool accept_measured(const Survey *survey, ClusterExpectation expected, GPtrArray *to_drain, GError **error)
{
    expected.bandwidth = UNKNOWN;
    g_autofree char *unmet = acceptance_check(&expected, survey->nodes, survey->hosts, survey->invocation->findings);
    g_auto(GStrv) hosts = *unmet ? hosts_parse(unmet, error) : g_new0(char *, 1);
    if (!hosts)
        return false;
    for (char **host = hosts; *host; host++)
        g_ptr_array_add(to_drain, *host);
    g_ptr_array_add(to_drain, NULL);
    g_autofree char *folded = hosts_fold((const char *const *)to_drain->pdata);
    drain_show(survey->invocation, folded);
    return true;
}

bool bench_all(Survey *survey, const ClusterExpectation *expected, double deadline, GError **error)
{
    Invocation *invocation = survey->invocation;
    g_autoptr(GPtrArray) groups = rails_find(survey->nodes, invocation->findings);
    Rounds rounds = {survey->cluster, survey->db,        survey->run,         progress_show,
                     deadline,        survey->knowledge, invocation->findings};
    g_autoptr(GPtrArray) to_drain = g_ptr_array_new();
    if (!rounds_measure(&rounds, groups, to_drain, error))
        return false;
    FOR_EACH(const RailGroup, group, groups) {
        culprits_report(group, expected->bandwidth, invocation->findings, to_drain);
        report_pairs(invocation->text, group);
        g_autoptr(json_t) pairs = pairs_to_json(group);
        json_array_extend(json_object_get(invocation->answer, "pairs"), pairs);
    }
    if ((invocation->options.expect || to_drain->len > 0) && !accept_measured(survey, *expected, to_drain, error))
        return false;
    g_autoptr(json_t) hosts = json_array();
    FOR_EACH(const Node, node, survey->nodes)
        json_array_append_new(hosts, json_from_text(node->host));
    json_object_set(invocation->answer, "hosts", hosts);
    return groups->len > 0 ||
           fail(error, ERROR_FAILED, "no two nodes have a usable port on one fabric; name two or more with --hosts");
}
