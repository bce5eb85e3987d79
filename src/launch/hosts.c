#include "launch/hosts.h"

#include "model/host_list.h"

#define MAX_NAME_LENGTH 253
#define MAX_BRACKETS 8 /* in one name */

bool host_check_name(const char *host, GError **error)
{
    size_t length = strspn(host, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-");
    if (!g_ascii_isalnum(*host) || host[length] || length > MAX_NAME_LENGTH)
        return fail(error, ERROR_INPUT, "'%.300s' is not a host name; list hosts as a,b or node[01-64]", host);
    return true;
}

static bool is_short_form(const char *name, const char *full_name)
{
    size_t length = strlen(name);
    return g_ascii_strncasecmp(name, full_name, length) == 0 && (!full_name[length] || full_name[length] == '.');
}

bool host_is_local(const char *host)
{
    return g_str_equal(host, "localhost") || is_short_form(host, g_get_host_name());
}

typedef struct {
    long first;
    long last;
    int width; /* of the first number as written, which keeps its leading zeros */
} Range;

static bool read_number(const char **at, long *number)
{
    size_t digits = strspn(*at, G_CSET_DIGITS);
    if (digits == 0 || digits > HOST_MOST_DIGITS)
        return false;
    *number = strtol(*at, NULL, 10);
    *at += digits;
    return true;
}

static bool read_range(const char **at, Range *range)
{
    const char *start = *at;
    if (!read_number(at, &range->first))
        return false;
    range->width = (int)(*at - start);
    range->last = range->first;
    if (**at != '-')
        return true;
    (*at)++;
    return read_number(at, &range->last) && range->first <= range->last;
}

/* Text, or numbers in brackets. */
typedef struct {
    const char *end;
    int64_t count;
    size_t longest;
} Piece;

static bool measure_piece(const char *start, Piece *piece, GError **error)
{
    size_t length = strcspn(start, "[,");
    *piece = (Piece){start + length, *start != '[', length};
    if (*start != '[')
        return true;
    do {
        piece->end++;
        Range range;
        if (!read_range(&piece->end, &range) || (*piece->end != ',' && *piece->end != ']'))
            return fail(error, ERROR_INPUT, "cannot read the host range at '%.40s'; write it as node[01-64,70]", start);
        piece->count += range.last - range.first + 1;
        piece->longest = MAX(piece->longest, (size_t)g_snprintf(NULL, 0, "%0*ld", range.width, range.last));
    } while (*piece->end == ',');
    piece->end++;
    return true;
}

static bool check_count(double count, GError **error)
{
    return count <= MAX_HOSTS || fail(error, ERROR_INPUT, "the host list names more than %d hosts", MAX_HOSTS);
}

/* Of what stands before the next comma outside brackets. One name, with the most digits, stands for all. */
static int64_t count_names(const char **at, GError **error)
{
    g_autoptr(GString) example = g_string_new(NULL);
    double count = 1;
    int brackets = 0;
    for (Piece piece; **at && **at != ','; *at = piece.end) {
        if (!measure_piece(*at, &piece, error) || !check_count(count *= (double)piece.count, error))
            return 0;
        if (**at == '[' && ++brackets > MAX_BRACKETS)
            return fail(error, ERROR_INPUT, "the host name at '%.40s' has more than %d ranges", *at, MAX_BRACKETS);
        if (**at == '[')
            g_string_append_printf(example, "%0*ld", (int)piece.longest, strtol(*at + 1, NULL, 10));
        else
            g_string_append_len(example, *at, (gssize)piece.longest);
    }
    return host_check_name(example->str, error) ? (int64_t)count : 0;
}

int64_t hosts_count(const char *list, GError **error)
{
    int64_t total = 0;
    do {
        int64_t count = count_names(&list, error);
        if (count == 0 || !check_count((double)(total += count), error))
            return 0;
    } while (*list++ == ',');
    return total;
}

typedef struct {
    GPtrArray *hosts;
    GHashTable *seen; /* in lower case, since letter case does not tell hosts apart */
    GString *name;    /* as far as it is put together */
} Expansion;

/* Adds each way to go on with the name from `at`, and gives the end of its text. */
// NOLINTNEXTLINE(misc-no-recursion): MAX_BRACKETS bounds the depth
static const char *expand(Expansion *expansion, const char *at)
{
    GString *name = expansion->name;
    size_t text_length = strcspn(at, "[,");
    size_t length = g_string_append_len(name, at, (gssize)text_length)->len;
    at += text_length;
    if (*at != '[') {
        if (g_hash_table_add(expansion->seen, g_ascii_strdown(name->str, -1)))
            g_ptr_array_add(expansion->hosts, g_strdup(name->str));
        return at;
    }
    const char *rest = strchr(at, ']') + 1;
    const char *end = rest;
    for (Range range; *at++ != ']' && read_range(&at, &range);)
        for (long number = range.first; number <= range.last; number++) {
            g_string_append_printf(g_string_truncate(name, length), "%0*ld", range.width, number);
            end = expand(expansion, rest);
        }
    return end;
}

char **hosts_parse(const char *list, GError **error)
{
    if (hosts_count(list, error) == 0)
        return NULL;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) name = g_string_new(NULL);
    Expansion expansion = {g_ptr_array_new(), seen, name};
    do {
        g_string_truncate(name, 0);
        list = expand(&expansion, list);
    } while (*list++ == ',');
    g_ptr_array_add(expansion.hosts, NULL);
    return (char **)g_ptr_array_free(expansion.hosts, FALSE);
}
