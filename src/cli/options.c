#include "cli/options.h"
#include "cli/near_name.h"

#include "cli/option_value.h"
#include <stddef.h>

typedef enum {
    OPTION_FLAG,
    OPTION_TEXT,
    OPTION_LIST,
    OPTION_COUNT,
    OPTION_DURATION,
    OPTION_FACTOR,
    OPTION_SIZE
} OptionType;

typedef struct {
    const char *name;
    OptionType type;
    size_t offset;
    const char *argument; /* completion goes by this word: see completion/ibtune */
    const char *help;
} Option;

static const Option table[] = {
    {"hosts", OPTION_TEXT, offsetof(Options, hosts), "HOSTS",
     "The nodes, as a,b or node[01-64] (default: the Slurm job's, or this host)"},
    {"hostfile", OPTION_TEXT, offsetof(Options, hostfile), "FILE", "The nodes, one on each line of this file"},
    {"job", OPTION_TEXT, offsetof(Options, job), "ID", "Look at the ranks of this running Slurm job"},
    {"watch", OPTION_DURATION, offsetof(Options, watch), "TIME",
     "How long to watch running ranks, such as 30s or 2m (default: 5s)"},
    {"mpi", OPTION_LIST, offsetof(Options, mpi), "LIBRARY",
     "The MPI library's prefix, or a name such as openmpi-4.1.4 (default: the one on PATH)"},
    {"from", OPTION_LIST, offsetof(Options, from), "FILE",
     "The nodes in this saved output of ibv_devinfo, ibstat, lspci or 'ibtune probe --json'; - is standard input; may "
     "be repeated"},
    {"sysroot", OPTION_TEXT, offsetof(Options, sysroot), "DIR", "The node whose /sys was copied to DIR/sys"},
    {"expect", OPTION_LIST, offsetof(Options, expect), "KEY=VALUE,...",
     "Fail unless the cluster has this: nodes=64, ports=1, rate=100, firmware=20.31.1014"},
    {"memory", OPTION_SIZE, offsetof(Options, memory), "SIZE", "RAM of each node, such as 256G (default: as probed)"},
    {"partition", OPTION_TEXT, offsetof(Options, partition), "LIST",
     "The Slurm partitions that the settings are for (default: the job's, or else all)"},
    {"format", OPTION_TEXT, offsetof(Options, format), "env|args",
     "Exports for a shell's eval, or options for mpirun (default: env)"},
    {"diff", OPTION_FLAG, offsetof(Options, diff), NULL, "Show what would change, and write nothing"},
    {"install", OPTION_FLAG, offsetof(Options, install), NULL,
     "Also merge the settings into the library's own site file"},
    {"rollback", OPTION_FLAG, offsetof(Options, rollback), NULL, "Undo the last --install"},
    {"queues", OPTION_LIST, offsetof(Options, queues), "SPEC",
     "A receive-queue spec to measure, such as P,65536,256,192,128; may be repeated"},
    {"only", OPTION_LIST, offsetof(Options, only), "link|queues|eager|cache|rdma",
     "Measure only this part; may be repeated (default: all)"},
    {"all", OPTION_FLAG, offsetof(Options, all), NULL, "Measure every node and rail, and name the slow nodes"},
    {"module", OPTION_LIST, offsetof(Options, module), "NAME",
     "The MPI library that this module loads; may be repeated"},
    {"ranks", OPTION_COUNT, offsetof(Options, ranks), "N",
     "Ranks of the largest job that the settings must fit (default: one for each core of the nodes)"},
    {"ppn", OPTION_COUNT, offsetof(Options, ppn), "K", "Ranks on each node of that job"},
    {"budget", OPTION_DURATION, offsetof(Options, budget), "TIME",
     "The most time to take, such as 90s or 1h (default: 10m)"},
    {"tolerance", OPTION_FACTOR, offsetof(Options, tolerance), "FACTOR",
     "How many times slower any one kind of traffic may get (default: 1.25)"},
    {"set", OPTION_LIST, offsetof(Options, set), "NAME=VALUE",
     "Fix a parameter in every trial and in the files; may be repeated"},
    {"vary", OPTION_LIST, offsetof(Options, vary), "NAME=A,B,C",
     "Add a parameter to the search; part values that hold commas with semicolons; may be repeated"},
    {"metric", OPTION_TEXT, offsetof(Options, metric), "REGEX",
     "Score PROGRAM by the number that this finds in its output, instead of by wall time"},
    {"maximize", OPTION_FLAG, offsetof(Options, maximize), NULL, "A higher --metric is better (default: lower)"},
    {"profile", OPTION_TEXT, offsetof(Options, profile), "NAME",
     "Keep the result apart from the site's, under this name (default: the name of PROGRAM, if there is one)"},
    {"dry-run", OPTION_FLAG, offsetof(Options, dry_run), NULL,
     "Print the plan and its cost; measure and write nothing"},
    {"fresh", OPTION_FLAG, offsetof(Options, fresh), NULL, "Start again instead of resuming a run that was cut short"},
    {"out", OPTION_TEXT, offsetof(Options, out), "DIR",
     "Where the files go; every node must see it (default: ibtune-out)"},
    {"plots", OPTION_TEXT, offsetof(Options, plots), "DIR", "Keep each plot's data and gnuplot script in this folder"},
    {"db", OPTION_TEXT, offsetof(Options, db), "FILE",
     "The database (default: $IBTUNE_DB, or ibtune/ibtune.db in the XDG data folder)"},
    {"json", OPTION_FLAG, offsetof(Options, json), NULL, "Print one JSON object"},
};

/* Where an option means something else to some commands. */
static const struct {
    const char *commands;
    OptionHelp option;
} variants[] = {
    {"advise", {"profile", "NAME", "The settings that tune kept under this name, instead of the site's"}},
    {"advise", {"ranks", "N", "Ranks of the job (default: the scheduler's, or else those that were tuned for)"}},
    {"advise", {"ppn", "K", "Ranks on its fullest node"}},
    {"bench", {"budget", "TIME", "The time to take, such as 90s or 10m; a first round always runs (default: 30s)"}},
    {"bench",
     {"expect", "KEY=VALUE,...",
      "With --all, fail unless the cluster has this: bandwidth=11G, nodes=64, ports=1, rate=100, firmware=20.31.1014"}},
    {"bench",
     {"hosts", "HOSTS",
      "Two nodes, as a,b, or one for loopback; with --all any number, as node[01-64] (default: the Slurm job's, or "
      "this host)"}},
    {"check",
     {"mpi", "LIBRARY",
      "The MPI library's prefix, or a name such as openmpi-4.1.4 (default: the one whose module a script loads, or "
      "else the one on PATH)"}},
    {"check", {"ranks", "N", "Ranks of the job that the settings must fit (default: as a script's directives say)"}},
    {"diagnose", {"hosts", "HOSTS", "Look at your running ranks on these nodes, as a,b or node[01-64]"}},
    {"diagnose",
     {"mpi", "LIBRARY",
      "The MPI library that wrote the log: its prefix, or a name such as openmpi-4.1.4 (default: the one that the "
      "text names)"}},
    {"diagnose explain", {"db", "FILE", "Has no effect: this command needs no database"}},
    {"emit",
     {"mpi", "LIBRARY",
      "An MPI library's prefix, or a name such as openmpi-4.1.4; may be repeated (default: all that have a result, or "
      "else the one on PATH)"}},
    {"emit",
     {"ranks", "N", "Ranks of the largest job that the settings must fit (default: those that were tuned for)"}},
    {"explain", {"ranks", "N", "Sum a queue spec's memory for a job of this many ranks; needs --ppn"}},
    {"export", {"format", "xml|csv", "The whole run, or its trials (default: xml, unless --out ends in .csv)"}},
    {"export", {"out", "FILE", "Where to write it (default: standard output)"}},
    {"report", {"out", "PATH", "A folder, or FILE.html (default: .)"}},
    {"tune",
     {"mpi", "PREFIX",
      "The folder that holds an MPI library's bin/mpirun and bin/mpicc; may be repeated (default: the library on "
      "PATH)"}},
    {"verify",
     {"hosts", "HOSTS",
      "The nodes, as a,b or node[01-64] (default: the Slurm job's, or this host if no library was tuned between "
      "nodes)"}},
    {"verify", {"mpi", "LIBRARY", "A tuned library's name or prefix; may be repeated (default: all)"}},
    {"verify", {"out", "DIR", "Where the files are (default: where tune put them)"}},
};

static size_t row_of(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(table); i++)
        if (g_str_equal(table[i].name, name))
            return i;
    g_error("a command takes --%s, which the table of options lacks", name);
}

char **options_taken(const char *names)
{
    g_autofree char *all = g_strconcat(names ? names : "", " db json", NULL);
    return split_words(all);
}

OptionHelp option_help(const char *name, const char *command)
{
    for (size_t i = 0; i < G_N_ELEMENTS(variants); i++)
        if (g_str_equal(variants[i].option.name, name) && has_word(variants[i].commands, command))
            return variants[i].option;
    const Option *option = &table[row_of(name)];
    return (OptionHelp){option->name, option->argument, option->help};
}

static bool is_number(const Option *option)
{
    return option->type >= OPTION_COUNT;
}

static bool store_number(const Option *option, const char *text, Options *options, GError **error)
{
    void *field = G_STRUCT_MEMBER_P(options, option->offset);
    if (option->type == OPTION_COUNT || option->type == OPTION_SIZE)
        *(int64_t *)field = UNKNOWN;
    else
        *(double *)field = UNKNOWN;
    if (!text)
        return true;
    switch (option->type) {
    case OPTION_COUNT:
        return option_parse_count(option->name, text, field, error);
    case OPTION_SIZE:
        return option_parse_size(option->name, text, field, error);
    case OPTION_DURATION:
        return option_parse_duration(option->name, text, field, error);
    default:
        return option_parse_factor(option->name, text, field, error);
    }
}

static GOptionEntry entry_for(const Option *option, Options *options, char **number_text)
{
    GOptionEntry entry = {
        .long_name = option->name,
        .arg = G_OPTION_ARG_FILENAME, /* takes any bytes, in any locale */
        .arg_data = is_number(option) ? number_text : G_STRUCT_MEMBER_P(options, option->offset),
    };
    if (option->type == OPTION_FLAG)
        entry.arg = G_OPTION_ARG_NONE;
    else if (option->type == OPTION_LIST)
        entry.arg = G_OPTION_ARG_FILENAME_ARRAY;
    return entry;
}

static bool refuse(const GError *cause, const char *command, const char *const *taken, GError **error)
{
    /* GLib gives an unknown option only as the end of its message. */
    const char *typed = strchr(cause->message, '-');
    if (!typed || !g_error_matches(cause, G_OPTION_ERROR, G_OPTION_ERROR_UNKNOWN_OPTION))
        return fail(error, ERROR_INPUT, "%s; see 'ibtune %s --help'", cause->message, command);
    g_autofree char *option = g_strndup(typed, strcspn(typed, "="));
    const char *name = option + strspn(option, "-");
    const char *near = near_name(name, taken);
    if (near || (near = near_name(name, (const char *const[]){"help", NULL})))
        return fail(error, ERROR_INPUT, "%s has no option %s; did you mean --%s?", command, option, near);
    return fail(error, ERROR_INPUT, "%s has no option %s; see 'ibtune %s --help'", command, option, command);
}

bool options_parse(Options *options, char **argv, const char *command, const char *names, GError **error)
{
    g_auto(GStrv) taken = options_taken(names);
    char *number_texts[G_N_ELEMENTS(table)] = {0};
    GOptionEntry entries[G_N_ELEMENTS(table) + 2] = {
        {.long_name = G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &options->arguments}};
    for (size_t i = 0; taken[i]; i++) {
        size_t row = row_of(taken[i]);
        entries[i + 1] = entry_for(&table[row], options, &number_texts[row]);
    }

    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_add_main_entries(context, entries, NULL);
    g_auto(GStrv) words = g_strdupv(argv);
    g_autoptr(GError) cause = NULL;
    bool ok = g_option_context_parse_strv(context, &words, &cause) ||
              refuse(cause, command, (const char *const *)taken, error);
    for (size_t i = 0; i < G_N_ELEMENTS(table); i++) {
        ok = ok && (!is_number(&table[i]) || store_number(&table[i], number_texts[i], options, error));
        g_free(number_texts[i]);
    }
    if (!options->arguments)
        options->arguments = g_new0(char *, 1);
    return ok;
}

void options_clear(Options *options)
{
    for (size_t i = 0; i < G_N_ELEMENTS(table); i++) {
        if (table[i].type == OPTION_TEXT)
            g_clear_pointer(&G_STRUCT_MEMBER(char *, options, table[i].offset), g_free);
        else if (table[i].type == OPTION_LIST)
            g_clear_pointer(&G_STRUCT_MEMBER(char **, options, table[i].offset), g_strfreev);
    }
    g_strfreev(options->arguments);
}
