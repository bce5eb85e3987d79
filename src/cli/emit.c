/* ibtune emit: the site's files again, from the database or from rules. */
#include "cli/command.h"
#include "cli/subject.h"
#include "cli/workspace.h"
#include "model/files.h"
#include "model/partitions.h"
#include "model/shell.h"
#include "reports/diff.h"
#include "reports/generation.h"
#include "reports/site_files.h"
#include "reports/summary.h"
#include "reports/terminal.h"

typedef struct {
    Invocation *invocation;
    Knowledge *knowledge;
    Workspace *workspace;
    int done; /* libraries that were written or rolled back */
} Emitter;

static void say(Emitter *emitter, const Library *library, const char *what, const char *path)
{
    g_autofree char *word = shell_word(path);
    g_autofree char *safe = terminal_safe(word);
    g_string_append_printf(emitter->invocation->text, "%s: %s %s\n", library->name, what, safe);
}

static void add_result(Emitter *emitter, json_t *result)
{
    json_array_append_new(json_object_get(emitter->invocation->answer, "results"), result);
}

static bool roll_back(Emitter *emitter, const Library *library, GError **error)
{
    Invocation *invocation = emitter->invocation;
    g_auto(Installation) installation = {0};
    if (!rollback_plan(&installation, library, error))
        return false;
    if (!installation_changes(&installation))
        return true;
    emitter->done++;
    if (invocation->options.diff)
        return diff_add_installation(invocation->text, &installation, error);
    if (!rollback_apply(&installation, error))
        return false;
    say(emitter, library, "rolled back", installation.path);
    add_result(emitter, json_pack("{so so}", "mpi", json_from_text(library->name), "site_file",
                                  json_from_text(installation.path)));
    return true;
}

static bool install(Emitter *emitter, const Library *library, Installation *installation, json_t *result,
                    GError **error)
{
    if (!install_apply(installation, error))
        return false;
    say(emitter, library, installation->backup ? "installed in" : "was already installed in", installation->path);
    if (installation->backup)
        say(emitter, library, "saved the earlier file as", installation->backup);
    json_object_set_new(result, "site_file", json_from_text(installation->path));
    json_object_set_new(result, "backup", json_from_text(installation->backup));
    return true;
}

static bool write_generation(Emitter *emitter, const Library *library, const Advice *advice, json_t *result,
                             GError **error)
{
    Invocation *invocation = emitter->invocation;
    if (!workspace_lock(emitter->workspace, error))
        return false;
    workspace_tidy(emitter->workspace, library);
    g_autofree char *generation = generation_create(emitter->workspace->out, library, error);
    if (!generation)
        return false;
    g_auto(Installation) installation = {0};
    if (!site_files_write(library, advice, generation, error) ||
        (invocation->options.install &&
         !install_plan(&installation, library, advice, generation, invocation->findings, error))) {
        folder_remove(generation);
        return false;
    }
    bool in_force = false;
    if (!generation_publish(generation, library, advice, &in_force, error)) {
        workspace_tidy(emitter->workspace, library);
        return false;
    }
    emitter->done++;
    say(emitter, library, "wrote", generation);
    json_object_set_new(result, "generation", json_from_text(generation));
    json_object_set_new(result, "in_force", json_boolean(in_force));
    if (!in_force)
        findings_add(invocation->findings, "cluster-result-kept", SEVERITY_WARNING, library->name,
                     "The files in force are for jobs between nodes, and those for one node do not replace them.",
                     NULL);
    return !in_force || !installation.path || install(emitter, library, &installation, result, error);
}

/* Files that name no partitions are for all. Those that were tuned on the target alone are its own. */
static bool others_use_files(const char *generation, const Evidence *evidence)
{
    const Reach *reach = &evidence->reach;
    g_autofree char *partitions = generation_fact(generation, "partitions");
    if (!reach->partitions || !g_file_test(generation, G_FILE_TEST_EXISTS) ||
        g_strcmp0(generation, evidence->own_files) == 0)
        return false;
    if (partitions)
        return !partitions_include(reach->covered, partitions);
    return reach->leaves_some_out;
}

/* False, with a finding, if jobs on other hardware would get these settings in place of theirs. */
static bool spares_other_partitions(Emitter *emitter, const Evidence *evidence)
{
    const Options *options = &emitter->invocation->options;
    const Reach *reach = &evidence->reach;
    g_autofree char *in_force = generation_in_force(emitter->workspace->out, evidence->library);
    const char *shared = NULL;
    if (options->install && reach->leaves_some_out)
        shared = "the library's site file serves every partition";
    else if (others_use_files(in_force, evidence))
        shared = "the files in force serve other partitions";
    if (!shared && !reach->leaves_some_out)
        return true;
    g_autofree char *message = g_strdup_printf("These settings are for the hardware of %s alone%s%s.",
                                               reach->partitions, shared ? ", and " : "", shared ? shared : "");
    bool refused = shared && !options->diff;
    findings_add(emitter->invocation->findings, shared ? "other-partitions" : "one-partition",
                 refused ? SEVERITY_ERROR : SEVERITY_WARNING, evidence->library->name, message,
                 "Give each partition a folder of its own with --out, or ask for all of them with --partition ''.");
    return !refused;
}

static bool emit_library(Emitter *emitter, Evidence *evidence, GError **error)
{
    Invocation *invocation = emitter->invocation;
    const Options *options = &invocation->options;
    const Library *library = evidence->library;
    if (options->rollback)
        return roll_back(emitter, library, error);
    /* The files are for everyone, so neither this user's settings nor this job's shape count. */
    g_autoptr(Advice) advice =
        subject_advice(options, emitter->knowledge, evidence, (JobShape){UNKNOWN, UNKNOWN, UNKNOWN}, NULL, error);
    if (!advice)
        return false;
    findings_add_all(invocation->findings, advice->findings);
    if (findings_first_error(advice->findings) || !spares_other_partitions(emitter, evidence))
        return true;
    if (!site_files_check_folder(emitter->workspace->out, advice->between_nodes, error))
        return false;
    g_autoptr(json_t) result = advice_to_json(library, advice);
    bool ok = options->diff ? diff_add_files(invocation->text, library, advice, emitter->workspace->out,
                                             options->install, invocation->findings, error)
                            : write_generation(emitter, library, advice, result, error);
    if (ok)
        add_result(emitter, g_steal_pointer(&result));
    return ok;
}

/* Those of --mpi, else all that have a result, else the one on PATH. Of Evidence. */
static GPtrArray *find_libraries(const Options *options, Db *db, GError **error)
{
    g_autoptr(GPtrArray) libraries = options->mpi || options->from
                                         ? g_ptr_array_new_with_free_func((GDestroyNotify)evidence_free)
                                         : recall_all(db, subject_partitions(options), error);
    if (!libraries)
        return NULL;
    for (unsigned i = 0; options->mpi ? options->mpi[i] != NULL : libraries->len == 0; i++) {
        Evidence *evidence = subject_evidence(options, options->mpi ? options->mpi[i] : NULL, db, error);
        if (!evidence)
            return NULL;
        g_ptr_array_add(libraries, evidence);
    }
    return g_steal_pointer(&libraries);
}

/* Among several, a library that fails does not stop the others. */
static bool emit_libraries(Emitter *emitter, const GPtrArray *libraries, GError **error)
{
    if (libraries->len == 1)
        return emit_library(emitter, libraries->pdata[0], error);
    FOR_EACH(Evidence, evidence, libraries) {
        g_autoptr(GError) cause = NULL;
        if (!emit_library(emitter, evidence, &cause))
            findings_add(emitter->invocation->findings, "failed", SEVERITY_ERROR, evidence->library->name,
                         cause->message, NULL);
    }
    return true;
}

/* An empty database never replaces a copy that holds results. */
static bool publish(Db *db, const char *out, Findings *findings, GError **error)
{
    g_autofree char *snapshot = g_build_filename(out, "ibtune.db", NULL);
    return (db_is_empty(db) && g_file_test(snapshot, G_FILE_TEST_EXISTS)) || db_publish(db, snapshot, findings, error);
}

static bool run(Invocation *invocation, GError **error)
{
    const Options *options = &invocation->options;
    if (options->install && options->rollback)
        return fail(error, ERROR_INPUT, "give either --install or --rollback, not both");
    g_autofree char *path = db_choose_path(options->db);
    g_auto(Workspace) workspace = {0};
    workspace_name(&workspace, options);
    g_autoptr(Knowledge) knowledge = knowledge_load(error);
    g_autoptr(Db) db = knowledge ? db_open_read_only(path, error) : NULL;
    g_autoptr(GPtrArray) libraries = db ? find_libraries(options, db, error) : NULL;
    if (!libraries)
        return false;
    db_end_reading(db);
    Emitter emitter = {invocation, knowledge, &workspace, 0};
    if (!emit_libraries(&emitter, libraries, error))
        return false;
    if (options->diff)
        json_object_set_new(invocation->answer, "diff", json_from_text(invocation->text->str));
    if (options->rollback)
        return emitter.done > 0 ||
               fail(error, ERROR_FAILED, "nothing was rolled back: no site file holds a block from --install");
    return emitter.done == 0 || publish(db, workspace.out, invocation->findings, error);
}

const CommandInfo emit_command = {
    .name = "emit",
    .summary = "Write the site's files again, show what would change, or install them",
    .options = SUBJECT_OPTIONS " out diff install rollback",
    .lists = "results",
    .run = run,
};
