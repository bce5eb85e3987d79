/* The variables of an sh or csh script. */
#pragma once

#include "inspect/shell_words.h"

#define SETTING_OPTIONS "(?:^|\\s)(?:--?mca|-x|-g?env)\\s+\\w"
#define ASSIGNMENT "(?s)^([A-Za-z_]\\w*+)(\\+?)=(.*)"

typedef struct {
    Reader *reader;
    bool is_csh;
    const char *shell;   /* "sh" or "csh" if the first line says so; else NULL */
    bool exports_all;    /* after set -a */
    bool awaits_then;    /* of an elif, which opens nothing */
    const char *test;    /* where the condition starts that awaits its "then" */
    int depth;           /* the reader's at the start, below which nothing is closed */
    GHashTable *uses;    /* the name of a library's variable to its Use flags */
    GHashTable *private; /* name to the line on which it was assigned without being exported */
    GHashTable
        *latest; /* the name of a library's variable to the UserSetting that set it last, since the last launch */
    GHashTable *subshells; /* a set of Branch */
    GHashTable *functions; /* a set of names */
    bool awaits_body;      /* of a function */
    bool function_sources; /* one of the functions runs unseen code */
} Script;

/* Looks through the whole text first, since a variable may be exported after it is assigned. */
void script_find_uses(Script *script, const char *text);
/* False if the word is no assignment. */
bool script_assign(Script *script, const Word *word, bool exports);

/* Each reads the builtin whose name is word `at`. The last is for those that leave a value unknown, such as unset. */
void script_read_export(Script *script, const GPtrArray *words, unsigned at);
void script_read_setenv(Script *script, const GPtrArray *words, unsigned at);
void script_read_set(Script *script, const GPtrArray *words, unsigned at);
void script_read_let(Script *script, const GPtrArray *words, unsigned at);
void script_read_source(Script *script, const GPtrArray *words, unsigned at);
void script_read_forgetting(Script *script, const GPtrArray *words, unsigned at);

/* Reports `fault` if the word names a library's variable. `form` is the right way to write it. */
void script_report_syntax(Script *script, const Word *word, const char *fault, const char *form);
/* Reports the variables that were assigned and never exported. */
void script_report_private(const Script *script);
