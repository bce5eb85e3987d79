#include "model/sighting.h"

Pattern *pattern_new(const char *text, GError **error)
{
    GRegex *regex = g_regex_new(text, G_REGEX_RAW | G_REGEX_OPTIMIZE | G_REGEX_CASELESS | G_REGEX_DUPNAMES, 0, error);
    if (!regex)
        return NULL;
    GPtrArray *groups = g_ptr_array_new();
    for (const char *at = text; (at = strstr(at, "(?"));) {
        at += strlen("(?");
        if ((*at == '<' || *at == '\'') && g_ascii_isalpha(at[1]))
            g_ptr_array_add(groups, g_strndup(at + 1, strcspn(at + 1, ">'")));
    }
    g_ptr_array_add(groups, NULL);
    Pattern *pattern = g_new(Pattern, 1);
    *pattern = (Pattern){regex, (char **)g_ptr_array_free(groups, FALSE)};
    return pattern;
}

static void pattern_free(void *data)
{
    Pattern *pattern = data;
    if (!pattern)
        return;
    g_regex_unref(pattern->regex);
    g_strfreev(pattern->groups);
    g_free(pattern);
}

Signature *signature_new(const char *id, size_t reach)
{
    Signature *signature = g_new(Signature, 1);
    *signature = (Signature){
        .id = g_strdup(id),
        .phrases = g_ptr_array_new_with_free_func(g_free),
        .fields = g_ptr_array_new_with_free_func(pattern_free),
        .reach = reach,
    };
    return signature;
}

void signature_free(Signature *signature)
{
    g_free(signature->id);
    g_ptr_array_unref(signature->phrases);
    pattern_free(signature->shows);
    g_ptr_array_unref(signature->fields);
    g_free(signature);
}

Sighting *sighting_new(const Signature *signature, TextMap *fields, char *place, int64_t first)
{
    Sighting *sighting = g_new(Sighting, 1);
    *sighting = (Sighting){.signature = signature, .fields = fields, .first = first};
    sighting->place = place;
    sighting->hosts = name_counts_new();
    sighting->peers = name_counts_new();
    return sighting;
}

void sighting_free(Sighting *sighting)
{
    text_map_free(sighting->fields);
    g_free(sighting->place);
    g_hash_table_unref(sighting->hosts);
    g_hash_table_unref(sighting->peers);
    g_free(sighting);
}

GHashTable *name_counts_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void name_counts_add(GHashTable *counts, const char *name, size_t amount)
{
    size_t before = GPOINTER_TO_SIZE(g_hash_table_lookup(counts, name));
    g_hash_table_insert(counts, g_strdup(name), GSIZE_TO_POINTER(before + amount));
}
