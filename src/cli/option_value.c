#include "cli/option_value.h"

#include <math.h>

#define MAX_COUNT 100000000

bool option_parse_count(const char *name, const char *text, int64_t *count, GError **error)
{
    gint64 number = 0;
    if (!g_ascii_string_to_signed(text, 10, 1, MAX_COUNT, &number, NULL))
        return fail(error, ERROR_INPUT, "--%s takes a whole number from 1 to %d, not '%s'", name, MAX_COUNT, text);
    *count = number;
    return true;
}

bool option_parse_duration(const char *name, const char *text, double *seconds, GError **error)
{
    static const struct {
        const char *name;
        double seconds;
    } units[] = {{"", 1}, {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}};
    char *unit = NULL;
    double number = g_ascii_strtod(text, &unit);
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
        if (number > 0 && number < MAX_COUNT && g_ascii_strcasecmp(unit, units[i].name) == 0) {
            *seconds = number * units[i].seconds;
            return true;
        }
    return fail(error, ERROR_INPUT, "--%s takes a time such as 90s, 10m or 1h, not '%s'", name, text);
}

bool option_parse_factor(const char *name, const char *text, double *factor, GError **error)
{
    char *rest = NULL;
    *factor = g_ascii_strtod(text, &rest);
    if (*rest || !isfinite(*factor) || *factor <= 1)
        return fail(error, ERROR_INPUT, "--%s takes a number above 1, such as 1.25, not '%s'", name, text);
    return true;
}

/* Units are powers of 1024, however they are spelt, as they are for Slurm. A bare number is bytes. */
bool option_parse_size(const char *name, const char *text, int64_t *bytes, GError **error)
{
    static const char units[] = "kmgt";
    bool valid = g_regex_match_simple("^\\d+(\\.\\d+)? ?([kmgt]i?)?b?\\z", text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
    char *rest = NULL;
    double number = g_ascii_strtod(text, &rest);
    char letter = g_ascii_tolower(rest[*rest == ' ']);
    const char *unit = letter ? strchr(units, letter) : NULL;
    number = ldexp(number, unit ? 10 * (int)(unit - units + 1) : 0);
    if (!valid || number < (double)MIB || number > (double)(MIB * GIB))
        return fail(error, ERROR_INPUT, "--%s takes a size with its unit, such as 256G or 512M, not '%s'", name, text);
    *bytes = (int64_t)number;
    return true;
}
