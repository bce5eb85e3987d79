/* ibtune compare: what changed between two runs. */
#include "tuner/history/compare.h"
#include "cli/command.h"
#include "cli/stored_run.h"
#include "reports/history.h"

static bool run(Invocation *invocation, GError **error)
{
    char **words = invocation->options.arguments;
    if (g_strv_length(words) != 2)
        return fail(error, ERROR_INPUT, "name two runs, each by a number from 'ibtune runs' or as 'latest'");
    g_autoptr(RunRecord) before = stored_run_load(&invocation->options, words[0], error);
    g_autoptr(RunRecord) after = before ? stored_run_load(&invocation->options, words[1], error) : NULL;
    if (!after)
        return false;
    g_autoptr(Comparison) comparison = compare_runs(before, after);
    report_comparison(invocation->text, invocation->answer, before->summary, after->summary, comparison);
    return true;
}

const CommandInfo compare_command = {
    .name = "compare",
    .arguments = "RUN RUN",
    .summary = "Show what changed between two runs, in hardware, libraries, advice and speed",
    .lists = "changes speeds",
    .run = run,
};
