#include "mpi/shell_environment.h"
#include "mpi/family.h"

/* Values may hold newlines, and a command's output is text, so entries are parted by a byte that no value holds. */
#define SEPARATOR "\036"
#define PRINT_ENVIRONMENT " && env -0 | tr '\\000' '\\036'"

static char **environment_after(char *const *environment, const char *script, const char *argument, GError **error)
{
    g_autofree char *output = mpi_ask(environment, error, "bash", "-c", script, argument, NULL);
    if (!output)
        return NULL;
    if (g_str_has_suffix(output, SEPARATOR))
        output[strlen(output) - 1] = '\0';
    return g_strsplit(output, SEPARATOR, -1);
}

/* A batch job may not have inherited the module function, and old versions of it succeed whatever happens. */
char **environment_with_module(char *const *environment, const char *module, GError **error)
{
    static const char script[] =
        "{ type module || for file in /etc/profile.d/*mod*.sh; do . \"$file\"; done; } >/dev/null 2>&1\n"
        "type module >/dev/null 2>&1 || { echo 'this host has no module command' >&2; exit 1; }\n"
        "module load \"$0\" >&2 && [[ :$LOADEDMODULES == *:\"$0\"* ]]" PRINT_ENVIRONMENT;
    if (*module == '-' || !*module) {
        fail(error, ERROR_INPUT, "'%s' is not the name of a module; see 'module avail'", module);
        return NULL;
    }
    g_autoptr(GError) cause = NULL;
    char **loaded = environment_after(environment, script, module, &cause);
    if (g_error_matches(cause, IBTUNE_ERROR, ERROR_INTERRUPTED))
        g_propagate_error(error, g_steal_pointer(&cause));
    else if (cause)
        fail(error, ERROR_INPUT, "cannot load the module '%s' (%s); see 'module avail'", module, cause->message);
    return loaded;
}

char **environment_with_script(char *const *environment, const char *script, GError **error)
{
    return environment_after(environment, ". \"$0\" >&2" PRINT_ENVIRONMENT, script, error);
}
