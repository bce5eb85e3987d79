#include "reports/ranks.h"

#include "model/host_list.h"
#include "reports/terminal.h"

#define MOST_GROUPS 10

static char *describe_kind(const json_t *look)
{
    static const char *const conducts[] = {"busy", "asleep", "blocked", "stopped", "ended"};
    const char *program = json_get_text(look, "program");
    int64_t ranks = json_get_count(look, "ranks");
    GString *kind = g_string_new(NULL);
    g_string_printf(kind, "%" PRId64 " rank%s of %s a node:", ranks, plural_s(ranks), program ? program : "a program");
    for (size_t i = 0; i < G_N_ELEMENTS(conducts); i++)
        if (json_get_count(look, conducts[i]) > 0)
            g_string_append_printf(kind, " %" PRId64 " %s,", json_get_count(look, conducts[i]), conducts[i]);
    g_autofree char *memlock = format_bytes(json_get_count(look, "memlock_bytes"));
    g_string_append_printf(kind, " %" PRId64 " with an RDMA device; memlock %s", json_get_count(look, "with_device"),
                           memlock);
    return g_string_free(kind, FALSE);
}

/* From the least of one key in the group to the most of another. */
static char *range(const json_t *group, const char *const keys[2], char *(*format)(int64_t))
{
    int64_t least = UNKNOWN;
    int64_t most = UNKNOWN;
    for (size_t i = 0; i < json_array_size(group); i++) {
        int64_t low = json_get_count(json_array_get(group, i), keys[0]);
        if (least == UNKNOWN || (low != UNKNOWN && low < least))
            least = low;
        most = MAX(most, json_get_count(json_array_get(group, i), keys[1]));
    }
    g_autofree char *from = format(least);
    g_autofree char *to = format(most);
    return g_str_equal(from, to) ? g_strdup(from) : g_strconcat(from, " to ", to, NULL);
}

static void report_group(GString *out, const char *kind, const json_t *group)
{
    static const struct {
        const char *label;
        const char *keys[2];
        char *(*format)(int64_t);
    } rows[] = {
        {"CPU use of a rank, in %", {"least_cpu_percent", "most_cpu_percent"}, format_count},
        {"Most pinned by a rank", {"pinned_bytes", "pinned_bytes"}, format_bytes},
        {"Sent by RDMA ports, at most", {"rdma_bytes", "rdma_bytes"}, format_bytes},
        {"TCP segments sent", {"tcp_segments", "tcp_segments"}, format_count},
    };
    g_autofree const char **hosts = g_new0(const char *, json_array_size(group) + 1);
    for (size_t i = 0; i < json_array_size(group); i++)
        hosts[i] = json_get_text(json_array_get(group, i), "host");
    g_autofree char *list = hosts_fold(hosts);
    g_autofree char *heading = g_strconcat(list, ": ", kind, NULL);
    terminal_wrap(out, "", 2, heading);
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *text = range(group, rows[i].keys, rows[i].format);
        g_string_append_printf(out, "  %-28s %s\n", rows[i].label, text);
    }
}

static void report_shared_settings(GString *out, const json_t *looks)
{
    g_autoptr(json_t) shared = NULL;
    const char *name = NULL;
    json_t *value = NULL;
    void *next = NULL;
    for (size_t i = 0; i < json_array_size(looks); i++) {
        json_t *settings = json_object_get(json_array_get(looks, i), "settings");
        if (json_get_count(json_array_get(looks, i), "ranks") == 0)
            continue;
        if (!shared)
            shared = json_copy(settings);
        json_object_foreach_safe(shared, next, name, value)
        {
            if (!json_equal(value, json_object_get(settings, name)))
                json_object_del(shared, name);
        }
    }
    if (json_object_size(shared) > 0)
        g_string_append(out, "Settings in the ranks' environment on every node:\n");
    json_object_foreach(shared, name, value) {
        g_autofree char *setting = g_strconcat(name, "=", json_string_value(value), NULL);
        terminal_wrap(out, "  ", 4, setting);
    }
}

void report_ranks(GString *out, json_t *looks, double seconds)
{
    g_autoptr(json_t) groups = json_object();
    size_t index = 0;
    json_t *look = NULL;
    json_array_foreach(looks, index, look) {
        if (json_get_count(look, "ranks") == 0)
            continue;
        g_autofree char *kind = describe_kind(look);
        if (!json_object_get(groups, kind))
            json_object_set_new(groups, kind, json_array());
        json_array_append(json_object_get(groups, kind), look);
    }
    if (json_object_size(groups) > 0)
        g_string_append_printf(out, "Seen in %g s:\n", seconds);
    size_t shown = 0;
    for (void *at = json_object_iter(groups); at && shown < MOST_GROUPS;
         at = json_object_iter_next(groups, at), shown++)
        report_group(out, json_object_iter_key(at), json_object_iter_value(at));
    if (json_object_size(groups) > shown)
        g_string_append_printf(out, "%zu more kinds of node are left out; --json has every node.\n",
                               json_object_size(groups) - shown);
    report_shared_settings(out, looks);
}
