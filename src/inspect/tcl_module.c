/* Modulefiles in Tcl. */
#include "inspect/reader.h"

typedef struct {
    Reader *reader;
    const char *at;
    int line;
} Tcl;

typedef struct {
    int line;
    bool is_braced;
    char text[];
} TclWord;

static char take(Tcl *tcl)
{
    return text_take(&tcl->at, &tcl->line);
}

static bool skip_continuation(Tcl *tcl)
{
    return text_skip_continuation(&tcl->at, &tcl->line);
}

static void take_enclosed(Tcl *tcl, char close, GString *inside)
{
    char open = take(tcl);
    for (int depth = 1; *tcl->at && !(*tcl->at == close && --depth == 0);) {
        depth += *tcl->at == open;
        if (*tcl->at == '\\' && tcl->at[1])
            g_string_append_c(inside, take(tcl));
        g_string_append_c(inside, take(tcl));
    }
    take(tcl);
}

static void take_part(Tcl *tcl, GString *word)
{
    if (*tcl->at != '[' && *tcl->at != '$') {
        if (*tcl->at == '\\' && tcl->at[1])
            take(tcl);
        g_string_append_c(word, take(tcl));
        return;
    }
    g_autoptr(GString) name = g_string_new(NULL);
    if (*tcl->at == '[') {
        take_enclosed(tcl, ']', name);
        g_string_append(word, UNKNOWN_PART);
        return;
    }
    take(tcl);
    if (*tcl->at == '{')
        take_enclosed(tcl, '}', name);
    else
        while (*tcl->at && strchr(NAME_LETTERS, *tcl->at))
            g_string_append_c(name, take(tcl));
    g_string_append(word, reader_variable(tcl->reader, name->str));
}

static TclWord *take_word(Tcl *tcl)
{
    int line = tcl->line;
    char first = *tcl->at;
    g_autoptr(GString) text = g_string_new(NULL);
    if (first == '{') {
        take_enclosed(tcl, '}', text);
    } else if (first == '"') {
        for (take(tcl); *tcl->at && *tcl->at != '"';)
            take_part(tcl, text);
        take(tcl);
    } else {
        while (*tcl->at && !strchr(" \t\r\n;", *tcl->at) && !skip_continuation(tcl))
            take_part(tcl, text);
    }
    TclWord *word = g_malloc(sizeof(TclWord) + text->len + 1);
    word->line = line;
    word->is_braced = first == '{';
    memcpy(word->text, text->str, text->len + 1);
    return word;
}

static GPtrArray *take_command(Tcl *tcl)
{
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    while (*tcl->at && !strchr("\n;", *tcl->at)) {
        if (*tcl->at == '#' && words->len == 0)
            tcl->at += strcspn(tcl->at, "\n");
        else if (strchr(" \t\r", *tcl->at))
            take(tcl);
        else if (!skip_continuation(tcl))
            g_ptr_array_add(words, take_word(tcl));
    }
    take(tcl);
    return words;
}

static const char *text_at(const GPtrArray *words, unsigned index)
{
    return index < words->len ? ((const TclWord *)words->pdata[index])->text : "";
}

static void read_setenv(Reader *reader, const GPtrArray *words, int line)
{
    unsigned at = g_str_has_prefix(text_at(words, 1), "--") ? 2 : 1;
    g_autofree char *name = g_strndup(text_at(words, at), strcspn(text_at(words, at), "="));
    const char *value = text_at(words, at + 1);
    if (is_library_variable(name) && (strchr(text_at(words, at), '=') || g_str_equal(value, "="))) {
        reader_report(reader, line, "syntax", SEVERITY_ERROR, name, "Write it as 'setenv NAME value'.",
                      "setenv takes no equals sign.");
        return;
    }
    g_auto(GStrv) quoted = text_groups(value, "^'(.*)'$");
    UserSetting *setting = reader_add_variable(reader, line, name, quoted ? quoted[1] : value);
    if (setting && quoted)
        setting->flaw = "quotes";
}

// NOLINTBEGIN(misc-no-recursion): reader_open() ends it at MAX_NESTING
/* Whatever else stands in braces is read as a block. A condition that is read so sets nothing. */
static void read_command(Reader *reader, const GPtrArray *words)
{
    const char *name = text_at(words, 0);
    int line = ((const TclWord *)words->pdata[0])->line;
    if (has_word("setenv pushenv", name)) {
        read_setenv(reader, words, line);
    } else if (g_str_equal(name, "unsetenv")) {
        reader_forget(reader, line, text_at(words, 1));
    } else if (has_word("set append lappend incr", name)) {
        reader_assign(reader, text_at(words, 1), g_str_equal(name, "set") ? text_at(words, 2) : NULL);
    } else if (g_str_equal(name, "source")) {
        reader_forget_all(reader);
    } else if (has_word("append-path prepend-path", name) && words->len > 2) {
        reader_add_variable(reader, line, text_at(words, words->len - 2), NULL);
    } else if (!has_word("puts module-whatis", name)) {
        if (g_str_equal(name, "foreach"))
            reader_assign(reader, text_at(words, 1), NULL);
        reader_open(reader);
        for (unsigned i = 0; i < words->len; i++)
            if (has_word("if elseif", text_at(words, i)))
                reader_note_condition(reader, text_at(words, i + 1), strlen(text_at(words, i + 1)), line);
        FOR_EACH(const TclWord, word, words)
            if (word->is_braced && reader_spend(reader, strlen(word->text))) {
                read_tcl_module(reader, word->text, word->line);
                reader_otherwise(reader);
            }
        reader_close(reader);
    }
}

void read_tcl_module(Reader *reader, const char *text, int line)
{
    for (Tcl tcl = {reader, text, line}; *tcl.at && !reader->error;) {
        g_autoptr(GPtrArray) words = take_command(&tcl);
        if (words->len > 0)
            read_command(reader, words);
    }
}
// NOLINTEND(misc-no-recursion)
