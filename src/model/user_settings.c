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

static bool is_launch(const Branch *branch)
{
    return branch && branch->is_launch;
}

static bool exclude_each_other(const Branch *a, const Branch *b)
{
    if (is_launch(a) && is_launch(b))
        return a != b;
    a = ancestor(a, b);
    b = ancestor(b, a);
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

/* What is known of one name so far. */
typedef struct {
    const UserSetting *latest;
    bool is_sure;
} Held;

static Held *held_for(GArray *all, const char *name)
{
    for (unsigned i = all->len; i-- > 0;)
        if (g_str_equal(g_array_index(all, Held, i).latest->name, name))
            return &g_array_index(all, Held, i);
    return NULL;
}

void user_settings_beside(const UserSettings *file, const GPtrArray *others, const UserSetting *one, TextMap *sure,
                          TextMap *unsure)
{
    /* Between two launches a variable can change, and then it is unclear which value a third one meets. */
    bool last_wins = file->launches <= 1;
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Held));
    FOR_EACH(const UserSetting, other, others) {
        if (g_str_equal(other->name, one->name) ||
            (!other->is_fragment && exclude_each_other(other->branch, one->branch)))
            continue;
        Held *earlier = held_for(all, other->name);
        if (earlier && earlier->is_sure && g_strcmp0(earlier->latest->value, other->value) == 0)
            continue;
        bool is_own_option = is_launch(one->branch) && other->branch == one->branch;
        Held held = {other,
                     other->value && always_accompanies(file, other, one) && (is_own_option || !earlier || last_wins)};
        if (earlier)
            *earlier = held;
        else
            g_array_append_val(all, held);
    }
    Held own = {one, one->value != NULL};
    g_array_append_val(all, own);
    for (unsigned i = 0; i < all->len; i++) {
        const Held *held = &g_array_index(all, Held, i);
        text_map_set(held->is_sure ? sure : unsure, held->latest->name, held->is_sure ? held->latest->value : "1");
    }
}
