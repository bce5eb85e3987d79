#include "model/expectation.h"

#include <math.h>

#define MOST_COUNT 100000000
#define NUMBER "^(\\d{1,12}(?:\\.\\d+)?) ?"

/* NULL unless `text` has that form. */
static char **groups_of(const char *form, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(form, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text, 0, &match) ? g_match_info_fetch_all(match) : NULL;
}

static int64_t read_count(const char *text)
{
    gint64 count = 0;
    return g_ascii_string_to_signed(text, 10, 1, MOST_COUNT, &count, NULL) ? count : 0;
}

static int64_t read_rate(const char *text)
{
    g_auto(GStrv) parts = groups_of(NUMBER "(?:[Gg](?:bit|bps|b)?(?:/s)?)?\\z", text);
    return parts ? llround(g_ascii_strtod(parts[1], NULL) * 1000) : 0;
}

/* Powers of 1000, as links are sold, unless the unit has an i. The unit is needed: a bare 100 is surely a slip. */
static int64_t read_bandwidth(const char *text)
{
    static const char units[] = "kmg";
    g_auto(GStrv) parts = groups_of(NUMBER "([kKmMgG])(i?)(bit|bps|b|B|)(?:/s)?()\\z", text);
    if (!parts)
        return 0;
    double power = (double)(strchr(units, g_ascii_tolower(*parts[2])) - units + 1);
    double bytes = g_ascii_strtod(parts[1], NULL) * pow(*parts[3] ? 1024 : 1000, power) / (*parts[4] == 'b' ? 8 : 1);
    return bytes < (double)UNLIMITED ? llround(bytes) : 0;
}

static bool parse_item(ClusterExpectation *expectation, const char *item, GError **error)
{
    const struct {
        const char *key;
        int64_t *field;
        int64_t (*read)(const char *text); /* 0 if it cannot */
        const char *form;
    } numbers[] = {
        {"nodes=", &expectation->nodes, read_count, "a whole number above 0"},
        {"ports=", &expectation->ports, read_count, "a whole number above 0"},
        {"rate=", &expectation->rate_mbps, read_rate, "Gb/s, such as 100"},
        {"bandwidth=", &expectation->bandwidth, read_bandwidth, "bytes or bits per second, such as 11G or 90Gbit"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        if (g_str_has_prefix(item, numbers[i].key)) {
            const char *value = item + strlen(numbers[i].key);
            *numbers[i].field = numbers[i].read(value);
            return *numbers[i].field > 0 ||
                   fail(error, ERROR_INPUT, "--expect %s takes %s, not '%s'", numbers[i].key, numbers[i].form, value);
        }
    if (!g_str_has_prefix(item, "firmware=") || g_str_equal(item, "firmware="))
        return fail(error, ERROR_INPUT,
                    "--expect takes nodes=, ports=, rate=, firmware= or bandwidth=, each with a value, not '%s'", item);
    g_free(expectation->firmware);
    expectation->firmware = g_strdup(strchr(item, '=') + 1);
    return true;
}

bool expectation_parse(ClusterExpectation *expectation, char *const *texts, GError **error)
{
    *expectation = (ClusterExpectation){UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, NULL};
    for (; texts && *texts; texts++) {
        g_auto(GStrv) items = g_strsplit(*texts, ",", -1);
        if (!*items)
            return parse_item(expectation, "", error);
        for (char **item = items; *item; item++)
            if (!parse_item(expectation, g_strstrip(*item), error))
                return false;
    }
    return true;
}

void expectation_clear(ClusterExpectation *expectation)
{
    g_clear_pointer(&expectation->firmware, g_free);
}

char *expectation_drain_fix(const char *folded_hosts)
{
    g_autofree char *quoted = g_shell_quote(folded_hosts);
    return g_strdup_printf("Keep jobs off until that is mended: scontrol update nodename=%s state=drain reason=ibtune",
                           quoted);
}
