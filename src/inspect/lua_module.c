/* Lmod's modulefiles, in Lua. */
#include "inspect/reader.h"

typedef enum { TOKEN_END, TOKEN_NAME, TOKEN_LITERAL, TOKEN_SIGN } TokenKind;

typedef struct {
    Reader *reader;
    const char *at;
    int line;
    TokenKind kind; /* of the token at hand */
    GString *token;
    bool is_member;   /* of a table or a list: it follows a dot, a brace or a comma */
    const char *test; /* where the last condition starts */
} Lua;

static char take(Lua *lua)
{
    return text_take(&lua->at, &lua->line);
}

/* [[text]] or [==[text]==], into the token. */
static bool take_long_string(Lua *lua)
{
    size_t level = *lua->at == '[' ? strspn(lua->at + 1, "=") : 0;
    if (*lua->at != '[' || lua->at[level + 1] != '[')
        return false;
    for (lua->at += level + 2; *lua->at; g_string_append_c(lua->token, take(lua)))
        if (*lua->at == ']' && strspn(lua->at + 1, "=") == level && lua->at[level + 1] == ']') {
            lua->at += level + 2;
            break;
        }
    return true;
}

static void skip_blanks(Lua *lua)
{
    while (g_ascii_isspace(*lua->at) || g_str_has_prefix(lua->at, "--")) {
        if (take(lua) != '-')
            continue;
        take(lua);
        if (!take_long_string(lua))
            lua->at += strcspn(lua->at, "\n");
    }
}

static void advance(Lua *lua)
{
    lua->is_member = lua->kind == TOKEN_SIGN && lua->token->len == 1 && strchr(".{,", *lua->token->str);
    skip_blanks(lua);
    g_string_truncate(lua->token, 0);
    char first = *lua->at;
    size_t length = strspn(lua->at, NAME_LETTERS);
    lua->kind = TOKEN_LITERAL;
    if (first == '"' || first == '\'') {
        for (take(lua); *lua->at && *lua->at != first && *lua->at != '\n'; g_string_append_c(lua->token, take(lua)))
            if (*lua->at == '\\' && lua->at[1])
                take(lua);
        take(lua);
    } else if (length > 0 || !take_long_string(lua)) {
        lua->kind = !first ? TOKEN_END : length == 0 ? TOKEN_SIGN : g_ascii_isdigit(first) ? TOKEN_LITERAL : TOKEN_NAME;
        if (lua->kind == TOKEN_SIGN)
            length = strchr(".=", first) && lua->at[1] == first ? 2 : 1;
        g_string_append_len(lua->token, lua->at, (gssize)length);
        lua->at += length;
    }
}

static bool is_sign(const Lua *lua, const char *signs)
{
    return lua->kind == TOKEN_SIGN && has_word(signs, lua->token->str);
}

/* Literals and variables, joined by "..". Anything else makes it unknown. */
static char *take_expression(Lua *lua)
{
    GString *value = g_string_new(NULL);
    do {
        advance(lua);
        if (lua->kind != TOKEN_LITERAL && (lua->kind != TOKEN_NAME || g_str_equal(lua->token->str, "function")))
            return g_string_free(g_string_append(value, UNKNOWN_PART), FALSE);
        g_string_append(value,
                        lua->kind == TOKEN_NAME ? reader_variable(lua->reader, lua->token->str) : lua->token->str);
        advance(lua);
    } while (is_sign(lua, ".."));
    bool goes_on = lua->kind == TOKEN_SIGN ? !is_sign(lua, ", ) } ;")
                                           : lua->kind == TOKEN_NAME && has_word("and or", lua->token->str);
    return g_string_free(g_string_append(value, goes_on ? UNKNOWN_PART : ""), FALSE);
}

static void read_call(Lua *lua, bool sets_whole)
{
    int line = lua->line;
    g_autofree char *name = take_expression(lua);
    g_autofree char *value = sets_whole && is_sign(lua, ",") ? take_expression(lua) : NULL;
    reader_add_variable(lua->reader, line, name, value);
}

static void read_name(Lua *lua, bool *awaits_then)
{
    g_autofree char *name = g_strdup(lua->token->str);
    bool is_member = lua->is_member;
    if (has_word("else elseif", name))
        reader_otherwise(lua->reader);
    else if (has_word("do function repeat", name) || (g_str_equal(name, "then") && !*awaits_then))
        reader_open(lua->reader);
    else if (has_word("end until", name))
        reader_close(lua->reader);
    if (has_word("if elseif", name))
        lua->test = lua->at;
    else if (g_str_equal(name, "then"))
        reader_note_condition(lua->reader, lua->test, (size_t)(lua->at - lua->test), lua->line);
    if (has_word("elseif then", name))
        *awaits_then = g_str_equal(name, "elseif");
    advance(lua);
    if (is_sign(lua, "( {") && has_word("setenv pushenv prepend_path append_path", name)) {
        read_call(lua, g_str_has_suffix(name, "env"));
    } else if (is_sign(lua, "(") && g_str_equal(name, "unsetenv")) {
        g_autofree char *variable = take_expression(lua);
        reader_forget(lua->reader, lua->line, variable);
    } else if (is_sign(lua, "=")) {
        g_autofree char *value = take_expression(lua);
        reader_assign(lua->reader, name, is_member ? NULL : value);
    }
}

void read_lua_module(Reader *reader, const char *text, int line)
{
    g_autoptr(GString) token = g_string_new(NULL);
    Lua lua = {.reader = reader, .at = text, .line = line, .token = token, .test = text};
    bool awaits_then = false;
    for (advance(&lua); lua.kind != TOKEN_END && !reader->error;)
        if (lua.kind == TOKEN_NAME)
            read_name(&lua, &awaits_then);
        else
            advance(&lua);
}
