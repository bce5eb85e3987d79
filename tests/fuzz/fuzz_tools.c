/* What other programs print: the listings of Open MPI, Intel MPI, UCX and libfabric, sinfo, squeue, and a trial;
 * and the kernel, in /sys and /proc. */
#include "fuzz.h"

#include "launch/roster.h"
#include "launch/slurm_job.h"
#include "model/files.h"
#include "model/node.h"
#include "mpi/family.h"
#include "mpi/ucx.h"
#include "probe/rank_process.h"
#include "probe/saved.h"
#include "probe/sources.h"
#include "probe/tcp.h"
#include "tuner/judge.h"

#include <math.h>
#include <sys/stat.h>
#include <unistd.h>

#define DEVICE "sys/class/infiniband/d"

static const char *printed;
static bool is_kernel;
static char *prefix;
static Knowledge *knowledge;

/* Nothing is run: every program prints the input. */
Completed *print_input(const Command *command, GError **error) STANDS_IN_FOR(process_run);
Completed *print_input(const Command *command, G_GNUC_UNUSED GError **error)
{
    Completed *completed = g_new(Completed, 1);
    bool is_ldd = g_str_equal(command->argv[0], "ldd");
    *completed = (Completed){
        .output =
            is_ldd ? g_strdup_printf("%s\n libucp.so.0 => %s/bin/ucx_info (0x1)", printed, prefix) : g_strdup(printed),
        .errors = g_strdup(""),
    };
    return completed;
}

gboolean read_real_file(const char *path, char **text, gsize *size,
                        GError **error) __asm__("__real_g_file_get_contents");

/* A file of the kernel's holds what follows "|NAME=" in the input, up to the next bar. */
gboolean read_input(const char *path, char **text, gsize *size, GError **error) STANDS_IN_FOR(g_file_get_contents);
gboolean read_input(const char *path, char **text, gsize *size, GError **error)
{
    if (!is_kernel)
        return read_real_file(path, text, size, error);
    g_autofree char *label = g_strconcat("|", strrchr(path, '/') + 1, "=", NULL);
    const char *found = strstr(printed, label);
    *text = found ? g_strndup(found + strlen(label), strcspn(found + strlen(label), "|")) : NULL;
    if (found && size)
        *size = strlen(*text);
    return found != NULL;
}

static void remove_prefix(void)
{
    folder_remove(prefix);
}

static void set_up(void)
{
    static const char *const files[] = {
        "bin/sinfo",
        "bin/squeue",
        "bin/ucx_info",
        "bin/libfabric/fi_info",
        (DEVICE "/ports/1/gids/0"),
        (DEVICE "/ports/1/counters/symbol_error"),
        (DEVICE "/device/vendor"),
    };
    knowledge = knowledge_load(NULL);
    prefix = g_dir_make_tmp("ibtune-fuzz-XXXXXX", NULL);
    require(atexit(remove_prefix) == 0);
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_build_filename(prefix, files[i], NULL);
        g_autofree char *folder = g_path_get_dirname(path);
        require(folder_create(folder, NULL) && file_write(prefix, files[i], "", NULL) && chmod(path, S_IRWXU) == 0);
    }
    g_autofree char *driver = g_build_filename(prefix, DEVICE "/device/driver", NULL);
    require(symlink("mlx4_core", driver) == 0);
    g_autofree char *path = g_strconcat(prefix, "/bin:", g_getenv("PATH"), NULL);
    g_setenv("PATH", path, TRUE);
}

static void identify(const Family *family)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Library) library = family->identify(prefix, g_new0(char *, 1), &error);
    require_answer(library, error);
    if (!library)
        return;
    require(g_ascii_isdigit(*library->version) && !strchr(library->name, '/'));
    ucx_add_listing(library, (const char *[]){prefix, NULL});
}

static void ask_slurm(void)
{
    g_autoptr(GPtrArray) nodes = nodes_new();
    Node *node = node_new("n1.example");
    g_ptr_array_add(nodes, node);
    g_autoptr(Findings) findings = findings_new();
    g_autoptr(GPtrArray) roster = roster_ask(nodes, findings);
    require(roster ? findings->len == 0 : findings->len > 0 && !node->partitions);
    g_autoptr(GError) error = NULL;
    g_autofree char *job = slurm_job_join("1", &error);
    require_answer(job, error);
}

/* A time that is not a positive, finite number would spoil every score that it enters. */
static void judge_trial(bool is_own_program)
{
    static OwnProgram program = {.maximize = true};
    if (!program.metric)
        program.metric = g_regex_new("^rate +(\\S+)", G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    Expectation expectation = {.knowledge = knowledge, .transport = "openib", .over_rdma = true, .cell_count = 1};
    Completed completed = {.output = (char *)printed, .errors = "", .seconds = 1};
    g_autoptr(Trial) trial = trial_new("openib", "search");
    trial->ranks = 2;
    if (is_own_program)
        judge_own_program(&expectation, &program, &completed, trial);
    else
        judge_launch(&expectation, &completed, trial);
    require(trial->outcome == OUTCOME_OK ? trial->cells->len == 1 : trial->detail && *trial->detail);
    FOR_EACH(const Cell, cell, trial->cells)
        require(trial->outcome != OUTCOME_OK ||
                (isnormal(cell->seconds) && cell->seconds > 0 && isfinite(cell->reference_seconds)));
}

static void read_kernel_files(void)
{
    is_kernel = true;
    g_autoptr(GPtrArray) nodes = probe_sysroot(prefix, NULL);
    require(nodes && nodes->len == 1);
    g_free(node_class(nodes->pdata[0]));
    json_decref(probe_port_counters(prefix));
    tcp_segments_sent();
    g_hash_table_unref(tcp_remote_connections());
    probe_memlock_exemption(prefix);
    rank_process_activity(&(RankProcess){.folder = prefix});
    is_kernel = false;
}

/* The first byte tells whose output it is. */
void fuzz(const char *text, size_t size)
{
    if (!prefix)
        set_up();
    printed = text + (size > 0);
    if (*text == 'o' || *text == 'i')
        identify(*text == 'o' ? &openmpi_family : &intelmpi_family);
    else if (*text == 'k')
        read_kernel_files();
    else if (*text == 's')
        ask_slurm();
    else if (*text == 'w' || *text == 'p')
        judge_trial(*text == 'p');
}
