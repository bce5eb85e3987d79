#include "model/ini_section.h"

bool setting_is_ini(const Setting *setting)
{
    return g_str_equal(setting->scope, "ini");
}

const char *ini_key(const Setting *setting)
{
    const char *slash = strrchr(setting->name, '/');
    return slash ? slash + 1 : setting->name;
}

char *ini_adapter(const Advice *advice, const Setting *setting)
{
    const char *key = ini_key(setting);
    if (key != setting->name)
        return g_strndup(setting->name, (size_t)(key - setting->name - 1));
    const Setting *vendor = advice_find(advice, "vendor_id");
    const Setting *part = advice_find(advice, "vendor_part_id");
    return vendor && part ? g_strconcat(vendor->value, ":", part->value, NULL) : NULL;
}

const Setting *advice_counterpart(const Advice *other, const Advice *advice, const Setting *setting)
{
    if (!setting_is_ini(setting))
        return advice_find(other, setting->name);
    g_autofree char *adapter = ini_adapter(advice, setting);
    FOR_EACH(const Setting, candidate, other->settings)
        if (setting_is_ini(candidate) && g_str_equal(ini_key(candidate), ini_key(setting))) {
            g_autofree char *its_adapter = ini_adapter(other, candidate);
            if (g_strcmp0(adapter, its_adapter) == 0)
                return candidate;
        }
    return NULL;
}

static void add_if_less(Advice *joined, const char *adapter, const Setting *setting)
{
    g_autofree char *name = g_strconcat(adapter, "/", ini_key(setting), NULL);
    const Setting *earlier = advice_find(joined, name);
    Setting named = *setting;
    named.name = name;
    if (!earlier || g_ascii_strtoll(setting->value, NULL, 0) < g_ascii_strtoll(earlier->value, NULL, 0))
        advice_add(joined, &named);
}

void ini_join_sections(Advice *advice, const GPtrArray *parts)
{
    g_autoptr(Advice) joined = advice_new(NULL);
    g_autoptr(GPtrArray) adapters = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH(const Advice, part, parts)
        FOR_EACH(const Setting, setting, part->settings) {
            g_autofree char *adapter = setting_is_ini(setting) ? ini_adapter(part, setting) : NULL;
            if (!adapter)
                continue;
            add_if_less(joined, adapter, setting);
            if (!g_ptr_array_find_with_equal_func(adapters, adapter, g_str_equal, NULL))
                g_ptr_array_add(adapters, g_steal_pointer(&adapter));
        }
    for (unsigned i = advice->settings->len; i-- > 0;)
        if (setting_is_ini(advice->settings->pdata[i]))
            g_ptr_array_remove_index(advice->settings, i);
    g_ptr_array_sort(adapters, compare_texts);
    FOR_EACH(const char, adapter, adapters)
        FOR_EACH(const Setting, setting, joined->settings) {
            g_autofree char *its_adapter = ini_adapter(joined, setting);
            Setting named = *setting;
            named.name = adapters->len > 1 ? setting->name : (char *)ini_key(setting);
            if (g_str_equal(adapter, its_adapter))
                advice_add(advice, &named);
        }
}
