#include "launch/step.h"

#include "launch/allocation.h"
#include "launch/protocol.h"

#define BEGAN "ibtune task began on "
#define ENDED "ibtune task ended with "
#define STREAMS 2

/* Slurm numbers the tasks in an order of its own, and does not tell when one of them ends, so they say both. Their two
 * streams travel apart. A task always succeeds, lest its failure end the others. */
#define TASK_SCRIPT \
    "say() { echo; echo \"$1\"; echo >&2; echo \"$1\" >&2; }; say \"" BEGAN \
    "$SLURMD_NODENAME\"; " PROTOCOL_ADDRESS_VARIABLE "=$SLURMD_NODENAME /bin/sh -c \"$0\"; say \"" ENDED \
    "$?\"; exit 0"

#define CHECK_NODE "Check the node with 'scontrol show node', and that slurmd runs there."

const RouteFault step_faults[] = {
    {"unrecognized option", ERROR_FAILED, "This needs Slurm 20.11; unset SLURM_JOB_ID to use ssh instead."},
    {"Unable to confirm allocation", ERROR_FAILED, "The job is over; start another, or unset SLURM_JOB_ID to use ssh."},
    {"Unable to create step", ERROR_FAILED, "Check that 'srun --overlap hostname' works in this job."},
    {"failed on node", ERROR_FAILED, CHECK_NODE},
    {"Node failure", ERROR_FAILED, CHECK_NODE},
    {0},
};

struct Step {
    Child *srun;
    GHashTable *by_host;  /* to Task */
    GHashTable *by_label; /* to the host's name */
    GString *own_words;   /* what srun itself has said */
    size_t listening;     /* tasks that have not been hung up on */
    bool any_refused;
    bool all_began;
};

GPtrArray *step_start(const char *const *hosts, GError **error)
{
    static const char *const options[] = {
        "--job-name=ibtune", "--label",  "--input=all",          "--mpi=none", "--whole", "--cpu-bind=none",
        "--no-kill",         "--wait=0", "--kill-on-bad-exit=0", "/bin/sh",    "-c",
    };
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    allocation_add_srun_words(words, hosts, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
        g_ptr_array_add(words, g_strdup(options[i]));
    g_ptr_array_add(words, g_strdup(TASK_SCRIPT));
    g_ptr_array_add(words, NULL);
    Child *srun = route_bootstrap((const char *const *)words->pdata, error);
    if (!srun)
        return NULL;
    Step *step = g_new(Step, 1);
    *step = (Step){.srun = srun,
                   .by_host = g_hash_table_new(g_str_hash, g_str_equal),
                   .by_label = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                   .own_words = g_string_new(NULL)};
    GPtrArray *tasks = g_ptr_array_new();
    for (const char *const *host = hosts; *host; host++) {
        Task *task = g_new(Task, 1);
        *task =
            (Task){.step = step, .host = g_strdup(*host), .output = g_string_new(NULL), .errors = g_string_new(NULL)};
        g_hash_table_insert(step->by_host, task->host, task);
        g_ptr_array_add(tasks, task);
    }
    step->listening = tasks->len;
    return tasks;
}

Child *step_child(const Step *step)
{
    return step->srun;
}

static Task *task_on(const Step *step, const char *host)
{
    return host ? g_hash_table_lookup(step->by_host, host) : NULL;
}

static void take_task_line(Step *step, const char *label, const char *text, bool is_error)
{
    bool begins = g_str_has_prefix(text, BEGAN);
    if (begins)
        g_hash_table_insert(step->by_label, g_strdup(label), g_strdup(text + strlen(BEGAN)));
    Task *task = task_on(step, g_hash_table_lookup(step->by_label, label));
    if (!task)
        return;
    if (begins) {
        task->began = true;
        step->all_began = g_hash_table_size(step->by_label) >= g_hash_table_size(step->by_host);
    } else if (g_str_has_prefix(text, ENDED)) {
        task->ended_streams++;
        task->exit_status = (int)g_ascii_strtoll(text + strlen(ENDED), NULL, 10);
    } else {
        protocol_unfold(is_error ? task->errors : task->output, text);
    }
}

/* srun's words about one node belong to that node's task. */
static void take_own_line(Step *step, const char *line)
{
    static const char *const leads[] = {"failed on node ", "Node failure on "};
    for (size_t i = 0; i < G_N_ELEMENTS(leads); i++) {
        const char *lead = strstr(line, leads[i]);
        const char *name = lead ? lead + strlen(leads[i]) : "";
        g_autofree char *host = g_strndup(name, strcspn(name, ": "));
        Task *task = task_on(step, host);
        if (task) {
            protocol_unfold(task->errors, line);
            task->ended_streams = STREAMS;
            task->refused = step->any_refused = true;
            return;
        }
    }
    protocol_unfold(step->own_words, line);
}

/* A task's line is " 7: TEXT". */
static void sort_stream(Step *step, GString *stream, bool is_error)
{
    char *line = stream->str;
    for (char *end; (end = memchr(line, '\n', stream->len - (size_t)(line - stream->str))); line = end + 1) {
        *end = '\0';
        char *label = line + strspn(line, " ");
        char *colon = label + strspn(label, G_CSET_DIGITS);
        if (colon > label && g_str_has_prefix(colon, ": ")) {
            *colon = '\0';
            take_task_line(step, label, colon + 2, is_error);
        } else if (is_error) {
            take_own_line(step, line);
        }
    }
    g_string_erase(stream, 0, line - stream->str);
}

void step_sort_output(Step *step)
{
    sort_stream(step, step->srun->output, false);
    sort_stream(step, step->srun->errors, true);
}

void task_write(Task *task, const char *line, bool to_all)
{
    if (task->step->srun->input_fd >= 0)
        g_string_append_printf(task->step->srun->input, "%s %s", to_all ? PROTOCOL_EVERYONE : task->host, line);
}

void task_hang_up(Task *task)
{
    if (task->hung_up)
        return;
    task->hung_up = true;
    task_write(task, "\n", false);
    if (--task->step->listening == 0)
        child_close_input(task->step->srun);
}

bool task_ended(Task *task)
{
    Step *step = task->step;
    bool all_ended = child_exited(step->srun);
    step_sort_output(step);
    if (all_ended && task->ended_streams < STREAMS) {
        g_string_append(task->errors, step->own_words->str);
        task->exit_status = child_exit_status(step->srun);
    }
    return all_ended || task->ended_streams >= STREAMS;
}

/* srun passes on no input until every task has begun, and gives up on all if a node refuses. */
bool task_was_held_up(const Task *task)
{
    const Step *step = task->step;
    return !step->all_began && !task->refused && (task->began || step->any_refused);
}

void task_free(Task *task, double seconds)
{
    Step *step = task->step;
    task_hang_up(task);
    g_hash_table_remove(step->by_host, task->host);
    g_string_free(task->output, TRUE);
    g_string_free(task->errors, TRUE);
    g_free(task->host);
    g_free(task);
    if (g_hash_table_size(step->by_host) > 0)
        return;
    if (step->all_began)
        child_wait(step->srun, seconds);
    child_free(step->srun);
    g_hash_table_unref(step->by_host);
    g_hash_table_unref(step->by_label);
    g_string_free(step->own_words, TRUE);
    g_free(step);
}
