#include "model/advice.h"

#include "model/environment.h"

static const char *const basis_names[] = {"rule", "measured", "confirmed"};

static void setting_free(void *data)
{
    Setting *setting = data;
    g_free(setting->scope);
    g_free(setting->name);
    g_free(setting->value);
    g_free(setting->reason);
    g_free(setting->group);
    g_free(setting->agrees_with);
    g_free(setting->addition);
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

Advice *advice_copy(const Advice *advice)
{
    Advice *copy = g_new(Advice, 1);
    *copy = *advice;
    copy->transport = g_strdup(advice->transport);
    copy->files = NULL;
    copy->partitions = g_strdup(advice->partitions);
    copy->choice = text_map_copy(advice->choice);
    copy->settings = g_ptr_array_new_with_free_func(setting_free);
    copy->findings = findings_new();
    advice_merge(copy, advice);
    return copy;
}

void advice_merge(Advice *advice, const Advice *other)
{
    g_autofree char *files = advice->files;
    advice->files = g_strconcat(files ? files : "", " ", other->files, NULL);
    FOR_EACH(const Setting, setting, other->settings)
        if (!advice_find(advice, setting->name))
            advice_add(advice, setting);
    findings_add_all(advice->findings, other->findings);
}

void advice_free(Advice *advice)
{
    if (!advice)
        return;
    g_free(advice->transport);
    g_free(advice->files);
    g_free(advice->partitions);
    text_map_free(advice->choice);
    g_ptr_array_unref(advice->settings);
    findings_free(advice->findings);
    g_free(advice);
}

Setting *advice_set(Advice *advice, const char *scope, const char *name, const char *value, const char *reason)
{
    Setting *setting = g_new(Setting, 1);
    *setting = (Setting){
        .scope = g_strdup(scope), .name = g_strdup(name), .value = g_strdup(value), .reason = g_strdup(reason)};
    g_ptr_array_remove(advice->settings, advice_find(advice, name));
    g_ptr_array_add(advice->settings, setting);
    return setting;
}

Setting *advice_add(Advice *advice, const Setting *setting)
{
    Setting *copy = advice_set(advice, setting->scope, setting->name, setting->value, setting->reason);
    copy->basis = setting->basis;
    copy->group = g_strdup(setting->group);
    copy->agrees_with = g_strdup(setting->agrees_with);
    copy->addition = g_strdup(setting->addition);
    return copy;
}

Setting *advice_add_as_variable(Advice *advice, const Setting *setting)
{
    const char *prefix = g_str_equal(setting->scope, "mca") ? MCA_PREFIX : "";
    g_auto(GStrv) names = split_words(setting->agrees_with);
    g_autoptr(GString) variables = g_string_new(NULL);
    for (char **name = names; *name; name++)
        g_string_append_printf(variables, "%s%s ", prefix, *name);
    g_autofree char *name = g_strconcat(prefix, setting->name, NULL);
    Setting variable = *setting;
    variable.scope = "env";
    variable.name = name;
    variable.agrees_with = *names ? variables->str : NULL;
    return advice_add(advice, &variable);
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

bool gain_is_confirmed(Gain gain)
{
    return gain.pairs > 0 && gain.low > 1;
}

const char *basis_name(Basis basis)
{
    return basis_names[basis];
}

Basis basis_from_name(const char *name)
{
    return (Basis)name_index(name, basis_names, G_N_ELEMENTS(basis_names), BASIS_RULE);
}
