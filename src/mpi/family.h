/* A family of MPI libraries. Adding one means a file that fills in this table, and a row in family.c. */
#pragma once

#include "model/advice.h"
#include "model/library.h"

typedef struct {
    const char *const *hosts; /* as many as the job needs; ends with NULL */
    int64_t ranks;
    int64_t ppn;
    const Advice *settings; /* to pass on the command line, where they beat every file */
    const char *mark;       /* to put in the arguments or the environment of every process */
    const char *directory;  /* for files of this launch */
} Launch;

typedef struct {
    const char *plugin;   /* for srun's --mpi */
    const char *variable; /* what the library needs with that, unless the user has set it */
    const char *value;
} SrunSupport;

typedef struct {
    const char *name;
    SrunSupport srun;
    /* Looks at files only. */
    bool (*is_at)(const char *prefix);
    /* The path of one of its programs, such as "mpicc", whether or not that exists. */
    char *(*program)(const char *prefix, const char *name);
    /* From its files, without launching anything; NULL if they do not tell. */
    char *(*read_version)(const char *prefix);
    /* Asks the library itself. Takes over `environment`. */
    Library *(*identify)(const char *prefix, char **environment, GError **error);
    /* Adds what the user has set, in the environment or in their own files. Launches nothing. */
    void (*collect_own_settings)(char *const *environment, TextMap *settings);
    /* Adds the launcher's words for one setting. */
    void (*add_setting_words)(GPtrArray *words, const Library *library, const Setting *setting);
    /* Adds the launcher's other options. */
    bool (*add_launch_words)(GPtrArray *words, const Library *library, const Launch *launch, GError **error);
} Family;

extern const Family intelmpi_family;
extern const Family openmpi_family;

/* NULL if there is no such family. */
const Family *family_named(const char *name);

/* The prefix of the library whose mpirun comes first on the PATH of `environment`. */
char *mpi_prefix_on_path(char *const *environment, GError **error);
/* The library under `prefix`, as it is without any settings of ours. */
Library *mpi_identify(const char *prefix, char *const *environment, GError **error);
/* A library that is not installed, from a name such as "openmpi-1.4.3" or "intelmpi-2018.4". */
Library *mpi_named(const char *name, GError **error);
/* The name of the library under `prefix`, without launching anything. */
char *mpi_name_at(const char *prefix, GError **error);
/* Whether an installed library's files are still those that mpi_identify() saw. Launches nothing. */
bool mpi_is_unchanged(const Library *library);
TextMap *mpi_own_settings(const Library *library, char *const *environment);

/* Adds the launcher's words for these settings, whose scope is not "ini". */
void mpi_add_setting_words(GPtrArray *words, const Library *library, const Advice *settings);

#define OPENMPI_VARIABLE_LIST "mca_base_env_list"
/* Whether mpirun aborts at any -x while that parameter has this value, which may be NULL. */
bool openmpi_forbids_x(const Library *library, const char *variable_list);

/* Compiles `sources`, which lie in `directory`, into `program`. Without `sources`, only checks that it could. */
bool mpi_compile(const Library *library, const char *directory, const char *const *sources, const char *program,
                 GError **error);
/* The launcher and its options, to which the caller adds a program. Of char *. */
GPtrArray *mpi_launch_words(const Library *library, const Launch *launch, GError **error);

/* For the families. */
void add_words(GPtrArray *words, ...) G_GNUC_NULL_TERMINATED;
/* What a program of the library prints; an error unless it succeeds. The arguments end with NULL. */
char *mpi_ask(char *const *environment, GError **error, const char *program, ...) G_GNUC_NULL_TERMINATED;
/* The path of the shared library `name`, such as "libucp", that `object` loads; NULL if it loads none. */
char *mpi_find_dependency(const Library *library, const char *object, const char *name);
/* Records that the library has listed all its parameters of one kind, which then overrules the catalogue. */
void mpi_note_listing(Library *library, const char *kind);
/* The first group of `pattern` in a text; NULL if it does not match. */
char *first_match(const char *pattern, const char *text, gssize length);
/* Writes a line for each host: its name, `separator` and its ranks. Returns the file's path. */
char *mpi_write_host_file(const Launch *launch, const char *separator, GError **error);
