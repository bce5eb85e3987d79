#include "model/host_list.h"

#include "model/base.h"

#include <string.h>

/* A name, cut before the number that ends it. Older Slurm reads no text after a bracket. */
typedef struct {
    const char *text;
    int stem_length;
    int digits;
    int64_t number;
} Name;

static Name cut(const char *host)
{
    Name name = {host, (int)strlen(host), 0, 0};
    while (name.stem_length > 0 && name.digits < HOST_MOST_DIGITS && g_ascii_isdigit(host[name.stem_length - 1])) {
        name.stem_length--;
        name.digits++;
    }
    name.number = g_ascii_strtoll(host + name.stem_length, NULL, 10);
    return name;
}

static int compare_stems(const Name *a, const Name *b)
{
    int order = strncmp(a->text, b->text, (size_t)MIN(a->stem_length, b->stem_length));
    return order ? order : a->stem_length - b->stem_length;
}

static int compare_names(const void *first, const void *second)
{
    const Name *a = first;
    const Name *b = second;
    int order = compare_stems(a, b);
    if (order == 0)
        order = a->digits - b->digits;
    return order ? order : strcmp(a->text, b->text);
}

static bool share_brackets(const Name *a, const Name *b)
{
    return a->digits > 0 && b->digits > 0 && compare_stems(a, b) == 0;
}

/* A range is padded to the width of its start, so 9-10 is one and 9-010 is not. */
static bool extends_range(const Name *start, const Name *last, const Name *next)
{
    return next->number == last->number + 1 && (next->digits == start->digits || next->text[next->stem_length] != '0');
}

static void append_brackets(GString *list, const Name *names, size_t count)
{
    g_string_append_len(list, names->text, names->stem_length);
    for (size_t start = 0, last = 0; start < count; start = ++last) {
        while (last + 1 < count && extends_range(&names[start], &names[last], &names[last + 1]))
            last++;
        g_string_append_printf(list, "%c%s", start ? ',' : '[', names[start].text + names->stem_length);
        if (last > start)
            g_string_append_printf(list, "-%s", names[last].text + names->stem_length);
    }
    g_string_append_c(list, ']');
}

static GArray *distinct_names(const char *const *hosts)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GArray *names = g_array_new(FALSE, FALSE, sizeof(Name));
    for (; *hosts; hosts++) {
        Name name = cut(*hosts);
        if (g_hash_table_add(seen, (char *)*hosts))
            g_array_append_val(names, name);
    }
    g_array_sort(names, compare_names);
    return names;
}

char *hosts_fold(const char *const *hosts)
{
    g_autoptr(GArray) names = distinct_names(hosts);
    GString *list = g_string_new(NULL);
    for (guint first = 0, count = 1; first < names->len; first += count, count = 1) {
        const Name *name = &g_array_index(names, Name, first);
        while (first + count < names->len && share_brackets(name, name + count))
            count++;
        if (first > 0)
            g_string_append_c(list, ',');
        if (count == 1)
            g_string_append(list, name->text);
        else
            append_brackets(list, name, count);
    }
    return g_string_free(list, FALSE);
}
