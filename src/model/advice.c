#include "model/advice.h"

static const char *const basis_names[] = {"rule", "measured", "confirmed"};

static void setting_free(void *data)
{
    Setting *setting = data;
    g_free(setting->scope);
    g_free(setting->name);
    g_free(setting->value);
    g_free(setting->reason);
    g_free(setting->group);
    g_free(setting);
}

Advice *advice_new(const char *transport)
{
    Advice *advice = g_new0(Advice, 1);
    advice->transport = g_strdup(transport);
    advice->choice = text_map_new();
    advice->settings = g_ptr_array_new_with_free_func(setting_free);
    advice->findings = findings_new();
    advice->ranks = advice->ppn = advice->confirmed_ranks = advice->confirmed_ppn = UNKNOWN;
    advice->pinned_bytes_per_node = advice->queue_pairs_per_node = UNKNOWN;
    return advice;
}

void advice_free(Advice *advice)
{
    if (!advice)
        return;
    g_free(advice->transport);
    g_free(advice->files);
    text_map_free(advice->choice);
    g_ptr_array_unref(advice->settings);
    findings_free(advice->findings);
    g_free(advice);
}

Setting *advice_set(Advice *advice, const char *scope, const char *name, const char *value, const char *reason)
{
    Setting *setting = g_new(Setting, 1);
    *setting = (Setting){g_strdup(scope), g_strdup(name), g_strdup(value), g_strdup(reason), BASIS_RULE, NULL};
    g_ptr_array_remove(advice->settings, advice_find(advice, name));
    g_ptr_array_add(advice->settings, setting);
    return setting;
}

Setting *advice_find(const Advice *advice, const char *name)
{
    FOR_EACH(Setting, setting, advice->settings)
        if (g_str_equal(setting->name, name))
            return setting;
    return NULL;
}

TextMap *advice_values(const Advice *advice)
{
    TextMap *values = text_map_new();
    FOR_EACH(const Setting, setting, advice->settings)
        text_map_set(values, setting->name, setting->value);
    return values;
}

const char *basis_name(Basis basis)
{
    return basis_names[basis];
}

Basis basis_from_name(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(basis_names); i++)
        if (g_strcmp0(name, basis_names[i]) == 0)
            return (Basis)i;
    return BASIS_RULE;
}
