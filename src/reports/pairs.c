#include "reports/pairs.h"
#include "reports/terminal.h"

static int by_latency(const void *a, const void *b)
{
    return compare_numbers((*(const Pair *const *)b)->send_latency_seconds,
                           (*(const Pair *const *)a)->send_latency_seconds);
}

static int by_bandwidth(const void *a, const void *b)
{
    return compare_numbers((*(const Pair *const *)a)->write_bytes_per_second,
                           (*(const Pair *const *)b)->write_bytes_per_second);
}

static char *latency_of(const Pair *pair)
{
    return format_latency(pair->send_latency_seconds);
}

static char *bandwidth_of(const Pair *pair)
{
    return format_bandwidth(pair->write_bytes_per_second);
}

static void report_spread(GString *out, const RailGroup *group, GPtrArray *pairs, const char *lead,
                          GCompareFunc worst_first, char *(*value_of)(const Pair *))
{
    g_ptr_array_sort(pairs, worst_first);
    const Pair *worst_pair = pairs->pdata[0];
    g_autofree char *worst = value_of(worst_pair);
    g_autofree char *median = value_of(pairs->pdata[pairs->len / 2]);
    g_autofree char *best = value_of(pairs->pdata[pairs->len - 1]);
    g_autofree char *spread =
        g_strdup_printf("median %s, best %s, worst %s (%s with %s)", median, best, worst,
                        rail_group_host(group, worst_pair->ends[0]), rail_group_host(group, worst_pair->ends[1]));
    terminal_wrap(out, lead, (int)strlen(lead), pairs->len == 1 ? worst : spread);
}

void report_pairs(GString *out, const RailGroup *group)
{
    g_autoptr(GPtrArray) working = g_ptr_array_new();
    FOR_EACH(Pair, pair, group->pairs)
        if (!pair->failure)
            g_ptr_array_add(working, pair);
    g_autofree char *hosts = rail_group_fold(group, NULL);
    g_autofree char *title = g_strdup_printf("%s on %u nodes: %s", group->name, group->members->len, hosts);
    terminal_wrap(out, "", 2, title);
    g_string_append_printf(out, "  Pairs            %u measured, %u failed\n", working->len,
                           group->pairs->len - working->len);
    if (working->len == 0)
        return;
    report_spread(out, group, working, "  Send latency     ", by_latency, latency_of);
    report_spread(out, group, working, "  Write bandwidth  ", by_bandwidth, bandwidth_of);
    if (group->members->len == 2)
        g_string_append(out, "  Two nodes have no peers to be compared with; only --expect can judge their link.\n");
}

json_t *pairs_to_json(const RailGroup *group)
{
    json_t *pairs = json_array();
    FOR_EACH(const Pair, pair, group->pairs)
        json_array_append_new(
            pairs,
            json_pack("{s:o, s:I, s:[o, o], s:o, s:o, s:o}", "rail", json_from_text(group->name), "round",
                      (json_int_t)pair->round + 1, "hosts", json_from_text(rail_group_host(group, pair->ends[0])),
                      json_from_text(rail_group_host(group, pair->ends[1])), "send_latency_seconds",
                      pair->failure ? json_null() : json_real(pair->send_latency_seconds), "write_bytes_per_second",
                      pair->failure ? json_null() : json_real(pair->write_bytes_per_second), "failure",
                      json_from_text(pair->failure)));
    return pairs;
}
