#include "cli/libraries.h"
#include "mpi/family.h"
#include "mpi/shell_environment.h"
#include "reports/generation.h"

static Library *identify(const char *prefix, const char *module, GError **error)
{
    g_auto(GStrv) ours = g_get_environ();
    g_auto(GStrv) environment = module ? environment_with_module(ours, module, error) : g_strdupv(ours);
    if (!environment)
        return NULL;
    g_autofree char *place = prefix ? g_strdup(prefix) : mpi_prefix_on_path(environment, error);
    g_autoptr(Library) library = place ? mpi_identify(place, environment, error) : NULL;
    return library && mpi_compile(library, NULL, NULL, NULL, error) ? g_steal_pointer(&library) : NULL;
}

static bool belongs_to_another(const char *name, const Library *library, const char *out, const GPtrArray *libraries)
{
    FOR_EACH(const Library, other, libraries)
        if (g_str_equal(other->name, name))
            return true;
    g_autofree char *folder = g_build_filename(out, name, NULL);
    g_autofree char *prefix = generation_fact(folder, "prefix");
    return prefix && !g_str_equal(prefix, library->prefix);
}

static void add_under_own_name(Library *library, const char *out, GPtrArray *libraries)
{
    FOR_EACH(const Library, other, libraries)
        if (g_str_equal(other->build, library->build)) {
            library_free(library);
            return;
        }
    g_autofree char *plain = g_strdup(library->name);
    for (int suffix = 2; belongs_to_another(library->name, library, out, libraries); suffix++) {
        g_free(library->name);
        library->name = g_strdup_printf("%s-%d", plain, suffix);
    }
    g_ptr_array_add(libraries, library);
}

bool libraries_find(const Options *options, const char *out, GPtrArray *libraries, Findings *findings, GError **error)
{
    unsigned prefixes = options->mpi ? g_strv_length(options->mpi) : 0;
    unsigned wanted = prefixes + (options->module ? g_strv_length(options->module) : 0);
    for (unsigned i = 0; i < MAX(wanted, 1); i++) {
        const char *prefix = i < prefixes ? options->mpi[i] : NULL;
        const char *module = i >= prefixes && i < wanted ? options->module[i - prefixes] : NULL;
        g_autoptr(GError) cause = NULL;
        Library *library = identify(prefix, module, &cause);
        if (library) {
            add_under_own_name(library, out, libraries);
        } else if (wanted > 1 && cause && !g_error_matches(cause, IBTUNE_ERROR, ERROR_INTERRUPTED)) {
            findings_add(findings, "library-fails", SEVERITY_ERROR, prefix ? prefix : module, cause->message, NULL);
        } else {
            g_propagate_error(error, g_steal_pointer(&cause));
            return false;
        }
    }
    return libraries->len > 0 || fail(error, ERROR_INPUT, "none of the libraries can be used");
}
