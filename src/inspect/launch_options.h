/* The options of mpirun, mpiexec and srun that carry settings. */
#pragma once

#include "inspect/shell_words.h"

bool is_launcher(const char *word);
/* Whether the word is an option that carries a setting, such as --mca. */
bool is_setting_option(const char *word);

/* Reads the words from `first` on, in the reader's present branch. */
void read_launch_options(Reader *reader, const GPtrArray *words, unsigned first);
/* A line of options in a file of their own. */
void read_option_line(Reader *reader, const char *text, int line);
/* Options that a variable holds, for a launch that may be anywhere. */
void read_option_fragment(Reader *reader, const char *text, int line);
/* "A=1,B=2", as Slurm's --export and the -v of PBS and Grid Engine take it. */
void read_variable_list(Reader *reader, const char *list, int line);
