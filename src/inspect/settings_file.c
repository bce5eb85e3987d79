/* Loads a file, and tells which reader it is for. */
#include "inspect/settings_file.h"
#include "inspect/reader.h"
#include "model/text_file.h"

#define NO_BREAK_SPACE "\xc2\xa0"
#define LINE "(?m)^[ \\t]*+"

typedef struct {
    const char *name;
    void (*read)(Reader *reader, const char *text, int line);
    const char *file_name;   /* a pattern */
    const char *mark_effect; /* what a byte-order mark does; NULL if it does no harm */
} Kind;

static const Kind kinds[] = {
    {"ucx.conf", read_ucx_conf, "ucx[^/]{0,100}\\.conf$", NULL},
    {"mpiexec.conf", read_mpiexec_conf, "mpiexec\\.conf$", "The launcher takes it for the name of the program."},
    {"mca", read_mca_file, "mca-params[^/]{0,100}\\.conf$", "Every process prints a parser error for it."},
    {"ini", read_device_ini, "\\.ini$", "Open MPI takes it for a fault of syntax."},
    {"tune", read_tune_file, "\\.tune$", "Every process prints a parser error for it."},
    {"lua", read_lua_module, "\\.lua$", NULL},
    {"tcl", read_tcl_module, "\\.tcl$", "The module command does not find #%Module behind it."},
    {"script", read_script, "(?:\\.(?:t?c|ba|k|z)?sh|\\.(?:sbatch|slurm|pbs|env)|shrc|profile)$",
     "The shell takes it for a part of the first line, which then fails."},
};

typedef struct {
    const char *kind;
    const char *pattern;
} Sign;

/* These overrule the name. */
static const Sign sure_signs[] = {
    {"tcl", "^\\s*+#%Module"},
    {"script", "^\\s*+#![^\\n]*sh\\b"},
};

/* The first that matches decides. */
static const Sign signs[] = {
    {"script", LINE "#(?:SBATCH|PBS|BSUB|\\$) +-"},
    {"lua", LINE "(?:setenv|pushenv|prepend_path|whatis|help)[ \\t]*[({]"},
    {"tcl", LINE "(?:prepend-path|append-path|module-whatis|proc +\\w+ +\\{)"},
    {"ini", LINE "(?i)vendor_(?:part_)?id[ \\t]*="},
    {"script", LINE "(?:\\$ )?(?:(?:\\S*/)?(?:mpirun|mpiexec[.\\w]*|orterun|srun)|module|source|ulimit)[ \\t]+[^=\\s]"},
    {"mca", LINE "(?:btl|pml|mtl|osc|coll|mpi|opal|orte|oob|mpool|rmaps|hwloc|plm|mca)(?:_\\w+)?[ \\t]+="},
    {"mca", LINE "(?:btl|pml|mtl|osc)(?:_\\w+)?="},
    {"script", LINE "(?:export|setenv|set|declare|env)[ \\t]+[^=\\s]"},
    {"mpiexec.conf", LINE "-g?env[ \\t]"},
    {"tune", LINE "(?:--?mca|-x)[ \\t]"},
    {"script", LINE "(?:OMPI_MCA|I_MPI|FI)_\\w+="},
    {"ucx.conf", LINE "UCX_\\w+[ \\t]*="},
    {"mca", LINE "[a-z]\\w*[ \\t]*="},
};

static const Kind *kind_named(const char *name)
{
    const Kind *kind = kinds;
    while (!g_str_equal(kind->name, name))
        kind++;
    return kind;
}

static const Kind *kind_by_signs(const char *text, const Sign *list, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (text_matches(text, list[i].pattern))
            return kind_named(list[i].kind);
    return NULL;
}

static const Kind *kind_by_name(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (text_matches(name, kinds[i].file_name))
            return &kinds[i];
    return NULL;
}

static const Kind *kind_of(const char *name, const char *text)
{
    const Kind *kind = kind_by_signs(text, sure_signs, G_N_ELEMENTS(sure_signs));
    kind = kind ? kind : kind_by_name(name);
    return kind ? kind : kind_by_signs(text, signs, G_N_ELEMENTS(signs));
}

/* Scripts write all sorts of files, so here the content must leave no doubt. */
void read_embedded(Reader *reader, const char *name, const char *text, int line)
{
    if (!reader_spend(reader, strlen(text)))
        return;
    const Kind *kind = kind_of(name, text);
    bool is_program = kind && has_word("script tcl lua", kind->name);
    if (!is_program && !text_matches(name, "mca|ucx|mpiexec|openib"))
        kind = kind_named("script");
    if (!kind)
        return;
    const Branch *branch = reader->branch;
    int depth = reader->depth;
    reader_open(reader);
    unsigned first = reader->file->settings->len;
    if (!reader->error)
        kind->read(reader, text, line);
    /* A single line that is added to a file says nothing of the others there. */
    for (unsigned i = first; !strchr(text, '\n') && *name && i < reader->file->settings->len; i++)
        ((UserSetting *)reader->file->settings->pdata[i])->is_fragment = true;
    reader->branch = branch;
    reader->depth = depth;
}

static char *load(const char *path, GError **error)
{
    g_autofree char *text = text_file_read(path, MAX_FILE_MIB, "if it is a log, use 'diagnose'", error);
    if (!text || !strchr(text, '\r') || strchr(text, '\n') || !strchr(text, '\r')[1])
        return g_steal_pointer(&text);
    fail(error, ERROR_INPUT, "the lines of %s end in carriage returns alone; save it with Unix line ends", path);
    return NULL;
}

/* Web pages and word processors put them in. The text is then read as it was meant. */
static char *replace_no_break_spaces(Reader *reader, const char *text, const Kind *kind)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    bool is_program = has_word("script tcl lua", kind->name);
    for (int i = 0; lines[i]; i++) {
        if (!strstr(lines[i], NO_BREAK_SPACE))
            continue;
        g_auto(GStrv) name =
            text_groups(lines[i], is_program ? "^[^#]*?(?:-mca\\W++|OMPI_MCA_|\\b(?=I_MPI_|UCX_|FI_))(\\w+)"
                                             : "^[^\\w#;/]*+(?:(?:mca|x|g?env)\\W++)?(\\w+)");
        if (name)
            reader_report(reader, i + 1, "no-break-space", SEVERITY_WARNING, name[1], "Type the blanks again.",
                          "The line holds a no-break space, which looks like a blank and is read as a letter.");
        for (char *space = lines[i]; (space = strstr(space, NO_BREAK_SPACE));)
            memset(space, ' ', strlen(NO_BREAK_SPACE));
    }
    return g_strjoinv("\n", lines);
}

/* Those in values are judged with the value. Here too, the text is then read as it was meant. */
static void report_carriage_returns(Reader *reader, const char *text, const Kind *kind)
{
    static const char fix[] = "Save the file with Unix line ends, or run dos2unix on it.";
    if (g_str_equal(kind->name, "script") && text_matches(text, "^#![^\\n]*\\r\\n"))
        reader_report(reader, 1, "carriage-return", SEVERITY_WARNING, "", fix,
                      "The line ends in a carriage return, so the system cannot start the script.");
    const char *continuation = has_word("script tcl", kind->name) ? strstr(text, "\\\r\n") : NULL;
    if (!continuation)
        return;
    int line = 1;
    while (text < continuation)
        text_take(&text, &line);
    reader_report(reader, line, "carriage-return", SEVERITY_WARNING, "", fix,
                  "A carriage return follows the backslash, so the next line is taken for a command of its own.");
}

void read_path(Reader *reader, const char *path, const char *kind_name)
{
    g_autofree char *whole = reader->error ? NULL : load(path, &reader->error);
    if (!whole)
        return;
    reader->path = g_str_equal(path, "-") ? "standard input" : path;
    const char *text = text_past_mark(whole);
    const Kind *kind = kind_name ? kind_named(kind_name) : kind_of(path, text);
    kind = kind ? kind : kind_named(g_str_has_suffix(path, ".conf") ? "mca" : "script");
    reader->file->kind = kind->name;
    if (text != whole && kind->mark_effect)
        reader_report(reader, 1, "byte-order-mark", SEVERITY_WARNING, "", "Save it as UTF-8 without the mark.",
                      "The file starts with a byte-order mark. %s", kind->mark_effect);
    report_carriage_returns(reader, text, kind);
    g_autofree char *plain = replace_no_break_spaces(reader, text, kind);
    kind->read(reader, plain, 1);
}

UserSettings *settings_file_read(const char *path, Findings *findings, GError **error)
{
    g_autoptr(UserSettings) file = user_settings_new();
    g_auto(Reader) reader;
    reader_init(&reader, file, findings);
    read_path(&reader, path, NULL);
    if (!reader.error)
        return g_steal_pointer(&file);
    g_propagate_error(error, g_steal_pointer(&reader.error));
    return NULL;
}
