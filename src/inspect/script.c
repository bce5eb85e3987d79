/* Scripts for sh and csh: their branches and commands. */
#include "inspect/launch_options.h"
#include "inspect/script_variables.h"

static void read_limit(Script *script, const GPtrArray *words, unsigned at)
{
    for (unsigned i = at + 1; i + 1 < words->len; i++)
        if (text_matches(word_at(words, i), "^(?:-[SH]*l|memorylocked)$") && *word_at(words, i + 1) != '-')
            reader_add(script->reader, word_line_at(words, i), FORM_COMMAND, "ulimit -l", word_at(words, i + 1));
}

static void read_module(Script *script, const GPtrArray *words, unsigned at)
{
    if (has_word("unload rm del remove", word_at(words, at + 1)))
        return;
    for (unsigned i = at + 1; i < words->len; i++) {
        g_auto(GStrv) parts = text_groups(
            word_at(words, i), "(?i)(?:^|/)(?:(openmpi)|impi|intel-?mpi)[/-](\\d{1,4}\\.\\d{1,2})(\\.\\d{1,2}\\b)?");
        if (!parts)
            continue;
        g_autofree char *name =
            *parts[1] ? g_strconcat("openmpi-", parts[2], parts[3], NULL) : g_strconcat("intelmpi-", parts[2], NULL);
        g_autofree char *place = g_strdup_printf("%s:%d", script->reader->path, word_line_at(words, i));
        if (script->reader->file->libraries->len < 2)
            text_map_set(script->reader->file->libraries, name, place);
        if (script->reader->branch)
            reader_add(script->reader, word_line_at(words, i), FORM_COMMAND, "module load", name);
    }
}

typedef struct {
    const char *names;
    void (*read)(Script *script, const GPtrArray *words, unsigned at);
} Builtin;

static const Builtin builtins[] = {
    {"export declare typeset local readonly", script_read_export},
    {"setenv", script_read_setenv},
    {"set", script_read_set},
    {"let @", script_read_let},
    {"source .", script_read_source},
    {"unset unsetenv read readarray mapfile getopts for foreach select", script_read_forgetting},
    {"ulimit limit", read_limit},
    {"module ml", read_module},
};

static void define_function(Script *script, const char *name)
{
    g_hash_table_add(script->functions, g_strdup(name));
    script->awaits_body = true;
}

static void open_block(Script *script)
{
    Reader *reader = script->reader;
    reader_open(reader);
    if (script->awaits_body && !reader_is_in_function(reader))
        reader->function = reader->branch;
    script->awaits_body = false;
}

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
            open_block(script);
        } else if (has_word(script->is_csh ? "else breaksw" : "else elif", word)) {
            script->awaits_then =
                script->is_csh ? g_str_equal(word_at(words, at + 1), "if") : g_str_equal(word, "elif");
            if (is_open)
                reader_otherwise(reader);
        } else if (has_word(script->is_csh ? "endif endsw end" : "fi done } esac", word)) {
            if (is_open)
                reader_close(reader);
        } else if (g_str_equal(word, "function")) {
            define_function(script, word_at(words, ++at));
        } else if (g_str_equal(word, "eval") && g_str_equal(word_at(words, at + 1), UNKNOWN_PART)) {
            script_read_source(script, words, at);
        } else if (!has_word("if while until ! time exec eval nohup " UNKNOWN_PART, word) ||
                   is_setting_option(word_at(words, at + 1))) {
            if (g_str_equal(word, "foreach"))
                reader_open(reader);
            return at;
        }
    }
    return words->len;
}

static const char *file_name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static void read_echo(Script *script, const ShellCommand *command, unsigned at)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned i = at + 1; i < command->words->len; i++)
        if (text->len > 0 || !has_word("-e -n", word_at(command->words, i)))
            g_string_append_printf(text, "%s%s", text->len ? " " : "", word_at(command->words, i));
    if (!strchr(text->str, '\\') && !text_matches(file_name_of(command->target), "(?i)log|out|txt"))
        read_embedded(script->reader, command->target, text->str, word_line_at(command->words, at));
}

/* Another program may be given a command, or options for a launcher of its own. */
static void read_argument(Reader *reader, const char *word, int line)
{
    g_auto(GStrv) option = text_groups(word, "^--?[\\w-]++=");
    const char *text = word + (option ? strlen(option[0]) : 0);
    if (text_matches(text, "(?:^|[\\s/])(?:mpirun|mpiexec|srun|export)\\s"))
        read_embedded(reader, "", text, line);
    else if (text_matches(text, SETTING_OPTIONS))
        read_option_fragment(reader, text, line);
}

/* The launcher may stand behind a wrapper, or be a variable whose value is unknown. */
static bool shows_launch(const GPtrArray *words, unsigned at)
{
    const char *word = word_at(words, at);
    return is_launcher(word) || has_word("--mca -mca -genv", word) ||
           (is_setting_option(word) && is_library_variable(word_at(words, at + 1))) ||
           text_matches(word, "^" LIBRARY_PREFIX "\\w+=\\S*$|^--export=(?:.*,)?" LIBRARY_PREFIX);
}

static void read_program(Script *script, const GPtrArray *words, unsigned first)
{
    Reader *reader = script->reader;
    bool launches = false;
    for (unsigned i = first; i < words->len; i++) {
        launches = launches || shows_launch(words, i);
        if (i > first && strchr(word_at(words, i), ' '))
            read_argument(reader, word_at(words, i), word_line_at(words, i));
    }
    if (!launches)
        return;
    g_autofree char *lost = g_strndup(word_at(words, first + 1), strcspn(word_at(words, first + 1), "="));
    if (reader->file->launches > 0 && is_setting_option(word_at(words, first)))
        reader_report(reader, word_line_at(words, first), "broken-continuation", SEVERITY_ERROR, lost,
                      "End the line before it with a backslash, with no blank or comment after that.",
                      "The shell takes this line for a command of its own, so the launcher never sees it.");
    g_hash_table_remove_all(script->latest);
    reader_open_launch(reader);
    read_launch_options(reader, words, first);
    reader_close(reader);
}

/* Whether its arguments are mere text. A script's own function for messages has no folder, and is given no variables.
 */
static bool takes_text(const char *name, bool follows_assignment)
{
    return text_matches(file_name_of(name), "^(?:echo|printf|logger|sed|e?grep|awk|perl|test|alias|\\[+|:)$") ||
           (!follows_assignment && !strchr(name, '/') && text_matches(name, "log|warn|info|err|die|usage"));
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
            script_assign(script, words->pdata[i], false);
        return;
    }
    if (g_hash_table_contains(script->functions, name)) {
        script->reader->calls++;
        if (script->function_sources)
            reader_forget_all(script->reader);
    }
    if (g_str_equal(name, "printf") && g_str_equal(word_at(words, at + 1), "-v"))
        script_read_forgetting(script, words, at + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(builtins); i++)
        if (has_word(builtins[i].names, name)) {
            builtins[i].read(script, words, at);
            return;
        }
    if (g_str_equal(word_at(words, at + 1), "="))
        script_report_syntax(script, words->pdata[at], "The shell ends an assignment at a blank", "export NAME=value");
    else if (g_str_equal(name, "echo") && command->target)
        read_echo(script, command, at);
    else if (has_word("ofi_rxm ofi_rxd", name))
        reader_report(script->reader, word_line_at(words, at), "syntax", SEVERITY_WARNING, "FI_PROVIDER",
                      "Put the value in quotes.", "The shell ends the value at the semicolon, and runs '%s'.", name);
    else if (!takes_text(name, at > first))
        read_program(script, words, first);
}

/* `start` is where the command begins in the text, which alone still has the names of its variables. */
static void follow_condition(Script *script, const GPtrArray *words, const char *start, const ShellText *shell)
{
    const char *first = word_at(words, 0);
    const char *keyword = g_str_equal(first, "else") ? word_at(words, 1) : first;
    if (has_word("if elif", keyword))
        script->test = start;
    if (has_word("case switch", keyword))
        reader_note_condition(script->reader, start, (size_t)(shell->at - start), shell->line);
    if (script->test && g_str_equal(first, "then")) {
        reader_note_condition(script->reader, script->test, (size_t)(start - script->test), shell->line);
        script->test = NULL;
    }
}

/* What a subshell sets ends with it. Other brackets follow a word, or end a pattern of a case. */
static void follow_subshell(Script *script, const ShellCommand *command, bool is_empty)
{
    Reader *reader = script->reader;
    if (*command->end == '(' && is_empty && !script->is_csh) {
        open_block(script);
        g_hash_table_add(script->subshells, (Branch *)reader->branch);
    } else if (*command->end == ')' && g_hash_table_contains(script->subshells, reader->branch)) {
        reader_close(reader);
    }
}

void read_script(Reader *reader, const char *text, int line)
{
    g_autoptr(GHashTable) uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) private = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) latest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) subshells = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) functions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Script script = {.reader = reader,
                     .depth = reader->depth,
                     .uses = uses,
                     .private = private,
                     .latest = latest,
                     .subshells = subshells,
                     .functions = functions};
    /* Grid Engine and PBS may be told to use another shell than that of the first line. */
    if (text_matches(text, "^#![^\\n]*sh\\b") && !text_matches(text, "(?m)^#(?:\\$|PBS) +-S|^setenv *\\(\\)"))
        script.shell = text_matches(text, "^#![^\\n]*csh\\b") ? "csh" : "sh";
    script.is_csh = script.shell ? g_str_equal(script.shell, "csh")
                                 : text_matches(text, "(?m)^[ \\t]*+(?:setenv[ \\t]|endif\\b|foreach[ \\t])");
    int launches = reader->file->launches;
    script_find_uses(&script, text);
    read_directives(reader, text, line);
    g_auto(ShellText) shell;
    shell_text_init(&shell, reader, text, line);
    g_auto(ShellCommand) command = {0};
    const char *start = text;
    for (bool is_conditional = false; shell_next_command(&shell, &command); start = shell.at) {
        unsigned first = read_keywords(&script, command.words);
        follow_condition(&script, command.words, start, &shell);
        bool needs_branch = is_conditional && first == 0 && command.words->len > 0;
        if (needs_branch)
            reader_open(reader);
        read_command(&script, &command, first);
        if (needs_branch)
            reader_close(reader);
        if (g_str_equal(command.end, ";;") && reader->depth > script.depth)
            reader_otherwise(reader);
        follow_subshell(&script, &command, first == command.words->len);
        if (command.names_function)
            define_function(&script, word_at(command.words, command.words->len - 1));
        if (command.words->len > 0 || *command.end != '\n' || script.is_csh) /* in sh a line may end after && */
            is_conditional = has_word(script.is_csh ? "&& || )" : "&& ||", command.end);
    }
    if (reader->file->launches > launches)
        script_report_private(&script);
}
