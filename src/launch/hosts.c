#include "launch/hosts.h"

#define MAX_HOSTS 100000
#define MAX_NAME_LENGTH 253
#define MAX_DIGITS 9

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
    if (digits == 0 || digits > MAX_DIGITS)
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

static bool check_count(double count, GError **error)
{
    return count <= MAX_HOSTS || fail(error, ERROR_INPUT, "the host list names more than %d hosts", MAX_HOSTS);
}

/* The texts that one piece of a name stands for: itself, or each number of "[1-3,7]". */
static GPtrArray *read_piece(const char **at, GError **error)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    const char *start = *at;
    if (*start != '[') {
        *at += strcspn(start, "[,");
        g_ptr_array_add(texts, g_strndup(start, (size_t)(*at - start)));
        return g_steal_pointer(&texts);
    }
    do {
        (*at)++;
        Range range;
        if (!read_range(at, &range) || (**at != ',' && **at != ']')) {
            fail(error, ERROR_INPUT, "cannot read the host range at '%.40s'; write it as node[01-64,70]", start);
            return NULL;
        }
        if (!check_count((double)(texts->len + range.last - range.first + 1), error))
            return NULL;
        for (long number = range.first; number <= range.last; number++)
            g_ptr_array_add(texts, g_strdup_printf("%0*ld", range.width, number));
    } while (**at == ',');
    (*at)++;
    return g_steal_pointer(&texts);
}

static GPtrArray *join_each(const GPtrArray *heads, const GPtrArray *tails, GError **error)
{
    if (!check_count((double)heads->len * tails->len, error))
        return NULL;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH(const char, head, heads)
        FOR_EACH(const char, tail, tails) {
            char *name = g_strconcat(head, tail, NULL);
            g_ptr_array_add(names, name);
            if (!host_check_name(name, error))
                return NULL;
        }
    return g_steal_pointer(&names);
}

/* Expands what stands before the next comma outside brackets. */
static GPtrArray *read_names(const char **at, GError **error)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(names, g_strdup(""));
    do {
        g_autoptr(GPtrArray) heads = names;
        g_autoptr(GPtrArray) tails = read_piece(at, error);
        names = tails ? join_each(heads, tails, error) : NULL;
    } while (names && **at && **at != ',');
    return names;
}

char **hosts_parse(const char *list, GError **error)
{
    g_autoptr(GPtrArray) hosts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    double count = 0;
    const char *at = list;
    do {
        g_autoptr(GPtrArray) names = read_names(&at, error);
        if (!names)
            return NULL;
        count += names->len;
        if (!check_count(count, error))
            return NULL;
        FOR_EACH(const char, name, names)
            if (g_hash_table_add(seen, g_strdup(name)))
                g_ptr_array_add(hosts, g_strdup(name));
    } while (*at++ == ',');
    g_ptr_array_add(hosts, NULL);
    return (char **)g_ptr_array_free(g_steal_pointer(&hosts), FALSE);
}
