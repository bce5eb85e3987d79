/* The hidden command from which the man pages and the completion get the commands, or one command's options.
 * A line has the name, what follows it on a command line, and the help, parted by tabs. */
#include "cli/command.h"

static void add_line(GString *out, const char *dashes, const char *name, const char *argument, const char *help)
{
    g_string_append_printf(out, "%s%s\t%s\t%s\n", dashes, name, argument ? argument : "", help);
}

static bool run(Invocation *invocation, GError **error)
{
    const char *wanted = invocation->options.arguments[0];
    if (!wanted) {
        for (const CommandInfo *const *command = commands; *command; command++)
            if ((*command)->summary)
                add_line(invocation->text, "", (*command)->name, (*command)->arguments, (*command)->summary);
        return true;
    }
    const CommandInfo *command = command_find(wanted, error);
    if (!command)
        return false;
    g_auto(GStrv) taken = options_taken(command->options);
    for (char **name = taken; *name; name++) {
        OptionHelp option = option_help(*name, command->name);
        add_line(invocation->text, "--", option.name, option.argument, option.help);
    }
    return true;
}

const CommandInfo describe_command = {.name = "describe", .arguments = "[COMMAND]", .run = run};
