#include "model/user_settings.h"

static void setting_free(void *data)
{
    UserSetting *setting = data;
    g_free(setting->name);
    g_free(setting->value);
    g_free(setting->place);
    g_free(setting);
}

UserSettings *user_settings_new(void)
{
    UserSettings *file = g_new(UserSettings, 1);
    *file = (UserSettings){
        .settings = g_ptr_array_new_with_free_func(setting_free),
        .branches = g_ptr_array_new_with_free_func(g_free),
        .ranks = UNKNOWN,
        .ppn = UNKNOWN,
        .nodes = UNKNOWN,
        .libraries = text_map_new(),
    };
    return file;
}

void user_settings_free(UserSettings *file)
{
    if (!file)
        return;
    g_ptr_array_unref(file->settings);
    g_ptr_array_unref(file->branches);
    text_map_free(file->libraries);
    g_free(file);
}

static const Branch *ancestor(const Branch *branch, const Branch *as_deep_as)
{
    while (branch && as_deep_as && branch->depth > as_deep_as->depth)
        branch = branch->parent;
    return as_deep_as ? branch : NULL;
}

bool branch_encloses(const Branch *outer, const Branch *inner)
{
    return ancestor(inner, outer) == outer;
}
