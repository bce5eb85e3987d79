#include "probe/rank_process.h"

#include "model/text_match.h"
#include "probe/sysfs.h"

#include <sys/stat.h>
#include <unistd.h>

/* In each list the most telling comes first: a launcher's ranks inherit the variables of the step that it runs in. */
static const char *const rank_variables[] = {"OMPI_COMM_WORLD_RANK", "PMI_RANK", "PMIX_RANK", "SLURM_PROCID", NULL};
static const char *const size_variables[] = {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS", NULL};
static const char *const launch_variables[] = {"I_MPI_HYDRA_UUID", "PMIX_NAMESPACE", "OMPI_MCA_ess_base_jobid",
                                               "SLURM_STEP_ID", NULL};
/* Only mpirun sets these, whereas srun numbers anything that it starts. */
static const char *const mpirun_variables[] = {"OMPI_COMM_WORLD_RANK", "MPI_LOCALRANKID", NULL};

/* Places in /proc/PID/stat, counted from the field after the program's name. */
enum { STAT_STATE = 0, STAT_PARENT = 1, STAT_USER_TICKS = 11, STAT_SYSTEM_TICKS = 12, STAT_STARTED = 19 };

static void rank_free(void *data)
{
    RankProcess *rank = data;
    g_free(rank->folder);
    g_strfreev(rank->environment);
    g_free(rank->launch);
    g_free(rank->library);
    g_ptr_array_unref(rank->sockets);
    g_free(rank);
}

static int64_t to_count(const char *text)
{
    return text && g_ascii_isdigit(*text) ? g_ascii_strtoll(text, NULL, 10) : UNKNOWN;
}

int64_t rank_process_number(const RankProcess *rank, const char *file, const char *label)
{
    g_autofree char *text = sysfs_text(rank->folder, file);
    const char *value = text ? strstr(text, label) : NULL;
    if (!value)
        return UNKNOWN;
    value += strlen(label);
    value += strspn(value, " \t");
    return g_str_has_prefix(value, "unlimited") ? UNLIMITED : to_count(value);
}

static int64_t add_counters(int64_t a, int64_t b)
{
    return MIN(a, UNLIMITED / 4) + MIN(b, UNLIMITED / 4);
}

Activity rank_process_activity(const RankProcess *rank)
{
    g_autofree char *text = sysfs_text(rank->folder, "stat");
    const char *name_end = text ? strrchr(text, ')') : NULL;
    g_auto(GStrv) fields = split_words(name_end ? name_end + 1 : NULL);
    if (g_strv_length(fields) <= STAT_STARTED || strchr("ZX", *fields[STAT_STATE]))
        return (Activity){0};
    return (Activity){
        .state = *fields[STAT_STATE],
        .parent = to_count(fields[STAT_PARENT]),
        .started = to_count(fields[STAT_STARTED]),
        .cpu_ticks = add_counters(to_count(fields[STAT_USER_TICKS]), to_count(fields[STAT_SYSTEM_TICKS])),
        .io_bytes = add_counters(rank_process_number(rank, "io", "rchar:"), rank_process_number(rank, "io", "wchar:")),
    };
}

static char **read_environment(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, "environ", NULL);
    g_autofree char *bytes = NULL;
    size_t size = 0;
    GPtrArray *entries = g_ptr_array_new();
    if (g_file_get_contents(path, &bytes, &size, NULL))
        for (size_t at = 0; at < size; at += strlen(bytes + at) + 1)
            g_ptr_array_add(entries, g_strdup(bytes + at));
    g_ptr_array_add(entries, NULL);
    return (char **)g_ptr_array_free(entries, FALSE);
}

static const char *first_set(char **environment, const char *const *names)
{
    const char *value = NULL;
    for (; *names && !value; names++)
        value = g_environ_getenv(environment, *names);
    return value;
}

/* A digest, since some libraries use the launch's id as a key. */
static char *name_launch(char **environment)
{
    const char *job = g_environ_getenv(environment, "SLURM_JOB_ID");
    g_autofree char *id = g_strconcat(job ? job : "", " ", first_set(environment, launch_variables), NULL);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, id, -1);
}

static char *find_library(const char *folder)
{
    g_autofree char *maps = sysfs_text(folder, "maps");
    g_auto(GStrv) found = maps ? text_groups(maps, " (/.*/libmpi(?:ch)?\\.so[.0-9]*)") : NULL;
    return found ? g_strdup(found[1]) : NULL;
}

static void read_descriptors(RankProcess *rank)
{
    static const char socket_lead[] = "socket:[";
    g_autoptr(GPtrArray) descriptors = sysfs_list(rank->folder, "fd");
    FOR_EACH(const char, descriptor, descriptors) {
        g_autofree char *path = g_build_filename(rank->folder, "fd", descriptor, NULL);
        g_autofree char *target = g_file_read_link(path, NULL);
        if (!target)
            continue;
        if (g_str_has_prefix(target, "/dev/infiniband/uverbs") || g_str_has_prefix(target, "/dev/hfi1"))
            rank->holds_device = true;
        if (g_str_has_prefix(target, socket_lead))
            g_ptr_array_add(rank->sockets, g_strdup_printf("%" PRId64, to_count(target + strlen(socket_lead))));
    }
}

/* NULL unless it is the user's, and a launcher has numbered it or a process that it stems from. */
static RankProcess *read_candidate(const char *pid, const char *slurm_job)
{
    g_autofree char *folder = g_build_filename("/proc", pid, NULL);
    struct stat status;
    if (to_count(pid) == UNKNOWN || stat(folder, &status) != 0 || status.st_uid != geteuid())
        return NULL;
    g_auto(GStrv) environment = read_environment(folder);
    int64_t number = to_count(first_set(environment, rank_variables));
    if (number == UNKNOWN || (slurm_job && g_strcmp0(g_environ_getenv(environment, "SLURM_JOB_ID"), slurm_job) != 0))
        return NULL;
    RankProcess *rank = g_new(RankProcess, 1);
    *rank = (RankProcess){.pid = to_count(pid),
                          .number = number,
                          .world_size = to_count(first_set(environment, size_variables)),
                          .launch = name_launch(environment),
                          .library = find_library(folder),
                          .sockets = g_ptr_array_new_with_free_func(g_free)};
    rank->folder = g_steal_pointer(&folder);
    rank->environment = g_steal_pointer(&environment);
    rank->activity = rank_process_activity(rank);
    read_descriptors(rank);
    return rank;
}

static int evidence(const RankProcess *rank)
{
    return 2 * rank->holds_device + (rank->library != NULL);
}

/* One that shows no sign of MPI may have it linked in, unless it is a wrapper or mpirun did not start it. */
static bool may_be_rank(const RankProcess *rank, GHashTable *parents)
{
    return rank->activity.state && rank->pid != getpid() &&
           (evidence(rank) > 0 ||
            (first_set(rank->environment, mpirun_variables) && !g_hash_table_contains(parents, &rank->pid)));
}

static int compare_likeliest_first(const void *a, const void *b)
{
    const RankProcess *one = *(RankProcess *const *)a;
    const RankProcess *other = *(RankProcess *const *)b;
    if (evidence(one) != evidence(other))
        return evidence(other) - evidence(one);
    return (one->activity.cpu_ticks < other->activity.cpu_ticks) -
           (one->activity.cpu_ticks > other->activity.cpu_ticks);
}

GPtrArray *rank_processes_find(const char *slurm_job)
{
    g_autoptr(GPtrArray) pids = sysfs_list("/", "proc");
    g_autoptr(GPtrArray) candidates = g_ptr_array_new();
    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(rank_free);
    g_autoptr(GHashTable) parents = g_hash_table_new(g_int64_hash, g_int64_equal);
    FOR_EACH(const char, pid, pids) {
        RankProcess *candidate = read_candidate(pid, slurm_job);
        if (!candidate)
            continue;
        g_ptr_array_add(candidates, candidate);
        g_hash_table_add(parents, &candidate->activity.parent);
    }
    g_ptr_array_sort(candidates, compare_likeliest_first);
    GPtrArray *ranks = g_ptr_array_new_with_free_func(rank_free);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH(RankProcess, candidate, candidates) {
        bool is_rank = may_be_rank(candidate, parents) &&
                       g_hash_table_add(taken, g_strdup_printf("%s %" PRId64, candidate->launch, candidate->number));
        g_ptr_array_add(is_rank ? ranks : others, candidate);
    }
    return ranks;
}
