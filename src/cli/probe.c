/* ibtune probe: the facts of each node, stored and shown. */
#include "cli/survey.h"
#include "reports/nodes.h"

static bool run(Invocation *invocation, GError **error)
{
    g_auto(Survey) survey = {0};
    if (!survey_begin(&survey, invocation, "probe", error))
        return false;
    bool ok = survey_probe(&survey, error);
    if (ok) {
        FOR_EACH(const Node, node, survey.nodes)
            json_array_append_new(json_object_get(invocation->answer, "nodes"), node_to_json(node));
        report_nodes(invocation->text, survey.nodes);
    }
    return survey_end(&survey, ok, error);
}

const CommandInfo probe_command = {
    .name = "probe",
    .summary = "Show and store the adapters, ports and limits of each node",
    .options = "hosts",
    .lists = "nodes",
    .run = run,
};
