/* What every command is given, and the table row that describes it. */
#pragma once

#include "cli/options.h"
#include "model/finding.h"

typedef struct {
    Options options;
    char *command_line; /* as typed, quoted for a shell */
    json_t *answer;     /* the object that --json prints; main() adds the findings */
    Findings *findings; /* main() prints them, and exits 1 if one is an error */
    GString *text;      /* what standard output gets without --json, after the findings */
} Invocation;

typedef struct {
    const char *name;
    const char *arguments; /* for the usage line; NULL if it takes none */
    const char *summary;   /* NULL hides it from the help */
    const char *options;   /* the names of its options, separated by blanks, beyond --db and --json */
    const char *lists;     /* keys of the answer that are empty lists until it fills them, separated by blanks */
    bool quiet;            /* standard output is for a shell to read, so findings go to standard error */
    bool (*run)(Invocation *invocation, GError **error);
} CommandInfo;

extern const CommandInfo advise_command;
extern const CommandInfo agent_command;
extern const CommandInfo bench_command;
extern const CommandInfo check_command;
extern const CommandInfo compare_command;
extern const CommandInfo describe_command;
extern const CommandInfo diagnose_command;
extern const CommandInfo emit_command;
extern const CommandInfo explain_command;
extern const CommandInfo export_command;
extern const CommandInfo probe_command;
extern const CommandInfo report_command;
extern const CommandInfo runs_command;
extern const CommandInfo tune_command;
extern const CommandInfo verify_command;

/* In the order of the help; ends with NULL. */
extern const CommandInfo *const commands[];

/* Fails for a name that is NULL or unknown. */
const CommandInfo *command_find(const char *name, GError **error);
