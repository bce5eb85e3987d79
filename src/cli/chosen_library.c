#include "cli/chosen_library.h"
#include "cli/subject.h"
#include "mpi/family.h"

/* A setting can be so wrong that the library will not list its parameters, so it is asked without any. */
static Library *identify(const char *prefix, GError **error)
{
    g_auto(GStrv) environment = g_get_environ();
    g_auto(GStrv) names = g_listenv();
    for (char **name = names; *name; name++)
        if (g_regex_match_simple("^(OMPI_MCA|UCX)_", *name, G_REGEX_RAW, 0))
            environment = g_environ_unsetenv(environment, *name);
    environment = g_environ_setenv(environment, "HOME", "/nonexistent", TRUE);
    return mpi_identify(prefix, environment, error);
}

bool chosen_library(const Options *options, Library **library, Findings *findings, GError **error)
{
    const char *wanted = options->mpi ? options->mpi[0] : NULL;
    if (wanted) {
        *library = subject_is_prefix(wanted) ? identify(wanted, error) : mpi_named(wanted, error);
        return *library != NULL;
    }
    g_auto(GStrv) environment = g_get_environ();
    g_autoptr(GError) cause = NULL;
    g_autofree char *prefix = mpi_prefix_on_path(environment, NULL);
    *library = prefix ? identify(prefix, &cause) : NULL;
    if (cause)
        findings_add(findings, "library-fails", SEVERITY_NOTE, prefix, cause->message, NULL);
    return true;
}
