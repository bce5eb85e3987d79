/* The variables of an sh or csh script: how they are set, and whether the job gets to see them. */
#include "inspect/script_variables.h"
#include "inspect/launch_options.h"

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

static void find_uses_in_line(Script *script, const char *text)
{
    for (const char *at = text; *(at += strcspn(at, NAME_LETTERS));) {
        size_t length = strspn(at, NAME_LETTERS);
        g_autofree char *name = g_ascii_isupper(*at) ? g_strndup(at, length) : NULL;
        if (name && at[length] != '=' && is_library_variable(name))
            add_use(script, name, at > text && strchr("${", at[-1]) ? USE_READ : USE_PASSED);
        at += length;
    }
}

void script_find_uses(Script *script, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        if (*g_strchug(*line) != '#' || text_matches(*line, DIRECTIVE))
            find_uses_in_line(script, *line);
}

/* After A=x and A=$A,y no job sees the x alone. */
static void note_extension(Script *script, const char *name, UserSetting *setting, bool is_expanded)
{
    UserSetting *earlier = g_hash_table_lookup(script->latest, name);
    if (is_expanded && earlier && earlier->branch == setting->branch && earlier->value && setting->value &&
        strstr(setting->value, earlier->value))
        earlier->is_fragment = true;
    g_hash_table_insert(script->latest, g_strdup(name), setting);
}

static void set_variable(Script *script, const char *name, const char *value, const Word *word, bool exports)
{
    Reader *reader = script->reader;
    reader_assign(reader, name, value);
    if (exports || script->exports_all)
        add_use(script, name, USE_PASSED);
    bool holds_options = text_matches(value, SETTING_OPTIONS);
    if (holds_options && !text_matches(name, "(?i)usage|help|msg"))
        read_option_fragment(reader, value, word->line);
    bool is_own = holds_options || uses_of(script, name) == USE_READ;
    UserSetting *setting = is_own ? NULL : reader_add_variable(reader, word->line, name, value);
    if (!setting)
        return;
    note_extension(script, name, setting, word->is_expanded || strstr(word->text, "+="));
    setting->flaw = word->ends_in_return ? "return" : NULL;
    if (uses_of(script, name) == 0)
        g_hash_table_insert(script->private, g_strdup(name), GINT_TO_POINTER(word->line));
}

bool script_assign(Script *script, const Word *word, bool exports)
{
    g_auto(GStrv) parts = text_groups(word->text, ASSIGNMENT);
    if (!parts)
        return false;
    const char *old = *parts[2] ? reader_variable(script->reader, parts[1]) : "";
    g_autofree char *value = g_strconcat(old, *parts[2] && *parts[3] == '-' ? " " : "", parts[3], NULL);
    set_variable(script, parts[1], value, word, exports);
    return true;
}

void script_report_syntax(Script *script, const Word *word, const char *fault, const char *form)
{
    g_autofree char *name = g_strndup(word->text, strcspn(word->text, "="));
    g_autofree char *fix = g_strdup_printf("Write it as '%s'.", form);
    if (is_library_variable(name))
        reader_report(script->reader, word->line, "syntax", SEVERITY_ERROR, name, fix, "%s, so the value is not set.",
                      fault);
}

void script_read_export(Script *script, const GPtrArray *words, unsigned at)
{
    bool exports = g_str_equal(word_at(words, at), "export");
    for (at++; at < words->len; at++) {
        const Word *word = words->pdata[at];
        const char *next = word_at(words, at + 1);
        exports = exports || text_matches(word->text, "^-\\w*x");
        bool is_torn = at + 1 < words->len && !text_matches(next, "^(?:[A-Z_]\\w*$|\\w+\\+?=|\\s*$|" UNKNOWN_PART ")");
        if (g_strcmp0(script->shell, "csh") == 0)
            script_report_syntax(script, word, "This is a csh script, and csh has no export", "setenv NAME value");
        else if (is_torn && text_matches(word->text, "^\\w+=?$|,$"))
            script_report_syntax(script, word, "The shell ends an assignment at a blank", "export NAME=value");
        else
            script_assign(script, word, exports);
    }
}

void script_read_setenv(Script *script, const GPtrArray *words, unsigned at)
{
    if (at + 1 >= words->len)
        return;
    const Word *name = words->pdata[at + 1];
    if (g_strcmp0(script->shell, "sh") == 0)
        script_report_syntax(script, name, "This is an sh script, and sh has no setenv", "export NAME=value");
    else if (strchr(name->text, '=') || g_str_equal(word_at(words, at + 2), "="))
        script_report_syntax(script, name, "setenv takes no equals sign", "setenv NAME value");
    else
        set_variable(script, name->text, word_at(words, at + 2), words->pdata[words->len - 1], true);
}

void script_read_set(Script *script, const GPtrArray *words, unsigned at)
{
    const char *first = word_at(words, at + 1);
    if (text_matches(first, "^[-+][a-z]*a") || g_str_equal(word_at(words, at + 2), "allexport"))
        script->exports_all = *first == '-';
    else if (g_str_equal(word_at(words, at + 2), "="))
        set_variable(script, first, word_at(words, at + 3), words->pdata[words->len - 1], false);
    else
        for (at++; at < words->len && script_assign(script, words->pdata[at], false);)
            at++;
}

void script_read_let(Script *script, const GPtrArray *words, unsigned at)
{
    g_autoptr(GString) expression = g_string_new(NULL);
    for (unsigned i = at + 1; i < words->len; i++)
        g_string_append_printf(expression, "%s ", word_at(words, i));
    shell_read_arithmetic(script->reader, expression->str, word_line_at(words, at));
}

/* Nearly every job script sources such a file, and it leaves the script's own variables alone. */
static bool only_sets_up_tools(const char *path)
{
    return text_matches(path,
                        "^/etc/(?:profile|bashrc|csh\\.)|/(?:\\.(?:bashrc|t?cshrc|(?:bash_)?profile)|init/[a-z]*sh|"
                        "bin/activate|(?:set|mpi|compiler|env/)vars\\.c?sh|conda\\.sh)$");
}

void script_read_source(Script *script, const GPtrArray *words, unsigned at)
{
    if (only_sets_up_tools(word_at(words, at + 1)))
        return;
    reader_forget_all(script->reader);
    script->function_sources = script->function_sources || reader_is_in_function(script->reader);
}

void script_read_forgetting(Script *script, const GPtrArray *words, unsigned at)
{
    bool takes_one = has_word("for foreach select -v", word_at(words, at));
    for (unsigned i = at + 1; i < (takes_one ? MIN(at + 2, words->len) : words->len); i++)
        reader_forget(script->reader, word_line_at(words, i), word_at(words, i));
}

void script_report_private(const Script *script)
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
