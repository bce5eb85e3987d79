#include "launch/allocation.h"

#include "launch/hosts.h"
#include "model/host_list.h"

const char *allocation_list(void)
{
    const char *list = g_getenv("SLURM_JOB_NODELIST");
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

void allocation_add_srun_words(GPtrArray *words, const char *const *hosts, int64_t tasks_on_each)
{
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
