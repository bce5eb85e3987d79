/* ibtune probe: the facts of each node, stored and shown. */
#include "cli/drain.h"
#include "cli/survey.h"
#include "reports/nodes.h"
#include "rules/acceptance.h"

static void show(Invocation *invocation, const GPtrArray *nodes)
{
    g_autoptr(GPtrArray) classes = node_classes_of(nodes);
    if (!invocation->options.json) {
        report_classes(invocation->text, classes);
        return;
    }
    FOR_EACH(const Node, node, nodes)
        json_array_append_new(json_object_get(invocation->answer, "nodes"), node_to_json(node));
    FOR_EACH(const NodeClass, class, classes)
        json_array_append_new(json_object_get(invocation->answer, "classes"),
                              report_class_to_json(class, classes->pdata[0]));
}

static void accept_nodes(const Survey *survey, const ClusterExpectation *expected)
{
    Invocation *invocation = survey->invocation;
    g_autofree char *to_drain = acceptance_check(expected, survey->nodes, survey->hosts, invocation->findings);
    drain_show(invocation, to_drain);
}

static bool run(Invocation *invocation, GError **error)
{
    const Options *options = &invocation->options;
    if (options->arguments[0] && !options->from)
        return fail(error, ERROR_INPUT, "unexpected argument '%s'; see 'ibtune probe --help'", options->arguments[0]);
    g_auto(ClusterExpectation) expected = {0};
    g_auto(Survey) survey = {0};
    if (!expectation_parse(&expected, options->expect, error) || !survey_begin(&survey, invocation, "probe", error))
        return false;
    bool ok = survey_probe(&survey, error);
    if (ok)
        show(invocation, survey.nodes);
    if (ok && options->expect)
        accept_nodes(&survey, &expected);
    return survey_end(&survey, ok, error);
}

const CommandInfo probe_command = {
    .name = "probe",
    .arguments = "[--from FILE...]",
    .summary = "Show and store the adapters, ports and limits of each node",
    .options = "expect hosts hostfile from sysroot",
    .lists = "nodes classes",
    .run = run,
};
