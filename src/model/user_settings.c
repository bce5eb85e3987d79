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

bool branch_encloses(const Branch *outer, const Branch *inner)
{
    while (inner && inner != outer)
        inner = inner->parent;
    return inner == outer;
}

static bool is_launch(const Branch *branch)
{
    return branch && branch->is_launch;
}

static int depth_of(const Branch *branch)
{
    int depth = 0;
    for (; branch; branch = branch->parent)
        depth++;
    return depth;
}

static bool exclude_each_other(const Branch *a, const Branch *b)
{
    if (is_launch(a) && is_launch(b))
        return a != b;
    int deeper = depth_of(a) - depth_of(b);
    for (; a && deeper > 0; deeper--)
        a = a->parent;
    for (; b && deeper < 0; deeper++)
        b = b->parent;
    for (; a && b && a != b; a = a->parent, b = b->parent)
        if (a->choice == b->choice)
            return a->choice != CHOICE_OF_LAUNCH;
    return false;
}

static bool always_accompanies(const UserSettings *file, const UserSetting *other, const UserSetting *one)
{
    bool is_only_launch = is_launch(other->branch) && file->launches == 1;
    return !other->is_fragment && (is_only_launch || branch_encloses(other->branch, one->branch));
}

void user_settings_beside(const UserSettings *file, const GPtrArray *others, const UserSetting *one, TextMap *sure,
                          TextMap *unsure)
{
    /* Between two launches a variable can change, and then it is unclear which value a third one meets. */
    bool last_wins = file->launches <= 1;
    FOR_EACH(const UserSetting, other, others) {
        if (!other->is_fragment && exclude_each_other(other->branch, one->branch))
            continue;
        const char *earlier = text_map_get(sure, other->name);
        if (earlier && g_strcmp0(earlier, other->value) == 0)
            continue;
        bool is_own_option = is_launch(one->branch) && other->branch == one->branch;
        bool is_first = !earlier && !text_map_get(unsure, other->name);
        bool is_sure = other->value && always_accompanies(file, other, one) && (is_own_option || is_first || last_wins);
        text_map_remove(is_sure ? unsure : sure, other->name);
        text_map_set(is_sure ? sure : unsure, other->name, is_sure ? other->value : "1");
    }
    text_map_remove(one->value ? unsure : sure, one->name);
    text_map_set(one->value ? sure : unsure, one->name, one->value ? one->value : "1");
}
