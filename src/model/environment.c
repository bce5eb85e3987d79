#include "model/environment.h"

char **environment_without_ours(char *const *environment)
{
    char **clean = g_strdupv((char **)environment);
    g_autoptr(TextMap) copies = text_map_new();
    environment_collect(environment, OWNER_PREFIX, strlen(OWNER_PREFIX), copies);
    FOR_EACH(const TextPair, copy, copies) {
        g_autofree char *copy_name = g_strconcat(OWNER_PREFIX, copy->name, NULL);
        if (g_strcmp0(g_environ_getenv(clean, copy->name), copy->value) == 0)
            clean = g_environ_unsetenv(clean, copy->name);
        clean = g_environ_unsetenv(clean, copy_name);
    }
    return clean;
}

void environment_collect(char *const *environment, const char *prefix, size_t strip, TextMap *settings)
{
    for (char *const *entry = environment; *entry; entry++) {
        const char *equals = strchr(*entry, '=');
        if (!equals || !equals[1] || !g_str_has_prefix(*entry, prefix))
            continue;
        g_autofree char *name = g_strndup(*entry + strip, (size_t)(equals - *entry) - strip);
        text_map_set(settings, name, equals + 1);
    }
}

void settings_text_collect(const char *text, TextMap *settings)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        char *equals = strchr(g_strstrip(*line), '=');
        if (!equals || !g_ascii_isalpha(**line))
            continue;
        *equals = '\0';
        text_map_set(settings, g_strchomp(*line), g_strchug(equals + 1));
    }
}

void settings_file_collect(const char *path, TextMap *settings)
{
    g_autofree char *text = NULL;
    if (g_file_get_contents(path, &text, NULL, NULL))
        settings_text_collect(text, settings);
}
