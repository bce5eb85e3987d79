#include "inspect/launch_options.h"

#define MCA_OPTION "^--?g?o?mca$"
#define VARIABLE_OPTION "^(?:-x|--?g?env)$"
#define LONG_DASH "^-?\xe2\x80[\x90-\x94]-?(?:mca|x|g?env)$"

bool is_launcher(const char *word)
{
    return text_matches(word, "(?:^|/)(?:(?:mpirun|mpiexec)(?:[._-]\\w+)?|orterun|oshrun|prterun|srun|ibrun)$");
}

bool is_setting_option(const char *word)
{
    return *word == '-' && (text_matches(word, MCA_OPTION) || text_matches(word, VARIABLE_OPTION));
}

/* An option that came from a variable is mended where that was assigned. */
static void note_origin(Reader *reader, UserSetting *setting, const Word *word)
{
    if (!setting)
        return;
    if (word->ends_in_return)
        setting->flaw = "return";
    g_autofree char *key = g_strconcat(setting->name, "=", setting->value, NULL);
    const char *place = word->is_expanded ? g_hash_table_lookup(reader->fragments, key) : NULL;
    if (place) {
        g_free(setting->place);
        setting->place = g_strdup(place);
    }
}

/* Each of these gives the number of words that it took after the option. */
static unsigned read_mca(Reader *reader, const GPtrArray *words, unsigned at)
{
    const Word *name = words->pdata[at + 1];
    const char *value = word_at(words, at + 2);
    g_auto(GStrv) parts = text_groups(name->text, "^(\\w+)(=.*)?$");
    if (!parts)
        return 1;
    if (*parts[2] || *value == '=' || text_matches(value, "^--?[a-z][a-z-]*$")) {
        reader_report(reader, name->line, "syntax", SEVERITY_ERROR, parts[1],
                      "Write it as '--mca NAME VALUE', with blanks and no equals sign.",
                      "mpirun takes '%.80s' for the name and '%.80s' for the value.", name->text, value);
        return 1;
    }
    if (g_str_has_prefix(name->text, MCA_PREFIX)) {
        reader_report(reader, name->line, "syntax", SEVERITY_WARNING, name->text, "Leave out " MCA_PREFIX ".",
                      "After --mca, the name of the variable is ignored.");
        return 2;
    }
    if (is_library_variable(name->text)) {
        reader_report(reader, name->line, "syntax", SEVERITY_WARNING, name->text, "Write it as '-x NAME=VALUE'.",
                      "This is a variable and no MCA parameter, so after --mca it is ignored.");
        return 2;
    }
    bool has_value = at + 2 < words->len;
    UserSetting *setting = reader_add(reader, name->line, FORM_MCA, name->text, has_value ? value : NULL);
    setting->is_option = true;
    note_origin(reader, setting, words->pdata[at + 1 + has_value]);
    const char *next = word_at(words, at + 3);
    if (g_str_has_suffix(value, ",") && g_ascii_isalpha(*next))
        reader_report(reader, name->line, "syntax", SEVERITY_ERROR, name->text, "Remove the blank after the comma.",
                      "The list ends at the blank, and mpirun takes '%.80s' for the program.", next);
    return 2;
}

static unsigned read_variable(Reader *reader, const GPtrArray *words, unsigned at)
{
    const Word *word = words->pdata[at + 1];
    g_auto(GStrv) parts = g_strsplit(word->text, "=", 2);
    bool is_openmpi = g_str_equal(word_at(words, at), "-x");
    if (is_openmpi && text_matches(word->text, "^[A-Z_]\\w*(?:=|$)"))
        reader_add(reader, word->line, FORM_COMMAND, "-x", "1");
    if (is_openmpi && text_matches(word->text, "^(?:btl|pml|mtl|osc|coll)(?:_\\w+)?=")) {
        reader_report(reader, word->line, "syntax", SEVERITY_WARNING, parts[0], "Write it as '--mca NAME VALUE'.",
                      "This is an MCA parameter and no variable, so after -x it is ignored.");
    } else if (parts[0] && parts[1]) {
        note_origin(reader, reader_add_variable(reader, word->line, parts[0], parts[1]), word);
    } else if (!is_openmpi && at + 2 < words->len) {
        UserSetting *setting = reader_add_variable(reader, word->line, word->text, word_at(words, at + 2));
        note_origin(reader, setting, words->pdata[at + 2]);
        return 2;
    }
    return 1;
}

void read_variable_list(Reader *reader, const char *list, int line)
{
    g_auto(GStrv) items = g_strsplit(list, ",", -1);
    for (char **item = items; *item && !reader->error; item++) {
        g_auto(GStrv) parts = text_groups(*item, "^(\\w+)=(.*)");
        /* Whether a comma in a value survives depends on its quotes and on the scheduler. */
        bool may_go_on = item[1] && !text_matches(item[1], "^[A-Z]\\w*(?:=|$)");
        if (parts)
            reader_add_variable(reader, line, parts[1], may_go_on || strpbrk(parts[2], "'\"") ? NULL : parts[2]);
    }
}

/* A path that follows no option can only be the program. */
static bool is_program(const GPtrArray *words, unsigned at)
{
    const char *before = word_at(words, at - 1);
    return g_str_has_prefix(word_at(words, at), "./") && *before != '-' && !strstr(before, UNKNOWN_PART) &&
           !is_setting_option(at >= 2 ? word_at(words, at - 2) : "");
}

void read_launch_options(Reader *reader, const GPtrArray *words, unsigned first)
{
    const char *program = NULL;
    int colons = 0;
    for (unsigned at = first; at < words->len && !reader->error; at++) {
        const Word *word = words->pdata[at];
        const char *text = word->text;
        const char *next = word_at(words, at + 1);
        if (g_str_equal(text, ":")) { /* a further program, with options of its own */
            program = NULL;
            if (colons++ > 0)
                reader_close(reader);
            reader_open(reader);
        } else if (is_launcher(text)) {
            program = NULL;
        } else if (program) {
            if (text_matches(text, MCA_OPTION) && text_matches(next, "^\\w+$"))
                reader_report(reader, word->line, "after-program", SEVERITY_WARNING, next,
                              "Move it before the program.",
                              "This option stands after %.80s, so it goes to the program, not to mpirun.", program);
        } else if (at + 1 < words->len && is_setting_option(text)) {
            at += text_matches(text, MCA_OPTION) ? read_mca(reader, words, at) : read_variable(reader, words, at);
        } else if (text_matches(text, LONG_DASH)) {
            g_autofree char *name = g_strndup(next, strcspn(next, "="));
            reader_report(reader, word->line, "syntax", SEVERITY_ERROR, name, "Type the hyphens again.",
                          "'%s' starts with a typographic dash, so the launcher takes it for the program.", text);
        } else if (g_str_has_prefix(text, "--export")) {
            read_variable_list(reader, strchr(text, '=') ? strchr(text, '=') + 1 : next, word->line);
        } else if (has_word("-am --am", text)) {
            reader_add(reader, word->line, FORM_COMMAND, "-am", "1");
        } else if (has_word("-tune --tune", text)) {
            reader_add(reader, word->line, FORM_COMMAND, "--tune", "1");
        } else if (at > first && is_program(words, at)) {
            program = text;
        } else if (strchr(text, '=')) {
            g_auto(GStrv) parts = g_strsplit(text, "=", 2);
            note_origin(reader, reader_add_variable(reader, word->line, parts[0], parts[1]), word);
        }
    }
    if (colons > 0)
        reader_close(reader);
}

void read_option_line(Reader *reader, const char *text, int line)
{
    g_autofree char *one_line = g_strdelimit(g_strdup(text), "\n", ' ');
    g_auto(GStrv) parts = g_strsplit(one_line, ";", -1);
    /* No shell reads it, so a semicolon belongs to its value. */
    g_autofree char *escaped = g_strjoinv(strpbrk(text, "'\"") ? ";" : "\\;", parts);
    g_auto(ShellText) shell;
    shell_text_init(&shell, reader, escaped, line);
    g_auto(ShellCommand) command = {0};
    if (shell_next_command(&shell, &command))
        read_launch_options(reader, command.words, 0);
}

void read_option_fragment(Reader *reader, const char *text, int line)
{
    GPtrArray *settings = reader->file->settings;
    unsigned first = settings->len;
    if (reader_spend(reader, strlen(text)))
        read_option_line(reader, text, line);
    for (unsigned i = settings->len; i-- > first;) {
        UserSetting *setting = settings->pdata[i];
        setting->is_fragment = true;
        g_autofree char *key = g_strconcat(setting->name, "=", setting->value, NULL);
        if (g_hash_table_contains(reader->fragments, key))
            g_ptr_array_remove_index(settings, i);
        else
            g_hash_table_insert(reader->fragments, g_steal_pointer(&key), g_strdup(setting->place));
    }
}
