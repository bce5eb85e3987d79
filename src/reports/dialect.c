#include "reports/dialect.h"
#include "model/environment.h"
#include "model/shell.h"

static void sh_guard(GString *text, char *const *names)
{
    for (char *const *name = names; *name; name++)
        g_string_append_printf(text, "%s[ \"${%s-}\" = \"${" OWNER_PREFIX "%s-}\" ]",
                               name == names ? "if " : " &&\n    ", *name, *name);
    g_string_append(text, "; then\n");
}

static void sh_set(GString *text, const char *name, const char *value, bool in_home)
{
    g_autofree char *word = shell_word(value);
    g_string_append_printf(text, "    export %s=%s%s\n", name, in_home ? "\"${HOME-}\"" : "", word);
}

static void sh_unset(GString *text, const char *name)
{
    g_string_append_printf(text, "    unset %s\n", name);
}

static void sh_append(GString *text, const char *name, const char *addition)
{
    g_autofree char *word = shell_word(addition);
    g_string_append_printf(text, "    export %s=\"${%s-}\"%s\n", name, name, word);
}

/* Quotes alone stop neither history substitution nor the end of a line. */
static char *csh_word(const char *text)
{
    GString *word = g_string_new("'");
    for (const char *letter = text; *letter; letter++) {
        if (*letter == '\'' || *letter == '\\' || *letter == '!')
            g_string_append_printf(word, "'\\%c'", *letter);
        else
            g_string_append_printf(word, "%s%c", *letter == '\n' ? "\\" : "", *letter);
    }
    return g_string_free(g_string_append_c(word, '\''), FALSE);
}

/* csh expands a whole line before it tests anything, so a variable that may be unset needs a block of its own. */
static void csh_read(GString *text, const char *list, const char *prefix, const char *name)
{
    g_string_append_printf(text, "if ($?%s%s) then\n    set %s = ${%s:q}${%s%s:q}\nendif\nset %s = ${%s:q}/\n", prefix,
                           name, list, list, prefix, name, list, list);
}

static void csh_guard(GString *text, char *const *names)
{
    g_string_append(text, "set ibtune_now = / ibtune_ours = /\n");
    for (char *const *name = names; *name; name++) {
        csh_read(text, "ibtune_now", "", *name);
        csh_read(text, "ibtune_ours", OWNER_PREFIX, *name);
    }
    g_string_append(text, "if (${ibtune_now:q} == ${ibtune_ours:q}) then\n");
}

static void csh_set(GString *text, const char *name, const char *value, bool in_home)
{
    g_autofree char *word = csh_word(value);
    g_string_append_printf(text, "    setenv %s %s%s\n", name, in_home ? "${HOME:q}" : "", word);
}

static void csh_unset(GString *text, const char *name)
{
    g_string_append_printf(text, "    unsetenv %s\n", name);
}

static void csh_append(GString *text, const char *name, const char *addition)
{
    g_autofree char *word = csh_word(addition);
    g_string_append_printf(text, "    if (! $?%s) setenv %s\n    setenv %s ${%s:q}%s\n", name, name, name, name, word);
}

/* For the inside of double quotes, which in turn stand inside braces. */
static char *tcl_escape(const char *text)
{
    GString *escaped = g_string_new(NULL);
    for (const char *letter = text; *letter; letter++)
        g_string_append_printf(escaped, "%s%c", strchr("\\\"$[]{}\n", *letter) ? "\\" : "",
                               *letter == '\n' ? 'n' : *letter);
    return g_string_free(escaped, FALSE);
}

static void tcl_guard(GString *text, char *const *names)
{
    g_autofree char *list = g_strjoinv(" ", (char **)names);
    g_string_append_printf(text, "if {[ibtune_may_set %s]} {\n", list);
}

static void tcl_set(GString *text, const char *name, const char *value, bool in_home)
{
    g_autofree char *escaped = tcl_escape(value);
    g_string_append_printf(text, "    setenv %s \"%s%s\"\n", name, in_home ? "[ibtune_value HOME]" : "", escaped);
}

static void tcl_unset(GString *text, const char *name)
{
    g_string_append_printf(text, "    unsetenv %s\n", name);
}

static void tcl_append(GString *text, const char *name, const char *addition)
{
    g_autofree char *separator = tcl_escape((char[]){*addition, '\0'});
    g_autofree char *item = tcl_escape(addition + 1);
    g_string_append_printf(text, "    append-path -d \"%s\" %s \"%s\"\n", separator, name, item);
}

static const char tcl_preamble[] =
    "\nmodule-whatis \"MPI settings written by ibtune\"\n"
    "\nproc ibtune_value {name} {\n"
    "    if {[info exists ::env($name)]} {return $::env($name)}\n"
    "}\n"
    "\nproc ibtune_may_set {args} {\n"
    "    foreach name $args {\n"
    "        if {[ibtune_value $name] ne [ibtune_value " OWNER_PREFIX "$name]} {return 0}\n"
    "    }\n"
    "    return 1\n"
    "}\n";

static const char tcl_epilogue[] = "\n# An earlier generation may have been loaded, so unloading removes all that "
                                   "ibtune set and you have not changed.\n"
                                   "if {[module-info mode remove]} {\n"
                                   "    foreach copy [array names ::env " OWNER_PREFIX "*] {\n"
                                   "        set name [string range $copy [string length " OWNER_PREFIX "] end]\n"
                                   "        if {[ibtune_may_set $name]} {setenv $name [ibtune_value $name]}\n"
                                   "        setenv $copy [ibtune_value $copy]\n"
                                   "    }\n"
                                   "}\n";

const Dialect dialects[] = {
    {"env.sh", "", "", sh_guard, sh_set, sh_unset, "else\n", sh_append, "fi\n", ""},
    {"env.csh", "", "", csh_guard, csh_set, csh_unset, "else\n", csh_append, "endif\n",
     "\nunset ibtune_now ibtune_ours\n"},
    {"modulefile", "#%Module1.0\n", tcl_preamble, tcl_guard, tcl_set, tcl_unset, "} else {\n", tcl_append, "}\n",
     tcl_epilogue},
    {0},
};
