/* Finds the command, runs it, and turns its result into output and an exit status. */
#include "cli/command.h"
#include "cli/help.h"
#include "launch/interrupt.h"
#include "model/json.h"
#include "model/release.h"
#include "model/shell.h"
#include "reports/terminal.h"

#include <errno.h>
#include <stdio.h>

/* The command is the first word that is no option, so --db and --json may come before it. */
static int command_position(char **argv)
{
    int position = 1;
    while (argv[position] && argv[position][0] == '-')
        position += g_str_equal(argv[position], "--db") && argv[position + 1] ? 2 : 1;
    return position;
}

static bool has_option(char **argv, const char *option)
{
    for (char **word = argv; *word && !g_str_equal(*word, "--"); word++)
        if (g_str_equal(*word, option))
            return true;
    return false;
}

static bool run(const CommandInfo *command, char **argv, int position, Invocation *invocation, GError **error)
{
    g_auto(GStrv) lists = g_strsplit(command->lists ? command->lists : "", " ", -1);
    for (char **key = lists; *key; key++)
        json_object_set_new(invocation->answer, *key, json_array());

    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (int i = 0; argv[i]; i++)
        if (i != position)
            g_ptr_array_add(words, argv[i]);
    g_ptr_array_add(words, NULL);
    g_autofree char *program = g_strconcat("ibtune ", command->name, NULL);
    g_set_prgname(program);
    if (!options_parse(&invocation->options, (char **)words->pdata, command->name, command->options, error))
        return false;
    if (!command->arguments && invocation->options.arguments[0])
        return fail(error, ERROR_INPUT, "unexpected argument '%s'; see '%s --help'", invocation->options.arguments[0],
                    program);
    return command->run(invocation, error);
}

static void print_json(Invocation *invocation, const GError *error)
{
    if (error)
        findings_add(invocation->findings, g_error_matches(error, IBTUNE_ERROR, ERROR_INPUT) ? "bad-input" : "failed",
                     SEVERITY_ERROR, NULL, error->message, NULL);
    findings_sort(invocation->findings);
    json_object_set_new(invocation->answer, "findings", findings_to_json(invocation->findings));
    json_dumpf(invocation->answer, stdout, JSON_REAL_PRECISION(6));
    putchar('\n');
}

static void print_text(Invocation *invocation, bool quiet, bool failed)
{
    findings_sort(invocation->findings);
    g_autofree char *findings = terminal_findings(invocation->findings);
    fputs(findings, quiet || failed ? stderr : stdout);
    if (!quiet || !failed)
        fputs(invocation->text->str, stdout);
}

static int exit_status(const Invocation *invocation, const GError *error)
{
    if (g_error_matches(error, IBTUNE_ERROR, ERROR_INTERRUPTED))
        return 128 + interrupt_signal();
    if (g_error_matches(error, IBTUNE_ERROR, ERROR_INPUT))
        return 2;
    return error || findings_first_error(invocation->findings) ? 1 : 0;
}

int main(int argc, char **argv)
{
    int position = argc > 0 ? command_position(argv) : 0;
    if (!argv[position] && has_option(argv, "--version"))
        return puts("ibtune " IBTUNE_VERSION) == EOF || fflush(stdout) != 0;
    g_autoptr(GError) error = NULL;
    const CommandInfo *command = command_find(argv[position], &error);
    if ((command || !argv[position]) && (has_option(argv, "--help") || has_option(argv, "-h"))) {
        g_autofree char *help = command ? help_for_command(command) : help_overview();
        return fputs(help, stdout) == EOF || fflush(stdout) != 0;
    }

    Invocation invocation = {
        .command_line = shell_join((const char *const *)argv),
        .answer = json_object(),
        .findings = findings_new(),
        .text = g_string_new(NULL),
    };
    if (command)
        run(command, argv, position, &invocation, &error);

    if (has_option(argv, "--json"))
        print_json(&invocation, error);
    else
        print_text(&invocation, command && command->quiet, error != NULL);
    if ((fflush(stdout) != 0 || ferror(stdout)) && !error)
        fail(&error, ERROR_FAILED, "cannot write to standard output: %s", g_strerror(errno));
    if (error) {
        g_autofree char *message = terminal_safe(error->message);
        fprintf(stderr, "ibtune: %s\n", message);
    }

    int status = exit_status(&invocation, error);
    options_clear(&invocation.options);
    g_free(invocation.command_line);
    json_decref(invocation.answer);
    findings_free(invocation.findings);
    g_string_free(invocation.text, TRUE);
    return status;
}
