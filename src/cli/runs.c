/* ibtune runs: the history. */
#include "cli/command.h"
#include "db/history.h"
#include "reports/history.h"

static bool run(Invocation *invocation, GError **error)
{
    g_autofree char *path = db_choose_path(invocation->options.db);
    g_autoptr(Db) db = db_open_read_only(path, error);
    g_autoptr(GPtrArray) runs = db ? db_list_runs(db, error) : NULL;
    if (runs)
        report_runs(invocation->text, invocation->answer, runs);
    return runs != NULL;
}

const CommandInfo runs_command = {
    .name = "runs",
    .summary = "List the stored runs",
    .lists = "runs",
    .run = run,
};
