/* ibtune check: faults in settings files and job scripts, or in the settings in force. */
#include "cli/chosen_library.h"
#include "cli/command.h"
#include "cli/subject.h"
#include "inspect/settings_file.h"
#include "model/json.h"
#include "mpi/family.h"
#include "reports/terminal.h"
#include "rules/settings_check.h"

typedef struct {
    Invocation *invocation;
    Knowledge *knowledge;
    Library *library;   /* of --mpi or on PATH; may be NULL */
    Evidence *evidence; /* may be NULL */
    Node *no_node;
} Checker;

static void checker_clear(Checker *checker)
{
    knowledge_free(checker->knowledge);
    library_free(checker->library);
    evidence_free(checker->evidence);
    node_free(checker->no_node);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Checker, checker_clear)

/* The files can be checked without the hardware, unless the user has named it. */
static bool find_hardware(Checker *checker, GError **error)
{
    Options options = checker->invocation->options;
    const Library *library = checker->library;
    if (!library)
        return !(options.from || options.ranks > 0) ||
               fail(error, ERROR_INPUT, "what fits depends on the library, and there is none on PATH; give --mpi");
    options.arguments = (char *[]){NULL};
    g_autoptr(GError) cause = NULL;
    checker->evidence = subject_evidence(&options, library->prefix ? library->prefix : library->name, NULL, &cause);
    if (cause && options.from) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return false;
    }
    if (cause)
        findings_add(checker->invocation->findings, "hardware-unknown", SEVERITY_NOTE, NULL, cause->message, NULL);
    return true;
}

/* A script that loads one library's module is for that one, whatever is on PATH here. */
static Library *library_of_module(const Checker *checker, const UserSettings *file)
{
    if (checker->invocation->options.mpi || file->libraries->len != 1)
        return NULL;
    const TextPair *module = file->libraries->pdata[0];
    if (checker->library && g_str_has_prefix(checker->library->name, module->name))
        return NULL;
    findings_add_at(checker->invocation->findings, module->value, "assumed", SEVERITY_NOTE, module->name,
                    "The script loads this library's module, so it is checked for that.", "Name another with --mpi.");
    return mpi_named(module->name, NULL);
}

static void size_job(Situation *situation, const Options *options, const UserSettings *file)
{
    int64_t ppn = options->ppn > 0 ? options->ppn : file->ppn;
    int64_t ranks = options->ranks > 0 ? options->ranks : file->ranks;
    if (ranks <= 0 && ppn > 0 && file->nodes > 0)
        ranks = ppn * file->nodes;
    if (ppn <= 0 && ranks > 0)
        ppn = file->nodes > 0 ? (ranks + file->nodes - 1) / file->nodes : situation->node->cores;
    if (ranks > 0 && ppn > 0 && (options->ranks > 0 || options->memory > 0 || situation->node->devices->len > 0)) {
        situation->ranks = ranks;
        situation->ppn = MIN(ppn, ranks);
    }
}

static void list_settings(Invocation *invocation, const UserSettings *file, bool as_text)
{
    FOR_EACH(const UserSetting, setting, file->settings) {
        if (setting->form == FORM_COMMAND)
            continue;
        json_array_append_new(json_object_get(invocation->answer, "settings"),
                              json_pack("{so so so}", "name", json_from_text(setting->name), "value",
                                        json_from_text(setting->value), "place", json_from_text(setting->place)));
        g_autofree char *line = g_strdup_printf("%s = %s  (%s)", setting->name,
                                                setting->value ? setting->value : "unknown", setting->place);
        g_autofree char *safe = terminal_safe(line);
        if (as_text)
            g_string_append_printf(invocation->text, "%s\n", safe);
    }
}

static void summarise(Invocation *invocation, const char *path, const UserSettings *file, const Library *library)
{
    unsigned count = 0;
    unsigned unknown = 0;
    FOR_EACH(const UserSetting, setting, file->settings) {
        count += setting->form != FORM_COMMAND;
        unknown += setting->form != FORM_COMMAND && !setting->value;
    }
    json_array_append_new(json_object_get(invocation->answer, "files"),
                          json_pack("{so ss so}", "path", json_from_text(path), "kind", file->kind, "mpi",
                                    json_from_text(library ? library->name : NULL)));
    g_autofree char *name = terminal_safe(path ? path : "In force");
    g_string_append_printf(invocation->text, "%s: %u setting%s checked ", name, count, plural_s(count));
    g_string_append_printf(invocation->text, library ? "for %s" : "%s",
                           library ? library->name : "for what is wrong in every version; --mpi names one");
    if (unknown > 0)
        g_string_append_printf(invocation->text, "; %u by name only, since only a run gives the value", unknown);
    g_string_append(invocation->text, ".\n");
}

/* Without a path, it checks the settings in force. */
static bool check_file(Checker *checker, const char *path, GError **error)
{
    Invocation *invocation = checker->invocation;
    g_auto(GStrv) environment = g_get_environ();
    g_autoptr(Findings) findings = findings_new();
    g_autoptr(UserSettings) file = path ? settings_file_read(path, findings, error)
                                        : settings_in_force(checker->library, environment, findings, error);
    if (!file)
        return false;
    g_autoptr(Library) loaded = library_of_module(checker, file);
    Node *node = checker->evidence && checker->evidence->node ? checker->evidence->node : checker->no_node;
    if (invocation->options.memory > 0)
        node->ram_bytes = invocation->options.memory;
    Situation situation = {
        .knowledge = checker->knowledge, .node = node, .library = loaded ? loaded : checker->library};
    size_job(&situation, &invocation->options, file);
    if (situation.ranks == 0 && (invocation->options.ranks > 0 || invocation->options.ppn > 0))
        return fail(error, ERROR_INPUT, "the job's shape is not known; give both --ranks and --ppn");
    if (!settings_check(&situation, file, findings, error))
        return false;
    findings_add_all(invocation->findings, findings);
    list_settings(invocation, file, !path);
    summarise(invocation, path, file, situation.library);
    return true;
}

static bool run(Invocation *invocation, GError **error)
{
    const Options *options = &invocation->options;
    if (options->mpi && options->mpi[1])
        return fail(error, ERROR_INPUT, "files are checked for one library, so give --mpi once");
    g_auto(Checker) checker = {.invocation = invocation, .no_node = node_new("")};
    checker.knowledge = knowledge_load_topics("catalogue settings", error);
    if (!checker.knowledge || !chosen_library(options, &checker.library, invocation->findings, error) ||
        !find_hardware(&checker, error))
        return false;
    if (!options->arguments[0])
        return check_file(&checker, NULL, error);
    for (char **path = options->arguments; *path; path++)
        if (!check_file(&checker, *path, error))
            return false;
    return true;
}

const CommandInfo check_command = {
    .name = "check",
    .arguments = "[FILE...]",
    .summary = "Find faults in settings files, job scripts and modulefiles, or in the settings in force",
    .options = SUBJECT_OPTIONS,
    .lists = "files settings",
    .run = run,
};
