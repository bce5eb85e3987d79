/* What the readers of settings files share. A reader never fails: past a limit it sets `error`, and stops soon. */
#pragma once

#include "model/environment.h"
#include "model/finding.h"
#include "model/text_match.h"
#include "model/user_settings.h"

#define MAX_FILE_MIB 1
#define MAX_SETTINGS 5000
#define MAX_NESTING 64
#define MAX_WORDS 1000000
#define MAX_VARIABLE_BYTES (16 * KIB)
/* Of all the text that variables and nested scripts add to a file. */
#define MAX_EXPANDED_BYTES (16 * MIB)

/* Stands in a text for a part that only running the file would give. */
#define UNKNOWN_PART "\001"
#define LIBRARY_PREFIX "(?:OMPI_MCA|I_MPI|UCX|FI|PSM3|DAPL)_"
/* The start of a line for Slurm, PBS, LSF or Grid Engine. */
#define DIRECTIVE "^#(SBATCH|PBS|BSUB|\\$)"
#define NAME_LETTERS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_"

typedef struct {
    UserSettings *file;
    Findings *findings;
    const char *path;
    const Branch *branch;
    int depth;
    int choices;
    int faults;
    int words;
    int64_t expanded_bytes;
    const Branch *function; /* the body of the shell function that was defined last; may be NULL */
    int sources;            /* how often unseen code has run */
    int calls;              /* how often one of the file's functions has */
    GHashTable *given;      /* the name of each variable that it has set for the library */
    GHashTable *variables;  /* the file's own */
    GHashTable *fragments;  /* "name=value" to the place where a variable was given it as an option */
    GError *error;
} Reader;

void reader_init(Reader *reader, UserSettings *file, Findings *findings);
void reader_clear(Reader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

/* Whether a library that ibtune knows reads a variable of this name. */
bool is_library_variable(const char *name);
/* The letter at hand. It steps past that, unless it is the end, and counts lines. */
char text_take(const char **at, int *line);
/* Steps past a backslash and the line end after it, if those are at hand. */
bool text_skip_continuation(const char **at, int *line);

/* The result is borrowed. Line 0 makes the path alone the place. */
UserSetting *reader_add(Reader *reader, int line, SettingForm form, const char *name, const char *value);
/* NULL, and nothing is added, unless a library reads that variable. */
UserSetting *reader_add_variable(Reader *reader, int line, const char *name, const char *value);
/* For a format in which a value runs to the end of its line. `comment` is the pattern of a trailing one. */
UserSetting *reader_add_raw(Reader *reader, int line, SettingForm form, const char *name, const char *raw,
                            const char *comment);
void reader_report(Reader *reader, int line, const char *id, Severity severity, const char *subject, const char *fix,
                   const char *format, ...) G_GNUC_PRINTF(7, 8);

/* The first arm of a conditional, the next, and its end. */
void reader_open(Reader *reader);
void reader_otherwise(Reader *reader);
void reader_close(Reader *reader);
void reader_open_launch(Reader *reader);
/* Marks the conditional at hand if its condition, which starts at `test`, asks for the library's version. */
void reader_note_condition(Reader *reader, const char *test, size_t length, int line);
/* Counts text that is read again or inserted. False past the limit. */
bool reader_spend(Reader *reader, size_t bytes);
bool reader_count_word(Reader *reader);

void reader_assign(Reader *reader, const char *name, const char *value);
/* The variable is unset, or gets a value that only a run would give. */
void reader_forget(Reader *reader, int line, const char *name);
/* After code that is not read, such as a sourced file. */
void reader_forget_all(Reader *reader);
bool reader_is_in_function(const Reader *reader);
/* UNKNOWN_PART unless the file has surely given it a value by now. */
const char *reader_variable(Reader *reader, const char *name);

/* Each reads a text whose first line has the number `line`. */
void read_mca_file(Reader *reader, const char *text, int line);
void read_tune_file(Reader *reader, const char *text, int line);
void read_device_ini(Reader *reader, const char *text, int line);
void read_ucx_conf(Reader *reader, const char *text, int line);
void read_mpiexec_conf(Reader *reader, const char *text, int line);
void read_script(Reader *reader, const char *text, int line);
void read_tcl_module(Reader *reader, const char *text, int line);
void read_lua_module(Reader *reader, const char *text, int line);

/* A text within a script, such as a here-document, that goes to a file of this name, which may be empty. */
void read_embedded(Reader *reader, const char *name, const char *text, int line);
/* `kind` is NULL to tell it from the file. */
void read_path(Reader *reader, const char *path, const char *kind);
/* The #SBATCH, #PBS, #BSUB and #$ lines of a script. */
void read_directives(Reader *reader, const char *text, int line);

/* The lines of an MCA file or a device INI, with comment lines and block comments emptied. */
char **lines_without_comments(const char *text);
