#include "rules/running_differences.h"

#include "model/host_list.h"
#include "model/json.h"
#include "rules/fact.h"

#define MOST_VALUES_TOLD 3
#define UNSET "unset"

typedef struct {
    char *value;
    GPtrArray *hosts; /* borrowed texts */
} Camp;

typedef char *Reader(const json_t *look, const char *name);

static void camp_free(void *data)
{
    Camp *camp = data;
    g_free(camp->value);
    g_ptr_array_unref(camp->hosts);
    g_free(camp);
}

static int compare_largest_first(const void *a, const void *b)
{
    return (int)(*(Camp *const *)b)->hosts->len - (int)(*(Camp *const *)a)->hosts->len;
}

/* An array of Camp. A node whose value is not known is in none. */
static GPtrArray *sort_into_camps(const json_t *looks, const char *name, Reader *read)
{
    GPtrArray *camps = g_ptr_array_new_with_free_func(camp_free);
    g_autoptr(GHashTable) by_value = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < json_array_size(looks); i++) {
        const json_t *look = json_array_get(looks, i);
        g_autofree char *value = read(look, name);
        if (!value)
            continue;
        Camp *camp = g_hash_table_lookup(by_value, value);
        if (!camp) {
            camp = g_new(Camp, 1);
            *camp = (Camp){g_steal_pointer(&value), g_ptr_array_new()};
            g_ptr_array_add(camps, camp);
            g_hash_table_insert(by_value, camp->value, camp);
        }
        g_ptr_array_add(camp->hosts, (char *)json_get_text(look, "host"));
    }
    g_ptr_array_sort(camps, compare_largest_first);
    return camps;
}

static char *tell(const GPtrArray *camps)
{
    GString *story = g_string_new(NULL);
    for (unsigned i = 0; i < MIN(camps->len, MOST_VALUES_TOLD); i++) {
        const Camp *camp = camps->pdata[i];
        g_ptr_array_add(camp->hosts, NULL);
        g_autofree char *hosts = hosts_fold((const char *const *)camp->hosts->pdata);
        g_ptr_array_remove_index(camp->hosts, camp->hosts->len - 1);
        const char *lead = i + 1 == camps->len ? " and " : ", ";
        g_string_append_printf(story, "%s%s on %s", i == 0 ? "" : lead, camp->value, hosts);
    }
    if (camps->len > MOST_VALUES_TOLD)
        g_string_append_printf(story, " and otherwise on the rest (%u values in all)", camps->len);
    return g_string_free(story, FALSE);
}

static void add_fact(xmlNode *facts, const char *kind, const char *name, const GPtrArray *camps)
{
    if (camps->len == 0)
        return;
    g_autofree char *values = camps->len > 1 ? tell(camps) : NULL;
    g_autofree char *story = values ? g_strconcat(name, " is ", values, NULL) : NULL;
    const Camp *usual = camps->pdata[0];
    g_autoptr(json_t) fact = json_pack("{s:s,s:s,s:s?}", "name", name, "value", usual->value, "story", story);
    xmlNode *element = fact_add_object(facts, kind, fact);
    for (unsigned i = 1; i < camps->len; i++)
        FOR_EACH(const char, host, ((const Camp *)camps->pdata[i])->hosts) {
            g_autoptr(json_t) odd = json_pack("{s:s}", "host", host);
            fact_add_object(element, "odd", odd);
        }
}

static char *read_setting(const json_t *look, const char *name)
{
    const char *value = json_get_text(json_object_get(look, "settings"), name);
    return value ? g_strconcat("'", value, "'", NULL) : g_strdup(UNSET);
}

static char *read_library(const json_t *look, const char *name G_GNUC_UNUSED)
{
    return g_strdup(json_get_text(look, "library"));
}

static char *read_memlock(const json_t *look, const char *name G_GNUC_UNUSED)
{
    int64_t bytes = json_get_count(look, "memlock_bytes");
    return bytes == UNKNOWN ? NULL : format_bytes(bytes);
}

static char *read_active_ports(const json_t *look, const char *name G_GNUC_UNUSED)
{
    return g_strdup_printf("%" PRId64, json_get_count(look, "active_ports"));
}

static void add_settings(xmlNode *facts, json_t *looks)
{
    g_autoptr(json_t) names = json_object();
    for (size_t i = 0; i < json_array_size(looks); i++)
        json_object_update(names, json_object_get(json_array_get(looks, i), "settings"));
    for (void *at = json_object_iter(names); at; at = json_object_iter_next(names, at)) {
        const char *name = json_object_iter_key(at);
        g_autoptr(GPtrArray) camps = sort_into_camps(looks, name, read_setting);
        add_fact(facts, "setting", name, camps);
    }
}

void running_differences_add(xmlNode *facts, json_t *looks)
{
    static const struct {
        const char *name;
        Reader *read;
    } traits[] = {
        {"the MPI library", read_library},
        {"the memlock limit", read_memlock},
        {"the number of active ports", read_active_ports},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(traits); i++) {
        g_autoptr(GPtrArray) camps = sort_into_camps(looks, traits[i].name, traits[i].read);
        add_fact(facts, "trait", traits[i].name, camps);
    }
    add_settings(facts, looks);
}
