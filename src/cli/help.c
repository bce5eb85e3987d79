#include "cli/help.h"
#include "reports/terminal.h"

#define COMMAND_COLUMN 12
#define OPTION_COLUMN 22

/* A term that is too wide for its column gets a line of its own. */
static void add_row(GString *out, int column, const char *term, const char *text)
{
    bool fits = (int)strlen(term) + 4 <= column;
    if (!fits)
        g_string_append_printf(out, "  %s\n", term);
    g_autofree char *lead = g_strdup_printf("  %-*s", column - 2, fits ? term : "");
    terminal_wrap(out, lead, column, text);
}

char *help_overview(void)
{
    GString *out = g_string_new("Usage:\n  ibtune COMMAND [OPTION...]\n  ibtune --version\n\n"
                                "Finds, proves and writes the MPI settings for an InfiniBand or RoCE cluster.\n\n"
                                "Commands:\n");
    for (const CommandInfo *const *command = commands; *command; command++)
        if ((*command)->summary)
            add_row(out, COMMAND_COLUMN, (*command)->name, (*command)->summary);
    g_string_append(out, "\n'ibtune COMMAND --help' lists a command's options, and 'man ibtune' has more.\n");
    return g_string_free(out, FALSE);
}

char *help_for_command(const CommandInfo *command)
{
    GString *out = g_string_new(NULL);
    g_string_append_printf(out, "Usage:\n  ibtune %s [OPTION...]", command->name);
    if (command->arguments)
        g_string_append_printf(out, " %s", command->arguments);
    if (command->summary)
        terminal_wrap(out, "\n\n", 0, command->summary);
    g_string_append(out, "\nOptions:\n");
    g_auto(GStrv) taken = options_taken(command->options);
    for (char **name = taken; *name; name++) {
        OptionHelp option = option_help(*name, command->name);
        g_autofree char *term = g_strconcat("--", option.name, option.argument ? " " : NULL, option.argument, NULL);
        add_row(out, OPTION_COLUMN, term, option.help);
    }
    if (command->summary)
        g_string_append_printf(out, "\n'man ibtune-%s' has a description and examples.\n", command->name);
    return g_string_free(out, FALSE);
}
