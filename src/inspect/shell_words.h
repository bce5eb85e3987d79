/* Parts the text of an sh or csh script into commands and words, with the script's own variables filled in. */
#pragma once

#include "inspect/reader.h"

typedef struct {
    char *text; /* may hold UNKNOWN_PART */
    int line;
    bool is_expanded;    /* it came from a variable */
    bool ends_in_return; /* the shell would leave a carriage return at its end */
} Word;

typedef struct {
    Reader *reader;
    const char *at;
    int line;
    GPtrArray *awaited; /* the here-documents that start after this line */
} ShellText;

typedef struct {
    GPtrArray *words;        /* of Word, without redirections */
    char *target;            /* the file that its output goes to; may be NULL */
    char end[3];             /* the operator that ends it, such as "&&" */
    bool splits_assignments; /* it is a program, to which NAME=$value is a word like any other */
    bool names_function;     /* it ends in "()" */
} ShellCommand;

void shell_text_init(ShellText *text, Reader *reader, const char *start, int line);
void shell_text_clear(ShellText *text);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ShellText, shell_text_clear)
void shell_command_clear(ShellCommand *command);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ShellCommand, shell_command_clear)

/* Replaces `command`, which may then have no words. False at the end. Here-documents and command substitutions are
 * read on the way, by read_embedded(). */
bool shell_next_command(ShellText *text, ShellCommand *command);

/* Forgets the variables that an arithmetic expression changes. */
void shell_read_arithmetic(Reader *reader, const char *expression, int line);

/* "" past the last. */
const char *word_at(const GPtrArray *words, unsigned index);
/* That of the last word, past it. There must be one. */
int word_line_at(const GPtrArray *words, unsigned index);
