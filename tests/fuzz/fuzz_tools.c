/* What other programs print: the listings of Open MPI, Intel MPI, UCX and libfabric, sinfo, squeue, and a trial. */
#include "fuzz.h"

#include "launch/roster.h"
#include "launch/slurm_job.h"
#include "model/files.h"
#include "model/node.h"
#include "mpi/family.h"
#include "mpi/ucx.h"
#include "tuner/judge.h"

#include <math.h>
#include <sys/stat.h>

static const char *printed;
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

static void remove_prefix(void)
{
    folder_remove(prefix);
}

static void set_up(void)
{
    static const char *const tools[] = {"bin/sinfo", "bin/squeue", "bin/ucx_info", "bin/libfabric/fi_info"};
    knowledge = knowledge_load(NULL);
    prefix = g_dir_make_tmp("ibtune-fuzz-XXXXXX", NULL);
    g_autofree char *folder = g_build_filename(prefix, "bin", "libfabric", NULL);
    require(atexit(remove_prefix) == 0 && folder_create(folder, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(tools); i++) {
        g_autofree char *path = g_build_filename(prefix, tools[i], NULL);
        require(file_write(prefix, tools[i], "", NULL) && chmod(path, S_IRWXU) == 0);
    }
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

/* The first byte tells whose output it is. */
void fuzz(const char *text, size_t size)
{
    if (!prefix)
        set_up();
    printed = text + (size > 0);
    if (*text == 'o' || *text == 'i')
        identify(*text == 'o' ? &openmpi_family : &intelmpi_family);
    else if (*text == 's')
        ask_slurm();
    else if (*text == 'w' || *text == 'p')
        judge_trial(*text == 'p');
}
