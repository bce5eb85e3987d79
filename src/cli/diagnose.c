/* ibtune diagnose: causes and cures from a job's log. */
#include "cli/command.h"
#include "cli/diagnose_ranks.h"
#include "inspect/log.h"
#include "mpi/family.h"
#include "rules/diagnosis.h"
#include "rules/signatures.h"

/* A prefix is only looked at, since its library may be what is broken. */
static Library *named_library(char *const *names, GError **error)
{
    if (names[1]) {
        fail(error, ERROR_INPUT, "a log comes from one library, so give --mpi once");
        return NULL;
    }
    g_autofree char *name = strchr(names[0], '/') ? mpi_name_at(names[0], error) : g_strdup(names[0]);
    return name ? mpi_named(name, error) : NULL;
}

static bool diagnose_logs(Invocation *invocation, Knowledge *knowledge, GError **error)
{
    const Options *options = &invocation->options;
    g_autoptr(Library) library = NULL;
    if (options->mpi && !(library = named_library(options->mpi, error)))
        return false;
    g_autoptr(GPtrArray) signatures = signatures_load(knowledge, error);
    g_autoptr(GPtrArray) sightings = signatures ? logs_read(options->arguments, signatures, error) : NULL;
    if (!sightings)
        return false;
    if (!library)
        library = diagnosis_library(knowledge, sightings);
    if (library && !options->mpi)
        g_string_append_printf(invocation->text, "This is for %s, which the text names; --mpi overrules that.\n",
                               library->name);
    json_object_set_new(invocation->answer, "mpi", library ? json_string(library->name) : json_null());
    return diagnosis_run(knowledge, sightings, library, invocation->findings, error);
}

static bool run(Invocation *invocation, GError **error)
{
    const Options *options = &invocation->options;
    if (options->job || options->hosts || options->watch > 0)
        return diagnose_ranks(invocation, error);
    if (!options->arguments[0])
        return fail(error, ERROR_INPUT,
                    "name the file that holds the job's output, or - for standard input; for a job that hangs, give "
                    "--job or --hosts");
    g_autoptr(Knowledge) knowledge = knowledge_load_topics("catalogue logs", error);
    return knowledge && diagnose_logs(invocation, knowledge, error);
}

const CommandInfo diagnose_command = {
    .name = "diagnose",
    .arguments = "FILE... | --job ID | --hosts HOSTS",
    .summary = "Find the cause and the cure in a job's output, a pasted mail or a job that hangs",
    .options = "mpi job hosts watch",
    .run = run,
};
