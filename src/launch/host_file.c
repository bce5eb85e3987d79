#include "launch/host_file.h"

#include "launch/hosts.h"
#include "model/text_file.h"

#define LIMIT_MIB 128 /* PBS writes a line for each rank */
#define MAX_LINE_BYTES MIB

bool host_file_visit(const char *path, HostLineVisitor *visit, void *data, GError **error)
{
    g_autofree char *text = text_file_read(path, LIMIT_MIB, "name each host once", error);
    if (!text)
        return false;
    char *rest = text_past_mark(strchr(text, '\n') ? text : g_strdelimit(text, "\r", '\n'));
    for (unsigned number = 1; rest; number++) {
        char *line = strsep(&rest, "\n");
        line[strcspn(line, "#")] = '\0';
        if (strlen(line) > MAX_LINE_BYTES)
            return fail(error, ERROR_INPUT, "%s, line %u is over the limit of 1 MiB", path, number);
        g_auto(GStrv) words = *line ? split_words(line) : NULL;
        if (words && words[0] && !visit(words, data, error)) {
            g_prefix_error(error, "%s, line %u: ", path, number);
            return false;
        }
    }
    return true;
}

typedef struct {
    GString *list;
    GHashTable *seen; /* the entries of the list */
    int64_t count;
} Listing;

static bool is_number(const char *word)
{
    return *word && !word[strspn(word, G_CSET_DIGITS)];
}

/* Several names on a line would otherwise be lost without a word. After a bare count, Grid Engine has more columns. */
static bool check_rest(char **words, GError **error)
{
    static const char *const keys[] = {"slots", "max_slots", "max-slots"};
    for (char **word = words; *word && !is_number(words[0]); word++) {
        g_autofree char *lower = g_ascii_strdown(*word, -1);
        if (!strchr(lower, '=') && !is_number(lower) && name_index(lower, keys, G_N_ELEMENTS(keys), -1) < 0)
            return fail(error, ERROR_INPUT, "'%.100s' follows the host; give each host a line of its own", *word);
    }
    return true;
}

/* "n1:4" is n1, but "n1:4,n2:4" is not, nor is "fe80::1" fe80. And ssh would take the 4 of "n1,4" for an address. */
static bool cut_host(char *word, GError **error)
{
    char *colon = strchr(word, ':');
    const char *last = strrchr(word, ',');
    if (colon && g_hostname_is_ip_address(word))
        return fail(error, ERROR_INPUT, "'%s' is an IPv6 address; give the host's name", word);
    if ((colon && last && last > colon) || (last && is_number(last + 1)))
        return fail(error, ERROR_INPUT, "cannot read '%.100s'; write one host on each line, as n1, n1:4 or n1 slots=4",
                    word);
    if (colon)
        *colon = '\0';
    return true;
}

static bool add_line(char **words, void *data, GError **error)
{
    Listing *listing = data;
    if (!cut_host(words[0], error))
        return false;
    if (g_hash_table_add(listing->seen, g_strdup(words[0]))) {
        int64_t count = hosts_count(words[0], error);
        if (count == 0)
            return false;
        if ((listing->count += count) > MAX_HOSTS)
            return fail(error, ERROR_INPUT, "the file names more than %d hosts", MAX_HOSTS);
        g_string_append_printf(listing->list, "%s%s", listing->list->len ? "," : "", words[0]);
    }
    return check_rest(words + 1, error);
}

char *host_file_read(const char *path, GError **error)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Listing listing = {g_string_new(NULL), seen, 0};
    bool ok = host_file_visit(path, add_line, &listing, error) &&
              (listing.count > 0 || fail(error, ERROR_INPUT, "%s names no host", path));
    return g_string_free(listing.list, !ok);
}
