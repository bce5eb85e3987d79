#include "cli/subject.h"
#include "model/files.h"
#include "mpi/family.h"
#include "probe/saved.h"

#define DATABASE_SECONDS 2
#define SITE_DATABASE SYSCONFDIR "/ibtune/ibtune.db"

/* A folder may bear a library's name, as those that `emit` writes do, and is a prefix only if it holds programs. */
bool subject_is_prefix(const char *library)
{
    g_autofree char *bin = g_build_filename(library, "bin", NULL);
    return strchr(library, '/') || g_file_test(bin, G_FILE_TEST_IS_DIR);
}

const char *subject_partitions(const Options *options)
{
    static const char *const variables[] = {"SLURM_JOB_PARTITION", "SLURM_PARTITION", "SBATCH_PARTITION",
                                            "SALLOC_PARTITION"};
    if (options->partition || options->install || options->rollback)
        return options->partition;
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        const char *value = g_getenv(variables[i]);
        if (value && *value)
            return value;
    }
    return NULL;
}

Evidence *subject_evidence(const Options *options, const char *library, Db *db, GError **error)
{
    g_auto(GStrv) environment = g_get_environ();
    g_autofree char *prefix = NULL;
    if (library && subject_is_prefix(library))
        prefix = path_absolute(library);
    else if (!library && !(prefix = mpi_prefix_on_path(environment, error)))
        return NULL;
    Wanted wanted = {.name = prefix ? NULL : library,
                     .prefix = prefix,
                     .may_launch = db != NULL,
                     .profile = options->profile,
                     .partitions = subject_partitions(options)};
    if (options->from && options->profile) {
        fail(error, ERROR_INPUT, "--from gives advice from rules alone, so it takes no --profile");
        return NULL;
    }
    if (options->from) {
        g_autoptr(Findings) unread = findings_new();
        g_autoptr(GPtrArray) nodes = probe_saved(options->from, options->arguments, unread, error);
        Evidence *evidence = nodes ? recall_nothing(nodes, &wanted, error) : NULL;
        if (evidence)
            findings_add_all(evidence->findings, unread);
        return evidence;
    }
    g_autofree char *path = db_choose_path(options->db);
    return db ? recall(db, &wanted, error) : recall_within(DATABASE_SECONDS, path, SITE_DATABASE, &wanted, error);
}

Advice *subject_advice(const Options *options, Knowledge *knowledge, Evidence *evidence, JobShape shape,
                       const TextMap *fixed, GError **error)
{
    if (evidence->node && options->memory > 0)
        evidence->node->ram_bytes = options->memory;
    if (evidence->tuned_with && options->memory > 0)
        FOR_EACH(Node, node, evidence->tuned_with)
            node->ram_bytes = options->memory;
    if (options->ppn > 0) {
        shape.ppn = options->ppn;
        shape.ranks = shape.nodes > 0 ? UNKNOWN : shape.ranks;
    }
    if (options->ranks > 0) {
        shape.ranks = options->ranks;
        if (options->ppn < 0 && shape.nodes > 0 && shape.ppn * shape.nodes < shape.ranks)
            shape.ppn = UNKNOWN;
    }
    return resize_advice(knowledge, evidence, shape, fixed, error);
}
