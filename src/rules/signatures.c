#include "rules/signatures.h"

enum { USUAL_REACH = 300 };

static Pattern *compile(const Element *entry, const char *text, GError **error)
{
    Pattern *pattern = pattern_new(text, NULL);
    if (!pattern)
        element_refuse(entry, text, "is not a regular expression", error);
    return pattern;
}

static bool add_phrases(Signature *signature, const Element *entry, GError **error)
{
    g_auto(GStrv) phrases = g_strsplit(element_text(entry), "|", -1);
    for (char **phrase = phrases; *phrase; phrase++) {
        GString *letters = g_string_new(NULL);
        for (const char *at = *phrase; *at; at++)
            if (g_ascii_isalpha(*at))
                g_string_append_c(letters, g_ascii_tolower(*at));
        size_t length = letters->len;
        g_ptr_array_add(signature->phrases, g_string_free(letters, FALSE));
        if (length < PHRASE_LEAST_LETTERS || length > PHRASE_MOST_LETTERS)
            return element_refuse(entry, g_strstrip(*phrase), "is no phrase of 6 to 100 letters", error);
    }
    return true;
}

static bool add_field(Signature *signature, const Element *entry, const char *text, GError **error)
{
    Pattern *pattern = compile(entry, text, error);
    if (pattern)
        g_ptr_array_add(signature->fields, pattern);
    return pattern;
}

static bool add_patterns(Signature *signature, const Knowledge *knowledge, const Element *entry, GError **error)
{
    const char *shows = element_attribute(entry, "shows");
    const char *reads = element_attribute(entry, "reads");
    if (shows && !(signature->shows = compile(entry, shows, error)))
        return false;
    if (reads && !add_field(signature, entry, reads, error))
        return false;
    g_auto(GStrv) names = split_words(element_inherited(entry, "fields"));
    for (char **name = names; *name; name++) {
        const Element *field = knowledge_find(knowledge, "field", NULL, *name);
        if (!field)
            return element_refuse(entry, *name, "is not the id of a <field>", error);
        if (!add_field(signature, field, element_attribute(field, "reads"), error))
            return false;
    }
    return true;
}

GPtrArray *signatures_load(const Knowledge *knowledge, GError **error)
{
    g_autoptr(GPtrArray) signatures = g_ptr_array_new_with_free_func((GDestroyNotify)signature_free);
    FOR_EACH(const Element, entry, knowledge_entries(knowledge, "signature", NULL)) {
        const char *reach = element_inherited(entry, "reach");
        Signature *signature =
            signature_new(element_attribute(entry, "id"), reach ? g_ascii_strtoull(reach, NULL, 10) : USUAL_REACH);
        g_ptr_array_add(signatures, signature);
        if (!add_phrases(signature, entry, error) || !add_patterns(signature, knowledge, entry, error))
            return NULL;
    }
    return g_steal_pointer(&signatures);
}
