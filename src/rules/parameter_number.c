/* Numbers, times and switches, as each library reads them. */
#include "rules/catalogue.h"
#include "rules/parameter_value.h"

#define UCX_TIME "^(inf|auto|[\\d.]+(e-?\\d+)?(m|s|ms|us|ns)?)$"
#define UCX_SIZE "^(inf|auto|-?\\d+([kmgtpe]?b|[kmgtpe])?)$"

typedef struct {
    const char *on;  /* the words for true */
    const char *off; /* and for false */
    bool any_case;
    unsigned base; /* as for strtol() */
    bool suffixes; /* k, m and g */
    int64_t most;
} Syntax;

static bool is_type(const Judged *judged, const char *types)
{
    return has_word(types, element_inherited(judged->entry, "type"));
}

static bool is_scope(const Judged *judged, const char *scope)
{
    return g_str_equal(catalogue_scope(judged->knowledge, judged->name), scope);
}

static Syntax syntax_of(const Judged *judged)
{
    int64_t most = is_type(judged, "size") ? INT64_MAX : is_type(judged, "unsigned flags") ? UINT32_MAX : INT32_MAX;
    if (is_scope(judged, "ucx") && is_type(judged, "bool") && judged_in(judged, "1-1.14"))
        return (Syntax){"y yes", "n no", true, 10, false, INT64_MAX};
    if (is_scope(judged, "ucx"))
        return (Syntax){"y yes on", "n no off", true, is_type(judged, "int") ? 0 : 10, false, INT64_MAX};
    if (!is_scope(judged, "mca"))
        return (Syntax){"yes on true enable enabled y", "no off false disable disabled n", true, 0, false, most};
    if (judged_in(judged, "1-1.7.2"))
        return (Syntax){"", "", false, judged_in(judged, "1-1.2") ? 10 : 0, false, INT32_MAX};
    if (is_type(judged, "switch") && judged_in(judged, "1.7.3-2")) /* a plain number there, so "true" is 0 */
        return (Syntax){"", "", false, 0, true, most};
    if (judged_in(judged, "1.7.3-1.10"))
        return (Syntax){"true t enabled", "false f disabled", false, 0, true, most};
    return (Syntax){"true t enabled yes y", "false f disabled no n", is_type(judged, "switch"), 0, true, most};
}

static int64_t suffix_factor(char letter)
{
    char lower = g_ascii_tolower(letter);
    return lower == 'k' ? KIB : lower == 'm' ? MIB : lower == 'g' ? GIB : 1;
}

/* What a person means by "64k", "1.5 MB", "0100" or "yes"; UNKNOWN if that is unclear. */
static int64_t meaning_of(const char *value)
{
    g_autofree char *lower = g_ascii_strdown(value, -1);
    if (has_word("true t yes y on enable enabled", lower))
        return 1;
    if (has_word("false f no n off disable disabled", lower))
        return 0;
    if (!g_regex_match_simple("^(0x[\\da-f]+|\\d[\\d.]*(e\\d+)? ?([kmg]i?)?b?)$", lower, G_REGEX_RAW, 0))
        return UNKNOWN;
    char *end = NULL;
    double number = g_ascii_strtod(lower, &end);
    number *= (double)suffix_factor(end[*end == ' ']);
    return number < (double)INT64_MAX ? (int64_t)number : UNKNOWN;
}

static void report_with_meaning(const Judged *judged, const char *id, Severity severity, int64_t most,
                                const char *message)
{
    int64_t meant = meaning_of(judged->value);
    g_autofree char *mended = meant != UNKNOWN && meant <= most ? g_strdup_printf("%" PRId64, meant) : NULL;
    g_autofree char *fix = mended                           ? g_strdup_printf("Write %s.", mended)
                           : is_type(judged, "bool switch") ? g_strdup("Write 0 or 1.")
                           : meant == UNKNOWN               ? g_strdup("Write a plain decimal number.")
                                                            : g_strdup_printf("Write at most %" PRId64 ".", most);
    Finding *finding = judged_report(judged, id, severity, fix, "%s", message);
    if (mended)
        text_map_set(finding->settings, judged->name, mended);
}

static bool aborts_on_letters(const Judged *judged)
{
    return g_str_has_prefix(judged->name, "I_MPI_") && is_type(judged, "int") && judged_in(judged, "2019-");
}

static void report_refused(const Judged *judged, int64_t most)
{
    g_autofree char *message = g_strdup_printf("%s does not take '%s' here.", judged->reader, judged->value);
    bool is_fatal = is_scope(judged, "ucx") || aborts_on_letters(judged);
    report_with_meaning(judged, "value-invalid", is_fatal ? SEVERITY_ERROR : SEVERITY_WARNING, most, message);
}

static void check_range(const Judged *judged, const Syntax *syntax, double number)
{
    const char *own = element_inherited(judged->entry, "most");
    int64_t most = own ? g_ascii_strtoll(own, NULL, 10) : syntax->most;
    if (own && number < 0 && is_type(judged, "unsigned")) {
        g_autofree char *range = g_strdup_printf("Write a number from 0 to %" PRId64 ".", most);
        judged_report(judged, "value-invalid", SEVERITY_WARNING, range, "%s takes no negative number here.",
                      judged->reader);
    }
    if (number <= (double)most)
        return;
    g_autofree char *fix = g_strdup_printf("Write at most %" PRId64 ".", most);
    judged_report(judged, "value-too-large", SEVERITY_WARNING, fix,
                  own ? "'%s' is above the largest value that %s takes here."
                      : "'%s' overflows the C integer in which %s keeps it.",
                  judged->value, judged->reader);
}

static void check_integer(const Judged *judged, const Syntax *syntax)
{
    char *end = NULL;
    int64_t digits = g_ascii_strtoll(judged->value, &end, syntax->base);
    double number = (double)digits * (double)(syntax->suffixes && end != judged->value ? suffix_factor(*end) : 1);
    int64_t meant = meaning_of(judged->value);
    if (meant == UNKNOWN ? !*end : (double)meant == number) {
        check_range(judged, syntax, number);
    } else if (is_scope(judged, "ucx") ? end == judged->value : *end && aborts_on_letters(judged)) {
        report_refused(judged, syntax->most);
    } else {
        g_autofree char *message = g_strdup_printf("%s reads '%s' as %.0f.", judged->reader, judged->value, number);
        report_with_meaning(judged, "value-misread", SEVERITY_WARNING, syntax->most, message);
    }
}

static void check_switch(const Judged *judged, const Syntax *syntax)
{
    g_autofree char *lower = g_ascii_strdown(judged->value, -1);
    /* UCX minds the case of just these two. */
    bool minds_case = is_scope(judged, "ucx") && is_type(judged, "bool") && has_word("on off", lower);
    const char *word = syntax->any_case && !minds_case ? lower : judged->value;
    if (has_word(syntax->on, word) || has_word(syntax->off, word) ||
        (is_type(judged, "switch") && *syntax->on && has_word("auto try maybe", word)))
        return;
    if (is_scope(judged, "ucx") ? !has_word("0 1", word) : *syntax->on && g_ascii_isalpha(*word))
        report_refused(judged, 1);
    else
        check_integer(judged, syntax);
}

static bool matches(const Judged *judged, const char *pattern)
{
    return g_regex_match_simple(pattern, judged->value, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static void check_ucx_size(const Judged *judged)
{
    bool by_path = strchr(judged->value, ':') && !judged_in(judged, "1-1.15");
    if (!by_path && !matches(judged, UCX_SIZE))
        report_refused(judged, INT64_MAX);
}

void parameter_check_number(const Judged *judged)
{
    Syntax syntax = syntax_of(judged);
    if (is_type(judged, "bool switch")) {
        check_switch(judged, &syntax);
    } else if (is_type(judged, "time")) {
        if (!matches(judged, UCX_TIME))
            judged_report(judged, "value-invalid", SEVERITY_ERROR, "Write a number with m, s, ms, us or ns.",
                          "%s does not take '%s' as a time.", judged->reader, judged->value);
    } else if (is_scope(judged, "ucx") && is_type(judged, "size")) {
        check_ucx_size(judged);
    } else if (!is_scope(judged, "ucx") || !matches(judged, "^(inf|auto)$")) {
        check_integer(judged, &syntax);
    }
}
