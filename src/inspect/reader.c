#include "inspect/reader.h"

#define MAX_FAULTS 100
/* Shells and the tools that fill in templates leave these. */
#define PLACEHOLDER "[$`" UNKNOWN_PART "]|\\{\\{|\\{\\w*\\}|@\\w+@|<[\\w -]+>|%[sd(]|\\.\\.\\.|__\\w+__"
#define MAX_CONDITION_BYTES 300
#define ASKS_VERSION \
    "(?i)(?:mpi|module)\\w{0,20}(?:version|_ver\\b|major)|(?<![\\w/-])version\\b|mpi[/-]\\d|" \
    "(?:mpirun|mpiexec|ompi_info) +(?:--version|-V)"

typedef struct {
    const Branch *branch;
    int sources; /* the reader's counts when it was assigned */
    int calls;
    bool is_set_by_function;
    char value[];
} Variable;

void reader_init(Reader *reader, UserSettings *file, Findings *findings)
{
    *reader = (Reader){
        .file = file,
        .findings = findings,
        .given = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .variables = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .fragments = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
    };
}

void reader_clear(Reader *reader)
{
    g_hash_table_unref(reader->given);
    g_hash_table_unref(reader->variables);
    g_hash_table_unref(reader->fragments);
    g_clear_error(&reader->error);
}

char text_take(const char **at, int *line)
{
    char letter = **at;
    *at += letter != '\0';
    *line += letter == '\n';
    return letter;
}

bool text_skip_continuation(const char **at, int *line)
{
    size_t length = g_str_has_prefix(*at, "\\\n") ? 2 : g_str_has_prefix(*at, "\\\r\n") ? 3 : 0;
    *at += length;
    *line += length > 0;
    return length > 0;
}

bool is_library_variable(const char *name)
{
    return text_matches(name, "(?i)^" LIBRARY_PREFIX "\\w+$") && g_ascii_isupper(*name) &&
           !text_matches(name, "^UCX_(?:\\w+_)?(?:HOME|ROOT|DIR|PREFIX|PATH|VER|VERSION|LIB|INC|URL|FLAGS|OPTS|ARGS)$");
}

static char *place_of(const Reader *reader, int line)
{
    return line > 0 ? g_strdup_printf("%s:%d", reader->path, line) : g_strdup(reader->path);
}

static void refuse(Reader *reader, const char *what, int64_t limit, const char *unit)
{
    if (!reader->error)
        fail(&reader->error, ERROR_INPUT, "%s %s more than %" PRId64 " %s, which is the limit; check it in parts",
             reader->path, what, limit, unit);
}

static UserSetting *append(Reader *reader, int line, SettingForm form, const char *name, const char *value)
{
    if (reader->file->settings->len >= MAX_SETTINGS)
        refuse(reader, "makes", MAX_SETTINGS, "settings");
    bool is_known = value && strlen(value) <= MAX_VARIABLE_BYTES && !text_matches(value, PLACEHOLDER);
    UserSetting *setting = g_new(UserSetting, 1);
    *setting = (UserSetting){
        .form = form,
        .name = g_strdup(name),
        .value = is_known ? g_strdup(value) : NULL,
        .place = place_of(reader, line),
        .branch = reader->branch,
        .launches_before = reader->file->launches,
    };
    g_ptr_array_add(reader->file->settings, setting);
    return setting;
}

UserSetting *reader_add(Reader *reader, int line, SettingForm form, const char *name, const char *value)
{
    UserSetting *setting = append(reader, line, form, name, value);
    g_auto(GStrv) items = g_strsplit(value && g_str_equal(name, "mca_base_env_list") ? value : "", ";", -1);
    for (char **item = items; *item && !reader->error; item++) {
        g_auto(GStrv) parts = text_groups(*item, "^(\\w++)=([^=]*)$");
        if (parts && is_library_variable(parts[1]) && !g_str_has_prefix(parts[1], MCA_PREFIX))
            append(reader, line, FORM_VARIABLE, parts[1], parts[2]);
    }
    return setting;
}

UserSetting *reader_add_variable(Reader *reader, int line, const char *name, const char *value)
{
    if (!is_library_variable(name))
        return NULL;
    g_hash_table_add(reader->given, g_strdup(name));
    if (g_str_has_prefix(name, MCA_PREFIX))
        return reader_add(reader, line, FORM_MCA, name + strlen(MCA_PREFIX), value);
    if (g_ascii_strncasecmp(name, MCA_PREFIX, strlen(MCA_PREFIX)) != 0)
        return reader_add(reader, line, FORM_VARIABLE, name, value);
    reader_report(reader, line, "syntax", SEVERITY_WARNING, name + strlen(MCA_PREFIX),
                  "Write " MCA_PREFIX " in capitals.", "Open MPI does not read %s.", name);
    return NULL;
}

UserSetting *reader_add_raw(Reader *reader, int line, SettingForm form, const char *name, const char *raw,
                            const char *comment)
{
    g_autofree char *value = g_strdup(raw);
    const char *flaw = g_str_has_suffix(value, "\r") ? "return" : NULL;
    g_auto(GStrv) remark = text_groups(value, comment);
    if (remark) {
        value[strlen(value) - strlen(remark[0])] = '\0';
        flaw = "comment";
    }
    g_auto(GStrv) quoted = text_groups(g_strstrip(value), "^(?:[\"']|\xe2\x80\x9c)(.*?)(?:[\"']|\xe2\x80\x9d)$");
    UserSetting *setting = reader_add(reader, line, form, name, quoted ? quoted[1] : value);
    setting->flaw = quoted ? "quotes" : flaw;
    return setting;
}

void reader_report(Reader *reader, int line, const char *id, Severity severity, const char *subject, const char *fix,
                   const char *format, ...)
{
    if (++reader->faults > MAX_FAULTS) {
        refuse(reader, "may be no settings file: it has", MAX_FAULTS, "faults of syntax");
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *place = place_of(reader, line);
    if (g_str_has_prefix(subject, MCA_PREFIX))
        subject += strlen(MCA_PREFIX);
    findings_add_at(reader->findings, place, id, severity, subject, message, fix);
}

static void enter(Reader *reader, int choice)
{
    if (++reader->depth > MAX_NESTING)
        refuse(reader, "nests", MAX_NESTING, "levels deep");
    Branch *branch = g_new(Branch, 1);
    *branch = (Branch){reader->branch, choice, choice == CHOICE_OF_LAUNCH, reader->depth};
    g_ptr_array_add(reader->file->branches, branch);
    reader->branch = branch;
}

void reader_open(Reader *reader)
{
    enter(reader, ++reader->choices);
}

void reader_open_launch(Reader *reader)
{
    reader->file->launches++;
    enter(reader, CHOICE_OF_LAUNCH);
}

void reader_close(Reader *reader)
{
    if (!reader->branch)
        return;
    reader->branch = reader->branch->parent;
    reader->depth--;
}

void reader_otherwise(Reader *reader)
{
    if (!reader->branch)
        return;
    int choice = reader->branch->choice;
    reader_close(reader);
    enter(reader, choice);
}

void reader_note_condition(Reader *reader, const char *test, size_t length, int line)
{
    g_autofree char *text = g_strndup(test, MIN(length, MAX_CONDITION_BYTES));
    if (reader->branch && text_matches(text, ASKS_VERSION))
        reader_add(reader, line, FORM_COMMAND, "version test", "1");
}

bool reader_spend(Reader *reader, size_t bytes)
{
    reader->expanded_bytes += (int64_t)bytes;
    if (reader->expanded_bytes > MAX_EXPANDED_BYTES)
        refuse(reader, "expands to", MAX_EXPANDED_BYTES / MIB, "MiB");
    return !reader->error;
}

bool reader_count_word(Reader *reader)
{
    if (++reader->words > MAX_WORDS)
        refuse(reader, "expands to", MAX_WORDS, "words");
    return !reader->error;
}

bool reader_is_in_function(const Reader *reader)
{
    return reader->function && branch_encloses(reader->function, reader->branch);
}

/* An empty variable is mostly one that is filled in later. */
void reader_assign(Reader *reader, const char *name, const char *value)
{
    if (!value || !*value || strlen(value) > MAX_VARIABLE_BYTES)
        value = UNKNOWN_PART;
    Variable *variable = g_malloc(sizeof(Variable) + strlen(value) + 1);
    const Variable *old = g_hash_table_lookup(reader->variables, name);
    variable->branch = reader->branch;
    variable->sources = reader->sources;
    variable->calls = reader->calls;
    variable->is_set_by_function = reader_is_in_function(reader) || (old && old->is_set_by_function);
    memcpy(variable->value, value, strlen(value) + 1);
    g_hash_table_insert(reader->variables, g_strdup(name), variable);
}

void reader_forget(Reader *reader, int line, const char *name)
{
    if (g_hash_table_contains(reader->given, name))
        reader_add_variable(reader, line, name, NULL);
    reader_assign(reader, name, NULL);
}

void reader_forget_all(Reader *reader)
{
    reader->sources++;
}

static bool still_holds(const Reader *reader, const Variable *variable)
{
    if (variable->sources != reader->sources || (variable->is_set_by_function && variable->calls != reader->calls))
        return false;
    /* A function runs later, when what was assigned outside it may have changed. */
    if (reader_is_in_function(reader) && !branch_encloses(reader->function, variable->branch))
        return false;
    return branch_encloses(variable->branch, reader->branch);
}

const char *reader_variable(Reader *reader, const char *name)
{
    const Variable *variable = g_hash_table_lookup(reader->variables, name);
    bool is_known = variable && still_holds(reader, variable);
    return is_known && reader_spend(reader, strlen(variable->value)) ? variable->value : UNKNOWN_PART;
}
