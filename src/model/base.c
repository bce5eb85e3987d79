#include "model/base.h"

G_DEFINE_QUARK(ibtune, ibtune_error)

bool fail(GError **error, ErrorCode code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(IBTUNE_ERROR, (int)code, format, arguments));
    va_end(arguments);
    return false;
}

double monotonic_seconds(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

char *format_bytes(int64_t bytes)
{
    static const char *const units[] = {"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    if (bytes == UNLIMITED)
        return g_strdup("unlimited");
    if (bytes < 0)
        return g_strdup("unknown");
    double amount = (double)bytes;
    size_t unit = 0;
    for (; amount >= 1024; unit++)
        amount /= 1024;
    bool whole = amount >= 100 || amount == (double)(int64_t)amount;
    return g_strdup_printf("%.*f %s", whole ? 0 : 1, amount, units[unit]);
}

char *format_bandwidth(double bytes_per_second)
{
    return g_strdup_printf("%.1f MiB/s", bytes_per_second / (double)MIB);
}

char *format_latency(double seconds)
{
    return g_strdup_printf("%.2f microseconds", seconds * G_USEC_PER_SEC);
}

char *format_count(int64_t count)
{
    return count == UNKNOWN ? g_strdup("unknown") : g_strdup_printf("%" PRId64, count);
}

const char *plural_s(int64_t count)
{
    return count == 1 ? "" : "s";
}

int compare_numbers(double a, double b)
{
    return (a > b) - (a < b);
}

int compare_doubles(const void *a, const void *b)
{
    return compare_numbers(*(const double *)a, *(const double *)b);
}

int compare_texts(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

int name_index(const char *name, const char *const *names, size_t count, int otherwise)
{
    for (size_t i = 0; i < count; i++)
        if (g_strcmp0(name, names[i]) == 0)
            return (int)i;
    return otherwise;
}

char **split_words(const char *text)
{
    char **words = g_strsplit_set(text ? text : "", " \t\r\n", -1);
    char **kept = words;
    for (char **word = words; *word; word++)
        if (**word)
            *kept++ = *word;
        else
            g_free(*word);
    *kept = NULL;
    return words;
}

bool has_word(const char *text, const char *word)
{
    g_auto(GStrv) words = split_words(text);
    return g_strv_contains((const char *const *)words, word);
}

char *last_line(const char *output)
{
    g_autofree char *text = g_strchomp(g_strdup(output));
    const char *start = strrchr(text, '\n');
    return g_strndup(start ? start + 1 : text, 200);
}
