/* ibtune compare: what changed between two runs. */
#include "tuner/compare.h"
#include "cli/command.h"
#include "db/history.h"
#include "reports/history.h"

static RunRecord *load(Db *db, const char *word, GError **error)
{
    int64_t id = db_choose_run(db, word, NULL, error);
    return id ? db_load_run(db, id, error) : NULL;
}

static bool run(Invocation *invocation, GError **error)
{
    char **words = invocation->options.arguments;
    if (g_strv_length(words) != 2)
        return fail(error, ERROR_INPUT, "name two runs, each by a number from 'ibtune runs' or as 'latest'");
    g_autofree char *path = db_choose_path(invocation->options.db);
    g_autoptr(Db) db = db_open_read_only(path, error);
    g_autoptr(RunRecord) before = db ? load(db, words[0], error) : NULL;
    g_autoptr(RunRecord) after = before ? load(db, words[1], error) : NULL;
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
