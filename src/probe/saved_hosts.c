/* Parts pasted text by the host that printed it: prefixes of pdsh and clush, headed blocks, and prompts. Text
 * belongs to the host that was named last, which also mends wrapped lines. */
#include "model/text_match.h"
#include "probe/saved_parts.h"

/* With its value, if it takes one. */
#define SSH_OPTION "(?:-[46AaCfNnqTtvXxY]*[BbcDEeFIiJLlmOopQRSWw] [^ ]+|-[^ ]+)"

typedef struct {
    Transcripts *all;
    const char *path;
    const GPtrArray *speakers; /* of Transcript */
    GString *label;
    GError *error;
} Splitter;

static void transcript_free(void *data)
{
    Transcript *transcript = data;
    g_free(transcript->host);
    g_string_free(transcript->text, TRUE);
    g_free(transcript);
}

Transcripts *transcripts_new(void)
{
    Transcripts *all = g_new0(Transcripts, 1);
    all->list = g_ptr_array_new_with_free_func(transcript_free);
    all->by_host = g_hash_table_new(g_str_hash, g_str_equal);
    all->by_label = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    return all;
}

void transcripts_free(Transcripts *transcripts)
{
    g_hash_table_unref(transcripts->by_label);
    g_hash_table_unref(transcripts->by_host);
    g_ptr_array_unref(transcripts->list);
    g_free(transcripts);
}

/* A short folded list can stand for many hosts, so the limit also holds for the unfolded text. */
static void charge(Splitter *splitter, size_t bytes)
{
    splitter->all->bytes += (int64_t)bytes;
    if (!splitter->error && (splitter->all->bytes > SAVED_LIMIT_MIB * MIB || splitter->all->list->len > MAX_HOSTS))
        fail(&splitter->error, ERROR_INPUT, "%s unfolds to over %d MiB or %d hosts; read it in parts", splitter->path,
             SAVED_LIMIT_MIB, MAX_HOSTS);
}

static void listen_to(Splitter *splitter, const char *label, char *const *hosts)
{
    Transcripts *all = splitter->all;
    if ((splitter->speakers = g_hash_table_lookup(all->by_label, label)))
        return;
    GPtrArray *speakers = g_ptr_array_new();
    for (char *const *host = hosts; hosts && *host; host++) {
        Transcript *transcript = g_hash_table_lookup(all->by_host, *host);
        if (!transcript) {
            transcript = g_new(Transcript, 1);
            *transcript = (Transcript){g_strdup(*host), g_string_new(NULL), false};
            g_ptr_array_add(all->list, transcript);
            g_hash_table_insert(all->by_host, transcript->host, transcript);
        }
        g_ptr_array_add(speakers, transcript);
        charge(splitter, sizeof *transcript);
    }
    g_hash_table_insert(all->by_label, g_strdup(label), speakers);
    splitter->speakers = speakers;
}

/* Its label is no host's, so that "n01.txt" and a prefix of that spelling stay apart. */
static void listen_to_file(Splitter *splitter)
{
    g_autofree char *name = g_utf8_make_valid(g_str_equal(splitter->path, "-") ? "stdin" : splitter->path, -1);
    g_autofree char *label = g_strconcat("file ", name, NULL);
    listen_to(splitter, label, (char *[]){name, NULL});
}

static const char *as_label(Splitter *splitter, const char *text, size_t length)
{
    return g_string_append_len(g_string_truncate(splitter->label, 0), text, (gssize)length)->str;
}

/* False if the text is no list of hosts. */
static bool listen_to_list(Splitter *splitter, const char *text, size_t length, bool answered)
{
    const char *label = as_label(splitter, text, length);
    if (hosts_count(label, NULL) == 0)
        return false;
    g_auto(GStrv) hosts = g_hash_table_contains(splitter->all->by_label, label) ? NULL : hosts_parse(label, NULL);
    listen_to(splitter, label, hosts);
    FOR_EACH(Transcript, transcript, splitter->speakers)
        transcript->answered = transcript->answered || answered;
    charge(splitter, splitter->speakers->len * sizeof(Transcript));
    return true;
}

/* clush -b rules its headings with 15 dashes, and dshbak with 16. */
static size_t rule_length(const char *text)
{
    size_t dashes = strspn(text, "-");
    return (dashes == 15 || dashes == 16) && g_ascii_isspace(text[dashes]) ? dashes + 1 : 0;
}

/* Each take_ function gives the bytes that it used, or 0. This one: a rule, "node[1-3] (3)" and a rule. */
static size_t take_heading(Splitter *splitter, const char *word)
{
    const char *list = word + rule_length(word);
    if (list == word)
        return 0;
    size_t length = strcspn(list, " \n");
    const char *end = list + length + (list[length] != '\0');
    if (*end == '(')
        end += strspn(end, "(0123456789) \n");
    if (!rule_length(end) || has_word("ibstat ibstatus ibv_devinfo lspci", as_label(splitter, list, length)))
        return 0;
    return listen_to_list(splitter, list, length, true) ? (size_t)(end - word) + rule_length(end) - 1 : 0;
}

/* "n01 CHANGED rc=0" of ansible, "[1] 10:00:01 [SUCCESS] n01" of pssh, or SUSE's prompt "n01:~". */
static void notice_title(Splitter *splitter, const char *line)
{
    static GRegex *title;
    if (!title)
        title =
            g_regex_new("(?|([\\w.-]+) (?:CHANGED|SUCCESS|FAILED|UNREACHABLE!) |([\\w.-]+):~(?![^\\n]* s(?:sh|run) )|"
                        "\\[\\d+\\] [\\d:]{8} \\[(?:SUCCESS|FAILURE)\\] ([\\w.-]+))",
                        G_REGEX_RAW | G_REGEX_ANCHORED | G_REGEX_OPTIMIZE, 0, NULL);
    const char *after = line + strspn(line, NAME_CHARACTERS);
    bool is_prompt = g_str_has_prefix(after, ":~");
    if (*line != '[' && !is_prompt && !(*after == ' ' && g_ascii_isupper(after[1])))
        return;
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    int end = 0;
    if (g_regex_match_full(title, line, (gssize)strcspn(line, "\n"), 0, 0, &match, NULL) &&
        g_match_info_fetch_pos(match, 1, &start, &end))
        listen_to_list(splitter, line + start, (size_t)(end - start), !is_prompt);
}

/* "[me@n01 ~]$" or "me@n01:~$", also behind the "(base)" of an environment. */
static void notice_prompt(Splitter *splitter, const char *word)
{
    size_t mark_length = *word == '(' ? 1 + strspn(word + 1, NAME_CHARACTERS) : 0;
    if (mark_length > 0 && word[mark_length] == ')')
        word += mark_length + 1 + (word[mark_length + 1] == ' ');
    const char *user = word + (*word == '[');
    const char *host = user + strspn(user, NAME_CHARACTERS);
    if (*host++ != '@')
        return;
    size_t length = strspn(host, NAME_CHARACTERS);
    if (*word != '[' && !g_str_has_prefix(host + length, ":~") && !g_str_has_prefix(host + length, ":/"))
        return;
    g_autofree char *line = g_strndup(host, strcspn(host, "\n"));
    const char *ssh = strstr(line, " ssh ");
    g_auto(GStrv) remote = ssh ? text_groups(ssh, "^ ssh (?:" SSH_OPTION " ){0,20}+(?:[^ @]*+@)?([^ ]*)") : NULL;
    if (remote) {
        host = remote[1];
        length = strlen(host);
    }
    if (strstr(line, " srun ") || !listen_to_list(splitter, host, length, false))
        listen_to_file(splitter);
}

static bool starts_output(const char *text)
{
    const Label *label = label_at(text);
    return (label && label->kind == LABEL_DEVICE) || lspci_starts(text);
}

static bool starts_failure(const char *text)
{
    static const char *const failures[] = {
        "No IB devices", "Failed to get IB", "ibpanic:",       "ssh:", "ssh exited", "bash:",
        "sh:",           "exited with",      "command timeout"};
    for (size_t i = 0; i < G_N_ELEMENTS(failures); i++)
        if (g_str_has_prefix(text, failures[i]))
            return true;
    return false;
}

/* "n01:" looks like any label, so a new host must be followed by something that the tools print. */
static size_t take_prefix(Splitter *splitter, const char *word, size_t length, bool starts_line)
{
    if (length < 2 || word[length - 1] != ':' || (!starts_line && !g_ascii_isalpha(*word)))
        return 0;
    const char *label = as_label(splitter, word, length - 1);
    const GPtrArray *known = g_hash_table_lookup(splitter->all->by_label, label);
    if (known && ((const Transcript *)known->pdata[0])->answered) {
        splitter->speakers = known;
        return length;
    }
    if (!word[length] || label_ending(word, length))
        return 0;
    const char *rest = word + length + 1;
    bool numbered = g_ascii_isalpha(*word) && strpbrk(label, G_CSET_DIGITS);
    bool is_title = starts_line && numbered && !strchr(label, '_') && starts_output(rest);
    bool is_host = word[length] == '\n' ? is_title
                                        : ((starts_line || numbered) && starts_output(rest)) ||
                                              (numbered && (starts_failure(rest) || (starts_line && label_at(rest))));
    return is_host && listen_to_list(splitter, word, length - 1, true) ? length : 0;
}

bool transcripts_add(Transcripts *transcripts, const char *text, const char *path, GError **error)
{
    g_autoptr(GString) label = g_string_new(NULL);
    Splitter splitter = {.all = transcripts, .path = path, .label = label};
    listen_to_file(&splitter);
    const GPtrArray *file = splitter.speakers;
    for (const char *word = text; *word && !splitter.error; word += *word != '\0') {
        size_t length = strcspn(word, " \n");
        bool starts_line = word == text || word[-1] == '\n';
        size_t taken = *word == '-' ? take_heading(&splitter, word) : take_prefix(&splitter, word, length, starts_line);
        if (!taken) {
            if (starts_line) {
                notice_title(&splitter, word);
                notice_prompt(&splitter, word);
            }
            charge(&splitter, (length + 1) * splitter.speakers->len);
            if (!splitter.error)
                FOR_EACH(Transcript, speaker, splitter.speakers)
                    g_string_append_len(g_string_append_c(speaker->text, ' '), word, (gssize)length);
        }
        word += taken ? taken : length;
    }
    if (splitter.speakers == file)
        ((Transcript *)file->pdata[0])->answered = true;
    if (splitter.error)
        g_propagate_error(error, splitter.error);
    return !splitter.error;
}
