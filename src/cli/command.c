#include "cli/command.h"
#include "cli/near_name.h"

const CommandInfo *const commands[] = {
    &tune_command,     &advise_command,  &emit_command,     &probe_command, &bench_command,   &check_command,
    &diagnose_command, &explain_command, &report_command,   &runs_command,  &compare_command, &verify_command,
    &export_command,   &agent_command,   &describe_command, NULL,
};

const CommandInfo *command_find(const char *name, GError **error)
{
    if (!name) {
        fail(error, ERROR_INPUT, "no command given; see 'ibtune --help'");
        return NULL;
    }
    const char *shown[G_N_ELEMENTS(commands)] = {0};
    size_t count = 0;
    for (const CommandInfo *const *command = commands; *command; command++) {
        if (g_str_equal((*command)->name, name))
            return *command;
        if ((*command)->summary)
            shown[count++] = (*command)->name;
    }
    const char *near = near_name(name, shown);
    if (near)
        fail(error, ERROR_INPUT, "'%s' is not a command; did you mean '%s'?", name, near);
    else
        fail(error, ERROR_INPUT, "'%s' is not a command; see 'ibtune --help'", name);
    return NULL;
}
