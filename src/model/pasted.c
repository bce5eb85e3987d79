#include "model/pasted.h"

#include "model/base.h"

#include <string.h>

#define DECORATION ">|#*`\"{}?" /* mail archives write ? for a no-break space */
#define UPPER_HEX_DIGITS G_CSET_DIGITS "ABCDEF"
#define MOST_TAG_BYTES 300

/* '\0' stands for a character that is to vanish. */
static const struct {
    const char *written;
    char meant;
} spellings[] = {
    {"\xe2\x80\x98", '\''}, {"\xe2\x80\x99", '\''}, {"\xe2\x80\x8b", '\0'}, {"\xef\xbc\x9a", ':'}, {"&apos;", '\''},
    {"&lsquo;", '\''},      {"&rsquo;", '\''},      {"&gt;", ' '},          {"&nbsp;", ' '},       {"&quot;", ' '},
    {"\\n", '\n'},          {"\\r", '\n'},          {"\\t", ' '},           {"\\u00a0", ' '},      {"\\_", '_'},
    {"\\'", '\''},          {"=09", ' '},           {"=20", ' '},           {"=\r\n", '\0'},       {"=\n", '\0'},
};

static char plain(gunichar character)
{
    if (character == '\n' || character == '\r')
        return '\n';
    if (character == 0x2018 || character == 0x2019)
        return '\'';
    if (character > 0x7e || character <= ' ' || strchr(DECORATION, (int)character))
        return ' ';
    return (char)character;
}

/* Each take_ function starts after the first character, and gives false if the text is something else. */
static bool take_entity(const char **at, char *meant)
{
    if (**at != '#')
        return false;
    bool hex = g_ascii_tolower((*at)[1]) == 'x';
    const char *digits = *at + 1 + hex;
    size_t length = strspn(digits, hex ? UPPER_HEX_DIGITS "abcdef" : G_CSET_DIGITS);
    if (length == 0 || digits[length] != ';')
        return false;
    *meant = plain((gunichar)g_ascii_strtoull(digits, NULL, hex ? 16 : 10));
    *at = digits + length + 1;
    return true;
}

/* A blank follows each of the `words`. It allocates nothing, since a log may hold millions of tags. */
static bool is_among(const char *words, const char *name, size_t length)
{
    for (; *words; words = strchr(words, ' ') + 1)
        if (*words == g_ascii_tolower(*name) && g_ascii_strncasecmp(words, name, length) == 0 && words[length] == ' ')
            return true;
    return false;
}

/* Only those of HTML: the tools print "<unknown>". */
static bool take_tag(const char **at, char *meant)
{
    const char *name = *at + (**at == '/');
    size_t length = strspn(name, G_CSET_a_2_z G_CSET_A_2_Z);
    const char *end = memchr(name, '>', strnlen(name, MOST_TAG_BYTES));
    if (length == 0 || !end || !strchr(" />", name[length]))
        return false;
    *meant = is_among("br p div pre li tr td blockquote ", name, length) ? '\n' : '\0';
    if (!*meant && !is_among("a b i u em strong code span font tt wbr ", name, length))
        return false;
    *at = end + 1;
    return true;
}

/* A byte beyond ASCII in quoted-printable mail: "=C2=A0". */
static bool take_mail_byte(const char **at, char *meant)
{
    if (**at < 'A' || **at > 'F' || !(*at)[1] || !strchr(UPPER_HEX_DIGITS, (*at)[1]))
        return false;
    *at += 2;
    *meant = ' ';
    return true;
}

char pasted_take(const char **at)
{
    char first = *(*at)++;
    if (g_ascii_isalnum(first) || first == ' ' || first == '_' || first == ':')
        return first;
    if (first == '\n' || first == '\t')
        return plain((guchar)first);
    if (first == '\033' && **at == '[') { /* a colour */
        *at += 1 + strspn(*at + 1, "0123456789;?");
        *at += **at != '\0';
        return '\0';
    }
    char meant = '\0';
    if ((first == '&' && take_entity(at, &meant)) || (first == '<' && take_tag(at, &meant)) ||
        (first == '=' && take_mail_byte(at, &meant)))
        return meant;
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        const char *written = spellings[i].written;
        if (first == *written && strncmp(*at - 1, written, strlen(written)) == 0) {
            *at += strlen(written) - 1;
            return spellings[i].meant;
        }
    }
    return plain((guchar)first);
}

void pasted_tidy(char *text)
{
    char *out = text;
    for (const char *at = text; *at;) {
        char next = pasted_take(&at);
        bool after_gap = out == text || out[-1] == ' ' || out[-1] == '\n';
        bool loose_colon = next == ':' && out > text && out[-1] == ' ' && g_ascii_isspace(*at);
        if (loose_colon || (next == '\n' && after_gap && out > text))
            out[-1] = next;
        else if (next && !(after_gap && (next == ' ' || next == '\n')))
            *out++ = next;
    }
    *out = '\0';
}
