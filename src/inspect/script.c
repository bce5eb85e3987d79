/* Scripts for sh and csh: what they export, and what they give a launcher. */
#include "inspect/launch_options.h"

#define OPTIONS "(?:^|\\s)(?:--?mca|-x|-g?env)\\s+\\w"
#define ASSIGNMENT "(?s)^([A-Za-z_]\\w*+)(\\+?)=(.*)"

typedef struct {
    Reader *reader;
    bool is_csh;
    const char *shell;   /* "sh" or "csh" if the first line says so; else NULL */
    bool exports_all;    /* after set -a */
    bool awaits_then;    /* of an elif, which opens nothing */
    int depth;           /* the reader's at the start, below which nothing is closed */
    GHashTable *uses;    /* the name of a library's variable to its Use flags */
    GHashTable *private; /* name to the line on which it was assigned without being exported */
} Script;

typedef enum {
    USE_READ = 1,   /* as $NAME */
    USE_PASSED = 2, /* it is exported, or named as in "-x NAME" */
} Use;

static int uses_of(const Script *script, const char *name)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(script->uses, name));
}

static void add_use(Script *script, const char *name, Use use)
{
    g_hash_table_insert(script->uses, g_strdup(name), GINT_TO_POINTER(uses_of(script, name) | (int)use));
}

static void find_uses(Script *script, const char *text)
{
    for (const char *at = text; *(at += strcspn(at, NAME_LETTERS));) {
        size_t length = strspn(at, NAME_LETTERS);
        g_autofree char *name = g_ascii_isupper(*at) ? g_strndup(at, length) : NULL;
        if (name && at[length] != '=' && is_library_variable(name))
            add_use(script, name, at > text && strchr("${", at[-1]) ? USE_READ : USE_PASSED);
        at += length;
    }
}

static int line_at(const GPtrArray *words, unsigned at)
{
    return ((const Word *)words->pdata[MIN(at, words->len - 1)])->line;
}

static void set_variable(Script *script, const char *name, const char *value, const Word *word, bool exports)
{
    Reader *reader = script->reader;
    reader_assign(reader, name, value);
    if (exports || script->exports_all)
        add_use(script, name, USE_PASSED);
    bool holds_options = text_matches(value, OPTIONS);
    if (holds_options && !text_matches(name, "(?i)usage|help|msg"))
        read_option_fragment(reader, value, word->line);
    bool is_own = holds_options || uses_of(script, name) == USE_READ;
    UserSetting *setting = is_own ? NULL : reader_add_variable(reader, word->line, name, value);
    if (!setting)
        return;
    setting->flaw = word->ends_in_return ? "return" : NULL;
    if (uses_of(script, name) == 0)
        g_hash_table_insert(script->private, g_strdup(name), GINT_TO_POINTER(word->line));
}

static bool assign(Script *script, const Word *word, bool exports)
{
    g_auto(GStrv) parts = text_groups(word->text, ASSIGNMENT);
    if (!parts)
        return false;
    const char *old = *parts[2] ? reader_variable(script->reader, parts[1]) : "";
    g_autofree char *value = g_strconcat(old, *parts[2] && *parts[3] == '-' ? " " : "", parts[3], NULL);
    set_variable(script, parts[1], value, word, exports);
    return true;
}

static void report_syntax(Script *script, const Word *word, const char *fault, const char *form)
{
    g_autofree char *name = g_strndup(word->text, strcspn(word->text, "="));
    g_autofree char *fix = g_strdup_printf("Write it as '%s'.", form);
    if (is_library_variable(name))
        reader_report(script->reader, word->line, "syntax", SEVERITY_ERROR, name, fix, "%s, so the value is not set.",
                      fault);
}

static void read_export(Script *script, const GPtrArray *words, unsigned at)
{
    bool exports = g_str_equal(word_at(words, at), "export") || text_matches(word_at(words, at + 1), "^-\\w*x");
    for (at++; at < words->len; at++) {
        const Word *word = words->pdata[at];
        const char *next = word_at(words, at + 1);
        bool is_torn = at + 1 < words->len && !text_matches(next, "^(?:[A-Z_]\\w*$|\\w+\\+?=|\\s*$|" UNKNOWN_PART ")");
        if (g_strcmp0(script->shell, "csh") == 0)
            report_syntax(script, word, "This is a csh script, and csh has no export", "setenv NAME value");
        else if (is_torn && text_matches(word->text, "^\\w+=?$|,$"))
            report_syntax(script, word, "The shell ends an assignment at a blank", "export NAME=value");
        else
            assign(script, word, exports);
    }
}

static void read_setenv(Script *script, const GPtrArray *words, unsigned at)
{
    if (at + 1 >= words->len)
        return;
    const Word *name = words->pdata[at + 1];
    if (g_strcmp0(script->shell, "sh") == 0)
        report_syntax(script, name, "This is an sh script, and sh has no setenv", "export NAME=value");
    else if (strchr(name->text, '=') || g_str_equal(word_at(words, at + 2), "="))
        report_syntax(script, name, "setenv takes no equals sign", "setenv NAME value");
    else
        set_variable(script, name->text, word_at(words, at + 2), words->pdata[words->len - 1], true);
}

static void read_set(Script *script, const GPtrArray *words, unsigned at)
{
    const char *first = word_at(words, at + 1);
    if (text_matches(first, "^-[a-z]*a") || g_str_equal(word_at(words, at + 2), "allexport"))
        script->exports_all = true;
    else if (g_str_equal(word_at(words, at + 2), "="))
        set_variable(script, first, word_at(words, at + 3), words->pdata[words->len - 1], false);
    else if (*first)
        assign(script, words->pdata[at + 1], false);
}

static void read_forgetting(Script *script, const GPtrArray *words, unsigned at)
{
    bool takes_one = has_word("for foreach @", word_at(words, at));
    for (unsigned i = at + 1; i < (takes_one ? MIN(at + 2, words->len) : words->len); i++) {
        const char *name = word_at(words, i);
        bool was_set = g_hash_table_contains(script->reader->variables, name);
        reader_assign(script->reader, name, NULL);
        if (was_set)
            reader_add_variable(script->reader, line_at(words, i), name, NULL);
    }
}

static void read_limit(Script *script, const GPtrArray *words, unsigned at)
{
    for (unsigned i = at + 1; i + 1 < words->len; i++)
        if (text_matches(word_at(words, i), "^(?:-[SH]*l|memorylocked)$") && *word_at(words, i + 1) != '-')
            reader_add(script->reader, line_at(words, i), FORM_COMMAND, "ulimit -l", word_at(words, i + 1));
}

static void read_module(Script *script, const GPtrArray *words, unsigned at)
{
    if (has_word("unload rm del remove", word_at(words, at + 1)))
        return;
    for (unsigned i = at + 1; i < words->len; i++) {
        g_auto(GStrv) parts = text_groups(
            word_at(words, i), "(?i)(?:^|/)(?:(openmpi)|impi|intel-?mpi)[/-](\\d{1,4}\\.\\d{1,2})(\\.\\d{1,2}\\b)?");
        if (!parts || script->reader->file->libraries->len > 1)
            continue;
        g_autofree char *name =
            *parts[1] ? g_strconcat("openmpi-", parts[2], parts[3], NULL) : g_strconcat("intelmpi-", parts[2], NULL);
        g_autofree char *place = g_strdup_printf("%s:%d", script->reader->path, line_at(words, i));
        text_map_set(script->reader->file->libraries, name, place);
    }
}

typedef struct {
    const char *names;
    void (*read)(Script *script, const GPtrArray *words, unsigned at);
} Builtin;

static const Builtin builtins[] = {
    {"export declare typeset local readonly", read_export}, {"setenv", read_setenv},      {"set", read_set},
    {"unset unsetenv read for foreach @", read_forgetting}, {"ulimit limit", read_limit}, {"module ml", read_module},
};

/* Follows the keywords at the start of a command, and gives the place of the first word after them. */
static unsigned read_keywords(Script *script, const GPtrArray *words)
{
    Reader *reader = script->reader;
    for (unsigned at = 0; at < words->len; at++) {
        const char *word = word_at(words, at);
        bool is_open = reader->depth > script->depth;
        if (g_str_equal(word, "then") && script->awaits_then) {
            script->awaits_then = false;
        } else if (has_word(script->is_csh ? "then switch while" : "then do { case", word)) {
            reader_open(reader);
        } else if (has_word(script->is_csh ? "else breaksw" : "else elif", word)) {
            script->awaits_then =
                script->is_csh ? g_str_equal(word_at(words, at + 1), "if") : g_str_equal(word, "elif");
            if (is_open)
                reader_otherwise(reader);
        } else if (has_word(script->is_csh ? "endif endsw end" : "fi done } esac", word)) {
            if (is_open)
                reader_close(reader);
        } else if (g_str_equal(word, "function")) {
            at++;
        } else if (!has_word("if while until ! time exec eval nohup " UNKNOWN_PART, word) ||
                   is_setting_option(word_at(words, at + 1))) {
            if (g_str_equal(word, "foreach"))
                reader_open(reader);
            return at;
        }
    }
    return words->len;
}

static void read_echo(Script *script, const ShellCommand *command, unsigned at)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned i = at + 1; i < command->words->len; i++)
        if (text->len > 0 || !has_word("-e -n", word_at(command->words, i)))
            g_string_append_printf(text, "%s%s", text->len ? " " : "", word_at(command->words, i));
    if (!strchr(text->str, '\\') && !text_matches(command->target, "(?i)log|out|txt"))
        read_embedded(script->reader, command->target, text->str, line_at(command->words, at));
}

/* Another program may be given a command, or options for a launcher of its own. */
static void read_argument(Reader *reader, const char *word, int line)
{
    g_auto(GStrv) option = text_groups(word, "^--?[\\w-]++=");
    const char *text = word + (option ? strlen(option[0]) : 0);
    if (text_matches(text, "(?:^|[\\s/])(?:mpirun|mpiexec|srun|export)\\s"))
        read_embedded(reader, "", text, line);
    else if (text_matches(text, OPTIONS))
        read_option_fragment(reader, text, line);
}

/* The launcher may stand behind a wrapper, or be a variable whose value is unknown. */
static void read_program(Script *script, const GPtrArray *words, unsigned first)
{
    Reader *reader = script->reader;
    bool launches = false;
    bool has_assignment = false;
    for (unsigned i = first; i < words->len; i++) {
        const char *word = word_at(words, i);
        launches = launches || is_launcher(word) || has_word("--mca -mca -genv", word);
        has_assignment = has_assignment || text_matches(word, "^(?:OMPI_MCA|I_MPI|UCX|FI)_\\w+=\\S*$");
        if (i > first && strchr(word, ' '))
            read_argument(reader, word, line_at(words, i));
    }
    if (!launches && !has_assignment)
        return;
    g_autofree char *lost = g_strndup(word_at(words, first + 1), strcspn(word_at(words, first + 1), "="));
    if (reader->file->launches > 0 && is_setting_option(word_at(words, first)))
        reader_report(reader, line_at(words, first), "broken-continuation", SEVERITY_ERROR, lost,
                      "End the line before it with a backslash, with no blank or comment after that.",
                      "The shell takes this line for a command of its own, so the launcher never sees it.");
    reader_open_launch(reader);
    read_launch_options(reader, words, first);
    reader_close(reader);
}

static void read_command(Script *script, const ShellCommand *command, unsigned first)
{
    const GPtrArray *words = command->words;
    unsigned at = first;
    while (at < words->len && text_matches(word_at(words, at), ASSIGNMENT))
        at++;
    const char *name = word_at(words, at);
    if (at == words->len) {
        for (unsigned i = first; i < at; i++)
            assign(script, words->pdata[i], false);
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(builtins); i++)
        if (has_word(builtins[i].names, name)) {
            builtins[i].read(script, words, at);
            return;
        }
    if (g_str_equal(word_at(words, at + 1), "="))
        report_syntax(script, words->pdata[at], "The shell ends an assignment at a blank", "export NAME=value");
    else if (g_str_equal(name, "echo") && command->target)
        read_echo(script, command, at);
    else if (has_word("ofi_rxm ofi_rxd", name))
        reader_report(script->reader, line_at(words, at), "syntax", SEVERITY_WARNING, "FI_PROVIDER",
                      "Put the value in quotes.", "The shell ends the value at the semicolon, and runs '%s'.", name);
    else if (!text_matches(name, "^(?:echo|printf|sed|e?grep|awk|perl|test|alias|\\[+|:)$|log|warn|info|err|die|usage"))
        read_program(script, words, first);
}

static void report_private(const Script *script)
{
    GHashTableIter iterator;
    void *name = NULL;
    void *line = NULL;
    g_hash_table_iter_init(&iterator, script->private);
    while (g_hash_table_iter_next(&iterator, &name, &line) && !script->reader->error) {
        if (uses_of(script, name) == 0)
            reader_report(script->reader, GPOINTER_TO_INT(line), "not-exported", SEVERITY_WARNING, name,
                          script->is_csh ? "Use setenv." : "Put 'export' before it.",
                          "It is not exported, so the job sees it only if it was in the environment already.");
    }
}

void read_script(Reader *reader, const char *text, int line)
{
    g_autoptr(GHashTable) uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) private = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Script script = {.reader = reader, .depth = reader->depth, .uses = uses, .private = private};
    /* Grid Engine and PBS may be told to use another shell than that of the first line. */
    if (text_matches(text, "^#![^\\n]*sh\\b") && !text_matches(text, "(?m)^#(?:\\$|PBS) +-S|^setenv *\\(\\)"))
        script.shell = text_matches(text, "^#![^\\n]*csh\\b") ? "csh" : "sh";
    script.is_csh = script.shell ? g_str_equal(script.shell, "csh")
                                 : text_matches(text, "(?m)^[ \\t]*+(?:setenv[ \\t]|endif\\b|foreach[ \\t])");
    int launches = reader->file->launches;
    find_uses(&script, text);
    read_directives(reader, text, line);
    g_auto(ShellText) shell;
    shell_text_init(&shell, reader, text, line);
    g_auto(ShellCommand) command = {0};
    for (bool is_conditional = false; shell_next_command(&shell, &command);) {
        unsigned first = read_keywords(&script, command.words);
        bool needs_branch = is_conditional && first == 0 && command.words->len > 0;
        if (needs_branch)
            reader_open(reader);
        read_command(&script, &command, first);
        if (needs_branch)
            reader_close(reader);
        if (g_str_equal(command.end, ";;") && reader->depth > script.depth)
            reader_otherwise(reader);
        is_conditional = has_word(script.is_csh ? "&& || )" : "&& ||", command.end);
    }
    if (reader->file->launches > launches)
        report_private(&script);
}
