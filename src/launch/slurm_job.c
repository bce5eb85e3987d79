#include "launch/slurm_job.h"

#include "launch/process.h"

#include <unistd.h>

#define SQUEUE_SECONDS 30

enum { NUMBER, STATE, OWNER, NODES, FIELDS };

/* What describes another job, or filters squeue's list, would mislead. What leads to the cluster stays. */
static void forget_own_job(void)
{
    g_auto(GStrv) names = g_listenv();
    for (char **name = names; *name; name++)
        if (g_regex_match_simple("^(SQUEUE_|SRUN_|SLURM_(?!CONF|JWT|SACK))", *name, G_REGEX_RAW, 0))
            g_unsetenv(*name);
}

static char **ask_squeue(const char *id, GError **error)
{
    g_autofree char *squeue = g_find_program_in_path("squeue");
    if (!squeue) {
        fail(error, ERROR_INPUT, "--job needs Slurm's squeue on PATH; without Slurm, name the nodes with --hosts");
        return NULL;
    }
    g_autofree char *jobs = g_strconcat("--jobs=", id, NULL);
    const char *const argv[] = {squeue, "--noheader", "--all", jobs, "--format=%A %T %U %N", NULL};
    g_autoptr(Completed) done = process_run(&(Command){.argv = argv, .seconds = SQUEUE_SECONDS}, error);
    if (!done)
        return NULL;
    const char *lines = g_strstrip(done->output);
    if (done->timed_out)
        fail(error, ERROR_FAILED, "squeue gave no answer in %d s; name the nodes with --hosts", SQUEUE_SECONDS);
    else if (done->exit_status != 0 && !strstr(done->errors, "Invalid job id"))
        fail(error, ERROR_FAILED, "squeue failed: %.*s", (int)MIN(strcspn(done->errors, "\n"), 200), done->errors);
    else if (!*lines)
        fail(error, ERROR_INPUT, "Slurm has no job %s; if it has ended, give its log to 'ibtune diagnose'", id);
    else if (strchr(lines, '\n'))
        fail(error, ERROR_INPUT, "job %s has several parts; name one as squeue shows it, such as %s_0 or %s+0", id, id,
             id);
    else
        return split_words(lines);
    return NULL;
}

static bool check_job(const char *id, char **fields, GError **error)
{
    unsigned count = g_strv_length(fields);
    if (count > STATE && !g_str_equal(fields[STATE], "RUNNING"))
        return fail(error, ERROR_INPUT, "job %s is %s, not running", id, fields[STATE]);
    if (count != FIELDS)
        return fail(error, ERROR_FAILED, "squeue names no nodes for job %s; name them with --hosts", id);
    return g_ascii_strtoull(fields[OWNER], NULL, 10) == geteuid() ||
           fail(error, ERROR_INPUT, "job %s belongs to user %s; run this as that user", id, fields[OWNER]);
}

char *slurm_job_join(const char *id, GError **error)
{
    if (!g_regex_match_simple("^[0-9]+([_+][0-9]+)?\\z", id, G_REGEX_RAW, 0)) {
        fail(error, ERROR_INPUT, "--job takes a Slurm job's id, such as 1234 or 1234_7, not '%s'", id);
        return NULL;
    }
    forget_own_job();
    g_auto(GStrv) fields = ask_squeue(id, error);
    if (!fields || !check_job(id, fields, error))
        return NULL;
    g_setenv("SLURM_JOB_ID", fields[NUMBER], TRUE);
    g_setenv("SLURM_JOB_NODELIST", fields[NODES], TRUE);
    return g_strdup(fields[NUMBER]);
}
