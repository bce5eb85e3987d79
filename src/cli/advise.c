/* ibtune advise: the settings for one job, at once. */
#include "cli/command.h"
#include "cli/subject.h"
#include "cli/surroundings.h"
#include "mpi/family.h"
#include "reports/device_ini.h"
#include "reports/job_settings.h"
#include "reports/summary.h"

static bool check_options(const Options *options, GError **error)
{
    if (options->format && !g_str_equal(options->format, "env") && !g_str_equal(options->format, "args"))
        return fail(error, ERROR_INPUT, "--format takes env or args, not '%s'", options->format);
    if (options->mpi && options->mpi[1])
        return fail(error, ERROR_INPUT, "a job runs with one library, so give --mpi once");
    return true;
}

/* No variable can carry the keys of the device INI. */
static void use_device_ini(const Evidence *evidence, const Surroundings *surroundings, Advice *advice)
{
    const char *name = device_ini_parameter(evidence->library);
    if (!device_ini_is_needed(advice) || text_map_get(surroundings->own, name))
        return;
    if (evidence->device_ini)
        device_ini_point_at(evidence->library, evidence->device_ini, advice);
    else if (!text_map_get(surroundings->earlier, name))
        findings_add(advice->findings, "device-file-missing", SEVERITY_NOTE, evidence->library->name,
                     "The adapter's own parameters, such as its MTU, can only be set in a file, and there is none.",
                     "Run 'ibtune emit --out DIR', and source the library's env.sh from there first.");
}

static bool print_arguments(Invocation *invocation, const Library *library, const Surroundings *surroundings,
                            const Advice *advice, const GPtrArray *stale, GError **error)
{
    FOR_EACH(const char, name, stale)
        findings_add(invocation->findings, "earlier-setting", SEVERITY_WARNING, name,
                     "ibtune set this earlier, for another job, and no option of mpirun unsets it.",
                     "Use --format env.");
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    mpi_add_setting_words(words, library, advice);
    if (g_ptr_array_find_with_equal_func(words, "-x", g_str_equal, NULL) &&
        surroundings_forbid_x(surroundings, library))
        return fail(error, ERROR_FAILED,
                    "the settings need mpirun's -x, which aborts where mca_base_env_list is set; use --format env");
    return job_settings_words(invocation->text, words, error);
}

static bool run(Invocation *invocation, GError **error)
{
    const Options *options = &invocation->options;
    g_auto(GStrv) environment = g_get_environ();
    JobShape shape = {UNKNOWN, UNKNOWN, UNKNOWN};
    bool shape_is_given = options->ranks > 0 && options->ppn > 0;
    if (!check_options(options, error) || (!shape_is_given && !job_shape_read(environment, &shape, error)))
        return false;
    g_autoptr(Evidence) evidence = subject_evidence(options, options->mpi ? options->mpi[0] : NULL, NULL, error);
    g_autoptr(Knowledge) knowledge = evidence ? knowledge_load(error) : NULL;
    if (!knowledge)
        return false;
    const Library *library = evidence->library;
    g_auto(Surroundings) surroundings = {0};
    surroundings_read(&surroundings, library, environment);
    g_autoptr(Advice) advice = subject_advice(options, knowledge, evidence, shape, surroundings.own, error);
    if (!advice)
        return false;
    g_autoptr(GPtrArray) stale = g_ptr_array_new_with_free_func(g_free);
    use_device_ini(evidence, &surroundings, advice);
    surroundings_overrule(&surroundings, knowledge, library, advice, stale);
    findings_add_all(invocation->findings, advice->findings);
    if (findings_first_error(advice->findings))
        return true;
    json_array_append_new(json_object_get(invocation->answer, "results"), advice_to_json(library, advice));
    if (g_strcmp0(options->format, "args") == 0)
        return print_arguments(invocation, library, &surroundings, advice, stale, error);
    job_settings_exports(invocation->text, library, advice, stale, environment);
    return true;
}

const CommandInfo advise_command = {
    .name = "advise",
    .summary = "Print the settings for one job, for eval \"$(ibtune advise)\" or an mpirun line",
    .options = SUBJECT_OPTIONS " format profile",
    .lists = "results",
    .quiet = true,
    .run = run,
};
