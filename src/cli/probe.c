/* ibtune probe: the facts of each node, stored and shown. */
#include "cli/survey.h"
#include "reports/nodes.h"

static bool run(Invocation *invocation, GError **error)
{
    const Options *options = &invocation->options;
    if (options->arguments[0] && !options->from)
        return fail(error, ERROR_INPUT, "unexpected argument '%s'; see 'ibtune probe --help'", options->arguments[0]);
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
    .arguments = "[--from FILE...]",
    .summary = "Show and store the adapters, ports and limits of each node",
    .options = "hosts hostfile from sysroot",
    .lists = "nodes",
    .run = run,
};
