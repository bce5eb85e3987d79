/* Every option of every command, described once. */
#pragma once

#include "model/base.h"

/* Text is NULL and a number UNKNOWN unless it was given. */
typedef struct {
    char *db;
    gboolean json;
    char *hosts;
    char *hostfile;
    char *job;
    double watch; /* seconds */
    char **mpi;
    char **module;
    char **queues;
    char **only;
    gboolean all;
    int64_t ranks;
    int64_t ppn;
    double budget; /* seconds */
    double tolerance;
    char *out;
    char *plots;
    char **set;
    char **vary;
    char *metric;
    gboolean maximize;
    char *profile;
    gboolean dry_run;
    gboolean fresh;
    char **from;
    char *sysroot;
    char **expect;
    int64_t memory; /* bytes */
    char *partition;
    char *format;
    gboolean diff;
    gboolean install;
    gboolean rollback;
    char **arguments; /* what is left; never NULL */
} Options;

typedef struct {
    const char *name;
    const char *argument; /* NULL for a flag */
    const char *help;
} OptionHelp;

/* The words of `names`, which may be NULL, and then the options that every command takes. */
char **options_taken(const char *names);

/* What an option means to one command. */
OptionHelp option_help(const char *name, const char *command);

/* Reads the options of options_taken(names). */
bool options_parse(Options *options, char **argv, const char *command, const char *names, GError **error);
void options_clear(Options *options);
