#include "launch/allocation.h"

#include "launch/hosts.h"
#include "model/host_list.h"

/* srun reads these as options. A job or an enclosing step exports them for tasks of another shape than ours, which
 * srun then refuses, binds to the wrong CPUs, or cuts off from our pipes. */
#define STEP_OPTIONS \
    "^(SLURM|SRUN)_((NTASKS|CPUS)_PER_\\w+|GPUS(_PER_TASK|_PER_SOCKET)?|TRES_PER_TASK|(CPU|MEM|GPU|TRES)_BIND\\w*|" \
    "HINT|" \
    "DISTRIBUTION|HOSTFILE|EXACT|EXCLUSIVE|LABELIO|UNBUFFEREDIO|STD(IN|OUT|ERR)MODE|INPUT|OUTPUT|ERROR)\\z"

const char *allocation_list(void)
{
    const char *list = g_getenv("SLURM_JOB_NODELIST");
    /* For a heterogeneous job salloc names only the components. srun takes the first. */
    list = list ? list : g_getenv("SLURM_JOB_NODELIST_HET_GROUP_0");
    return g_getenv("SLURM_JOB_ID") && list && *list ? list : NULL;
}

bool allocation_holds(const char *const *hosts)
{
    g_auto(GStrv) nodes = allocation_list() ? hosts_parse(allocation_list(), NULL) : NULL;
    if (!nodes)
        return false;
    g_autoptr(GHashTable) ours = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **node = nodes; *node; node++)
        g_hash_table_add(ours, *node);
    for (const char *const *host = hosts; *host; host++)
        if (!g_hash_table_contains(ours, *host))
            return false;
    return true;
}

static void add_env_without(GPtrArray *words, const char *pattern)
{
    g_autoptr(GRegex) unwanted = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_auto(GStrv) names = g_listenv();
    g_ptr_array_add(words, g_strdup("env"));
    for (char **name = names; *name; name++)
        if (g_regex_match(unwanted, *name, 0, NULL))
            g_ptr_array_add(words, g_strconcat("--unset=", *name, NULL));
}

void allocation_add_launcher_words(GPtrArray *words, const char *const *hosts, int64_t tasks_on_each)
{
    if (!allocation_list())
        return;
    /* A launcher that sees a job refuses any host outside it. */
    if (!allocation_holds(hosts)) {
        add_env_without(words, "^SLURM_");
        return;
    }
    /* Nor does it place more ranks on a node than the job has tasks there, whatever its host file says. */
    g_auto(GStrv) nodes = hosts_parse(allocation_list(), NULL);
    add_env_without(words, STEP_OPTIONS);
    g_ptr_array_add(words, g_strconcat("SLURM_NODELIST=", allocation_list(), NULL));
    g_ptr_array_add(words,
                    g_strdup_printf("SLURM_TASKS_PER_NODE=%" PRId64 "(x%u)", tasks_on_each, g_strv_length(nodes)));
}

void allocation_add_srun_words(GPtrArray *words, const char *const *hosts, int64_t tasks_on_each)
{
    add_env_without(words, STEP_OPTIONS);
    /* By our PATH, since a library's own may lead to another. */
    char *srun = g_find_program_in_path("srun");
    g_ptr_array_add(words, srun ? srun : g_strdup("srun"));
    /* A step that names no amount of memory takes all of the job's from the next one. */
    static const char *const fixed[] = {"--quiet", "--overlap", "--mem=0", "--export=ALL"};
    for (size_t i = 0; i < G_N_ELEMENTS(fixed); i++)
        g_ptr_array_add(words, g_strdup(fixed[i]));
    int64_t nodes = g_strv_length((char **)hosts);
    g_autofree char *list = hosts_fold(hosts);
    g_ptr_array_add(words, g_strconcat("--nodelist=", list, NULL));
    g_ptr_array_add(words, g_strdup_printf("--nodes=%" PRId64, nodes));
    g_ptr_array_add(words, g_strdup_printf("--ntasks=%" PRId64, nodes * tasks_on_each));
    g_ptr_array_add(words, g_strdup_printf("--ntasks-per-node=%" PRId64, tasks_on_each));
}
