#include "inspect/shell_words.h"

#define OPERATORS "\n;&|()"
/* Stands in a word where an unquoted variable had a blank. */
#define WORD_BREAK '\002'
#define MAX_TEE_BYTES 300

typedef struct {
    char *delimiter;
    char *target;   /* NULL if the text is only printed */
    bool is_quoted; /* the delimiter is, so backslashes in the text escape nothing */
} HereDocument;

static void word_free(void *data)
{
    g_free(((Word *)data)->text);
    g_free(data);
}

static void here_document_free(void *data)
{
    HereDocument *document = data;
    g_free(document->delimiter);
    g_free(document->target);
    g_free(document);
}

void shell_text_init(ShellText *text, Reader *reader, const char *start, int line)
{
    *text = (ShellText){reader, start, line, g_ptr_array_new_with_free_func(here_document_free)};
}

void shell_text_clear(ShellText *text)
{
    g_ptr_array_unref(text->awaited);
}

void shell_command_clear(ShellCommand *command)
{
    g_clear_pointer(&command->words, g_ptr_array_unref);
    g_clear_pointer(&command->target, g_free);
}

const char *word_at(const GPtrArray *words, unsigned index)
{
    return index < words->len ? ((const Word *)words->pdata[index])->text : "";
}

static char take(ShellText *text)
{
    return text_take(&text->at, &text->line);
}

static bool skip_continuation(ShellText *text)
{
    return text_skip_continuation(&text->at, &text->line);
}

/* What lies between the bracket at hand and its partner. */
static char *take_enclosed(ShellText *text, char close)
{
    char open = take(text);
    const char *start = text->at;
    for (int depth = 1; *text->at; take(text)) {
        size_t quoted = strchr("'\"", *text->at) ? strcspn(text->at + 1, (char[]){*text->at, '\n', '\0'}) + 1 : 0;
        if (quoted > 0 && close == ')' && text->at[quoted] == *text->at)
            text->at += quoted;
        else if (*text->at == '\\')
            take(text);
        else if (*text->at == close && --depth == 0)
            break;
        else if (*text->at == open)
            depth++;
    }
    char *inside = g_strndup(start, (size_t)(text->at - start));
    take(text);
    return inside;
}

void shell_read_arithmetic(Reader *reader, const char *expression, int line)
{
    bool follows_step = false;
    for (const char *at = expression; *at && reader_count_word(reader);) {
        g_autofree char *name = g_strndup(at, strspn(at, NAME_LETTERS));
        at += strlen(name);
        g_autofree char *signs = g_strndup(at, strcspn(at, NAME_LETTERS));
        at += strlen(signs);
        if (follows_step || text_matches(signs, "^\\s*+(?:\\[|\\+\\+|--|(?:[-+*/%&|^]|<<|>>)?=(?!=))"))
            reader_forget(reader, line, name);
        follows_step = text_matches(signs, "(?:\\+\\+|--)\\s*+$");
    }
}

/* After a "(", takes the inner brackets of ((...)). Those of ((a) | b) are a subshell's, and stay. */
static void take_arithmetic(ShellText *text)
{
    if (*text->at != '(')
        return;
    ShellText ahead = *text;
    g_autofree char *inside = take_enclosed(&ahead, ')');
    if (reader_spend(text->reader, strlen(inside)) && *ahead.at == ')') {
        shell_read_arithmetic(text->reader, inside, text->line);
        *text = ahead;
    }
}

static void substitute_command(ShellText *text, char close, GString *word)
{
    int line = text->line;
    g_autofree char *inside = take_enclosed(text, close);
    g_auto(GStrv) sought = text_groups(inside, "^(?:which|command -v) ([\\w.]+)$");
    if (*inside == '(' && g_str_has_suffix(inside, ")"))
        shell_read_arithmetic(text->reader, inside, line);
    if (text_matches(inside, "mpirun|mpiexec|orterun|srun") && !sought)
        read_embedded(text->reader, "", inside, line);
    g_string_append(word, UNKNOWN_PART);
    if (sought)
        g_string_append_printf(word, "/%s", sought[1]);
}

/* As in $path:h or $list:q. */
static bool starts_csh_modifier(const char *at)
{
    return *at == ':' && strspn(at + 1, NAME_LETTERS) == 1 && strchr("htreqx", at[1]);
}

static void expand_variable(ShellText *text, bool is_quoted, GString *word)
{
    size_t length = strspn(text->at, NAME_LETTERS);
    g_autofree char *name = *text->at == '{' ? take_enclosed(text, '}') : g_strndup(text->at, length);
    text->at += length;
    if (g_str_has_suffix(name, "[@]") || g_str_has_suffix(name, "[*]")) {
        name[strlen(name) - 3] = '\0';
        is_quoted = false;
    }
    bool has_modifier = length > 0 && (*text->at == '[' || starts_csh_modifier(text->at));
    for (const char *letter = has_modifier ? UNKNOWN_PART : reader_variable(text->reader, name); *letter; letter++)
        g_string_append_c(word, !is_quoted && g_ascii_isspace(*letter) ? WORD_BREAK : *letter);
}

/* Appends one letter, escape or substitution. True if that was a variable. */
static bool take_part(ShellText *text, bool is_quoted, GString *word)
{
    if (skip_continuation(text))
        return false;
    if (*text->at == '`') {
        substitute_command(text, '`', word);
        return false;
    }
    char letter = take(text);
    if (letter == '$' && *text->at == '(')
        substitute_command(text, ')', word);
    else if (letter == '$')
        expand_variable(text, is_quoted, word);
    else if (letter == '\\' && *text->at && (!is_quoted || strchr("$`\"\\", *text->at)))
        g_string_append_c(word, take(text));
    else
        g_string_append_c(word, letter);
    return letter == '$';
}

static void skip_comment(ShellText *text)
{
    text->at += strcspn(text->at, "\n");
}

/* A list in brackets, as in a=(b c), becomes one word with blanks. */
static GString *take_word(ShellText *text, bool opens_list, bool *is_expanded)
{
    GString *word = g_string_new(NULL);
    bool in_list = false;
    while (*text->at && !text->reader->error) {
        char letter = *text->at;
        bool after_equals = word->len > 0 ? word->str[word->len - 1] == '=' : opens_list;
        if (letter == (in_list ? ')' : '(') && (in_list || after_equals)) {
            in_list = !in_list;
            take(text);
        } else if (in_list && letter == '#' && g_ascii_isspace(text->at[-1])) {
            skip_comment(text);
        } else if (!in_list && strchr(OPERATORS "<> \t\r", letter)) {
            break;
        } else if (letter == '\'' || letter == '"') {
            for (take(text); *text->at && *text->at != letter;)
                if (letter == '"')
                    *is_expanded |= take_part(text, true, word);
                else if (!skip_continuation(text))
                    g_string_append_c(word, take(text));
            take(text);
        } else {
            *is_expanded |= take_part(text, false, word);
        }
    }
    return word;
}

static void add_words(ShellText *text, ShellCommand *command)
{
    Word whole = {.line = text->line};
    bool opens_list = command->words->len > 0 && g_str_equal(word_at(command->words, command->words->len - 1), "=");
    g_autoptr(GString) word = take_word(text, opens_list, &whole.is_expanded);
    const char breaks[] = {WORD_BREAK, '\0'};
    size_t name_length = strspn(word->str, NAME_LETTERS "+");
    if (name_length > 0 && word->str[name_length] == '=' && !command->splits_assignments)
        g_strdelimit(word->str, breaks, ' ');
    g_auto(GStrv) parts = g_strsplit(*word->str ? word->str : breaks, breaks, -1);
    for (char **part = parts; *part && reader_count_word(text->reader); part++) {
        if (!**part && (word->len > 0 || part != parts))
            continue;
        Word *added = g_new(Word, 1);
        *added = whole;
        added->text = g_strdup(*part);
        added->ends_in_return = !part[1] && *text->at == '\r';
        g_ptr_array_add(command->words, added);
        if (command->words->len == 1)
            command->splits_assignments = strchr(*part, '/') || text_matches(*part, "^(?:mpi|orterun|env$)");
    }
}

static void take_redirection(ShellText *text, ShellCommand *command)
{
    size_t length = strspn(text->at, "<>&");
    bool is_document = length == 2 && g_str_has_prefix(text->at, "<<");
    bool is_output = *text->at == '>' && text->at[length - 1] != '&';
    text->at += length;
    text->at += strspn(text->at, is_document ? "- \t" : " \t");
    bool is_quoted = strspn(text->at, "'\"\\") > 0;
    bool is_expanded = false;
    char *name = g_string_free(take_word(text, false, &is_expanded), FALSE);
    if (is_document && !is_expanded && *name && !g_ascii_isdigit(*name)) {
        HereDocument *document = g_new0(HereDocument, 1);
        document->delimiter = g_steal_pointer(&name);
        document->is_quoted = is_quoted;
        g_ptr_array_add(text->awaited, document);
    } else if (is_output && !command->target && !g_str_has_prefix(name, "/dev/")) {
        command->target = g_steal_pointer(&name);
    }
    g_free(name);
}

static char *take_document(ShellText *text, const char *delimiter)
{
    const char *start = text->at;
    for (const char *end = start; *end; end = text->at) {
        skip_comment(text);
        g_autofree char *line = g_strndup(end, (size_t)(text->at - end));
        take(text);
        if (g_str_equal(g_strstrip(g_strdelimit(line, "'\"", ' ')), delimiter))
            return g_strndup(start, (size_t)(end - start));
    }
    return g_strdup(start);
}

static void read_documents(ShellText *text)
{
    FOR_EACH(const HereDocument, document, text->awaited) {
        int line = text->line;
        g_autofree char *body = take_document(text, document->delimiter);
        g_auto(GStrv) parts = g_strsplit(body, "\\\\", -1);
        g_autofree char *unescaped = g_strjoinv("\\", parts);
        if (document->target)
            read_embedded(text->reader, document->target, document->is_quoted ? body : unescaped, line);
    }
    g_ptr_array_set_size(text->awaited, 0);
}

/* What `cat` only prints is a message, and what goes to `:` a comment. */
static void aim_document(const ShellText *text, const ShellCommand *command, bool is_new)
{
    if (text->awaited->len == 0)
        return;
    HereDocument *document = text->awaited->pdata[text->awaited->len - 1];
    const GPtrArray *words = command->words;
    const char *target = command->target;
    if (words->len > 1 && (g_str_equal(word_at(words, 0), "tee") || g_str_equal(word_at(words, 1), "tee")))
        target = word_at(words, words->len - 1);
    if (!target && text_matches(word_at(words, 0), "(?:sh|sbatch|qsub|bsub|sudo|su)$"))
        target = "";
    if (target && (is_new || !document->target)) {
        g_free(document->target);
        document->target = g_strdup(target);
    }
}

/* The file of "| sudo tee -a FILE", if its name tells of settings: mostly tee keeps a log. Else NULL. */
static char *target_of_tee(const char *after_pipe)
{
    g_autofree char *start = g_strndup(after_pipe, MAX_TEE_BYTES);
    g_auto(GStrv) found = text_groups(start, "^\\s*+(?:sudo +)?tee +(?:-\\S+ +)*\"?([^\\s;&|>\"]+)");
    return found && text_matches(found[1], "(?:\\.conf|shrc|profile)$|/profile\\.d/") ? g_strdup(found[1]) : NULL;
}

bool shell_next_command(ShellText *text, ShellCommand *command)
{
    shell_command_clear(command);
    if (text->awaited->len > 0 && text->at[-1] == '\n')
        read_documents(text);
    if (!*text->at || text->reader->error)
        return false;
    *command = (ShellCommand){.words = g_ptr_array_new_with_free_func(word_free)};
    unsigned awaited = text->awaited->len;
    while (*text->at && !text->reader->error) {
        char letter = *text->at;
        bool opens_list = letter == '(' && command->words->len == 3 && g_str_equal(word_at(command->words, 2), "=");
        if (strchr(OPERATORS, letter) && !opens_list) {
            command->end[0] = take(text);
            if (*text->at == letter && strchr(";&|", letter))
                command->end[1] = take(text);
            break;
        }
        if (letter == '#')
            skip_comment(text);
        else if (letter == '<' || letter == '>')
            take_redirection(text, command);
        else if (strchr(" \t\r", letter) || (g_ascii_isdigit(letter) && text->at[1] == '>'))
            take(text);
        else if (!skip_continuation(text))
            add_words(text, command);
    }
    if (*command->end == '(') {
        command->names_function = command->words->len > 0 && text->at[strspn(text->at, " \t")] == ')';
        take_arithmetic(text);
    }
    if (!command->target && g_str_equal(command->end, "|"))
        command->target = target_of_tee(text->at);
    aim_document(text, command, text->awaited->len > awaited);
    return true;
}

int word_line_at(const GPtrArray *words, unsigned index)
{
    return ((const Word *)words->pdata[MIN(index, words->len - 1)])->line;
}
