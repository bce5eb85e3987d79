#include "reports/html/page.h"
#include "reports/terminal.h"

#include <math.h>

#define UNFOLDED_LETTERS 240
#define SUMMARY_LETTERS 40

void page_markup(Page *page, const char *markup)
{
    g_string_append(page->html, markup);
}

/* Older GLib lets the byte after a broken UTF-8 sequence through unescaped, so the text is mended first. */
static void append_escaped(Page *page, const char *text)
{
    g_autofree char *safe = terminal_safe(text);
    g_autofree char *escaped = g_markup_escape_text(safe, -1);
    page_markup(page, escaped);
}

void page_text(Page *page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    append_escaped(page, text);
}

void page_element(Page *page, const char *tag, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_string_append_printf(page->html, "<%s>", tag);
    append_escaped(page, text);
    g_string_append_printf(page->html, "</%.*s>\n", (int)strcspn(tag, " "), tag);
}

void page_table(Page *page, const char *headings)
{
    g_auto(GStrv) columns = g_strsplit(headings, "|", -1);
    page_markup(page, "<table><thead><tr>");
    for (char **column = columns; *column; column++)
        page_element(page, **column == '#' ? "th class=number" : "th", "%s", *column + (**column == '#'));
    page_markup(page, "</thead><tbody>\n");
}

void page_end_table(Page *page)
{
    page_markup(page, "</tbody></table>\n");
}

void page_more(Page *page, size_t shown, size_t count)
{
    if (count > shown)
        page_element(page, "p class=aside", "The database has %s.",
                     page_count(page, (int64_t)(count - shown), "more row"));
}

void page_value_cell(Page *page, const char *text)
{
    page_markup(page, "<td class=code>");
    for (const char *at = text; *at;) {
        size_t length = strcspn(at, ":=");
        length += at[length] != '\0';
        page_text(page, "%.*s", (int)length, at);
        at += length;
        page_markup(page, *at ? "<wbr>" : "");
    }
    page_markup(page, "</td>");
}

void page_long_text(Page *page, const char *text)
{
    g_autofree char *safe = terminal_safe(text);
    if (g_utf8_strlen(safe, -1) <= UNFOLDED_LETTERS) {
        append_escaped(page, safe);
        return;
    }
    g_autofree char *start = g_utf8_substring(safe, 0, SUMMARY_LETTERS);
    page_markup(page, "<details class=long>");
    page_element(page, "summary", "%s…", start);
    append_escaped(page, safe);
    page_markup(page, "</details>");
}

const char *page_keep(Page *page, char *text)
{
    g_ptr_array_add(page->scraps, text);
    return text;
}

const char *page_format(Page *page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return page_keep(page, text);
}

const char *page_bytes(Page *page, int64_t bytes)
{
    return page_keep(page, format_bytes(bytes));
}

const char *page_count(Page *page, int64_t count, const char *noun)
{
    g_autoptr(GString) digits = g_string_new(NULL);
    g_string_printf(digits, "%" PRId64, count);
    for (gssize at = (gssize)digits->len - 3; at > 0; at -= 3)
        g_string_insert_c(digits, at, ',');
    const char *plural = g_str_has_suffix(noun, "ch") || g_str_has_suffix(noun, "ss") ? "es" : "s";
    return page_format(page, "%s %s%s", digits->str, noun, count == 1 ? "" : plural);
}

const char *page_number(Page *page, double number)
{
    int decimals = number > 0 && isfinite(number) ? 2 - (int)floor(log10(number)) : 0;
    return page_format(page, "%.*f", CLAMP(decimals, 0, 9), number);
}

const char *page_date(Page *page, const char *stored)
{
    if (!stored || strlen(stored) != strlen("2027-01-31T09:00:00Z"))
        return or_unknown(stored);
    return page_format(page, "%.10s %.5s UTC", stored, stored + strlen("2027-01-31T"));
}

const char *or_unknown(const char *text)
{
    return text ? text : "unknown";
}
