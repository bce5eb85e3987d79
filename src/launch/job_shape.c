#include "launch/job_shape.h"

#include "launch/host_file.h"
#include "launch/hosts.h"
#include "model/text_match.h"

#include <unistd.h>

#define MAX_RANKS 100000000

static const char *variable(char *const *environment, const char *name)
{
    const char *value = g_environ_getenv((char **)environment, name);
    return value && *value ? value : NULL;
}

static bool parse_count(const char *text, int64_t *count)
{
    return text && g_ascii_string_to_signed(text, 10, 1, MAX_RANKS, count, NULL);
}

/* Leaves `count` as it is if the variable is unset. */
static bool read_count(char *const *environment, const char *name, int64_t *count, GError **error)
{
    const char *text = variable(environment, name);
    return !text || parse_count(text, count) ||
           fail(error, ERROR_INPUT, "%s is '%s', which is no count; give --ranks and --ppn", name, text);
}

static bool add_nodes(JobShape *shape, int64_t nodes, int64_t ranks_on_each, GError **error)
{
    shape->nodes = MAX(shape->nodes, 0) + nodes;
    shape->ranks = MAX(shape->ranks, 0) + nodes * ranks_on_each;
    shape->ppn = MAX(shape->ppn, ranks_on_each);
    return shape->ranks <= MAX_RANKS ||
           fail(error, ERROR_INPUT, "the batch job has more than %d ranks; give --ranks and --ppn", MAX_RANKS);
}

/* "2(x3),1" is three nodes with two tasks each, and one with one. */
static bool read_task_list(const char *list, JobShape *shape, GError **error)
{
    g_auto(GStrv) items = g_strsplit(list, ",", -1);
    for (char **item = items; *item; item++) {
        g_auto(GStrv) parts = text_groups(*item, "^(\\d+)(?:\\(x(\\d+)\\))?\\z");
        int64_t tasks = 0;
        int64_t nodes = 1;
        if (!parts || !parse_count(parts[1], &tasks) || (*parts[2] && !parse_count(parts[2], &nodes)))
            return fail(error, ERROR_INPUT,
                        "SLURM_TASKS_PER_NODE is '%s', not a list such as 2(x3),1; give --ranks and --ppn", list);
        if (!add_nodes(shape, nodes, tasks, error))
            return false;
    }
    return true;
}

static bool read_slurm(char *const *environment, JobShape *shape, GError **error)
{
    const char *list = variable(environment, "SLURM_TASKS_PER_NODE");
    bool ok = list ? read_task_list(list, shape, error)
                   : read_count(environment, "SLURM_NTASKS_PER_NODE", &shape->ppn, error) &&
                         read_count(environment, "SLURM_NNODES", &shape->nodes, error) &&
                         read_count(environment, "SLURM_JOB_NUM_NODES", &shape->nodes, error);
    return ok && read_count(environment, "SLURM_NPROCS", &shape->ranks, error) &&
           read_count(environment, "SLURM_NTASKS", &shape->ranks, error);
}

/* PBS names a host once for each rank. Grid Engine follows it with a count, and repeats it for each queue. */
static bool count_slots(char **words, void *slots, GError **error)
{
    int64_t *total = g_hash_table_lookup(slots, words[0]);
    if (!total)
        g_hash_table_insert(slots, g_strdup(words[0]), total = g_new0(int64_t, 1));
    int64_t count = 0;
    *total += parse_count(words[1], &count) ? count : 1;
    return g_hash_table_size(slots) <= MAX_HOSTS ||
           fail(error, ERROR_INPUT, "the job has more than %d hosts; give --ranks and --ppn", MAX_HOSTS);
}

/* Only the job's first node has the file, so it may be missing. */
static bool read_host_file(const char *path, JobShape *shape, GError **error)
{
    if (!path || access(path, R_OK) != 0)
        return true;
    g_autoptr(GHashTable) slots = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    bool ok = host_file_visit(path, count_slots, slots, error);
    g_autoptr(GList) totals = g_hash_table_get_values(slots);
    for (const GList *total = totals; ok && total; total = total->next)
        ok = add_nodes(shape, 1, *(const int64_t *)total->data, error);
    return ok;
}

static bool read_pbs(char *const *environment, JobShape *shape, GError **error)
{
    if (!read_host_file(variable(environment, "PBS_NODEFILE"), shape, error))
        return false;
    return shape->ranks > 0 || (read_count(environment, "PBS_NP", &shape->ranks, error) &&
                                read_count(environment, "PBS_NUM_PPN", &shape->ppn, error) &&
                                read_count(environment, "PBS_NUM_NODES", &shape->nodes, error));
}

static bool read_grid_engine(char *const *environment, JobShape *shape, GError **error)
{
    if (!read_host_file(variable(environment, "PE_HOSTFILE"), shape, error))
        return false;
    return shape->ranks > 0 || (read_count(environment, "NSLOTS", &shape->ranks, error) &&
                                read_count(environment, "NHOSTS", &shape->nodes, error));
}

bool job_shape_read(char *const *environment, JobShape *shape, GError **error)
{
    static bool (*const readers[])(char *const *, JobShape *, GError **) = {read_slurm, read_pbs, read_grid_engine};
    *shape = (JobShape){UNKNOWN, UNKNOWN, UNKNOWN};
    for (size_t i = 0; i < G_N_ELEMENTS(readers) && shape->ranks < 0 && shape->ppn < 0 && shape->nodes < 0; i++)
        if (!readers[i](environment, shape, error))
            return false;
    return true;
}
