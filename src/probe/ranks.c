#include "probe/ranks.h"

#include "probe/rank_process.h"
#include "probe/sources.h"
#include "probe/sysfs.h"
#include "probe/tcp.h"

#include <unistd.h>

#define READING_SECONDS 60.0
#define LEAST_BUSY_PERCENT 3 /* a library's helper threads take less */
#define LONGEST_VALUE 200

json_t *probe_ranks(Cluster *cluster, const RankWatch *watch, GError **error)
{
    json_t *arguments = json_pack("{s:o,s:s,s:f}", "job", json_from_text(watch->slurm_job), "settings", watch->settings,
                                  "seconds", watch->seconds);
    json_t *looks = cluster_sift(cluster, "ranks", arguments, watch->seconds + READING_SECONDS, error);
    for (size_t i = 0; i < json_array_size(looks); i++)
        json_object_set_new(json_array_get(looks, i), "host", json_from_text(agent_host(cluster_agent(cluster, i))));
    return looks;
}

static void set_count(json_t *look, const char *key, int64_t count)
{
    json_object_set_new(look, key, json_from_count(count));
}

static void add_count(json_t *look, const char *key, int64_t count)
{
    set_count(look, key, json_integer_value(json_object_get(look, key)) + count);
}

static void keep_most(json_t *look, const char *key, int64_t count)
{
    set_count(look, key, MAX(count, json_get_count(look, key)));
}

static void keep_least(json_t *look, const char *key, int64_t count)
{
    int64_t least = json_get_count(look, key);
    set_count(look, key, least == UNKNOWN || (count != UNKNOWN && count < least) ? count : least);
}

static const char *conduct(const Activity *before, const Activity *after, int64_t cpu_percent)
{
    if (strchr("Tt", before->state) && strchr("Tt", after->state))
        return "stopped";
    if (cpu_percent >= LEAST_BUSY_PERCENT || after->io_bytes != before->io_bytes || after->state == 'R')
        return "busy";
    return before->state == 'D' && after->state == 'D' ? "blocked" : "asleep";
}

static void add_activity(json_t *look, const RankProcess *rank, double seconds)
{
    Activity now = rank_process_activity(rank);
    if (!now.state || now.started != rank->activity.started) {
        add_count(look, "ended", 1);
        return;
    }
    double ticks = (double)(now.cpu_ticks - rank->activity.cpu_ticks);
    int64_t cpu_percent = (int64_t)(100 * ticks / (double)sysconf(_SC_CLK_TCK) / seconds);
    add_count(look, conduct(&rank->activity, &now, cpu_percent), 1);
    keep_least(look, "least_cpu_percent", cpu_percent);
    keep_most(look, "most_cpu_percent", cpu_percent);
}

static void add_resources(json_t *look, const RankProcess *rank, GHashTable *connections)
{
    add_count(look, "with_device", rank->holds_device);
    keep_most(look, "world_size", rank->world_size);
    keep_least(look, "memlock_bytes", rank_process_number(rank, "limits", "Max locked memory"));
    keep_least(look, "memlock_exempt", probe_memlock_exemption(rank->folder));
    int64_t pinned = rank_process_number(rank, "status", "VmPin:");
    keep_most(look, "pinned_bytes", pinned == UNKNOWN ? UNKNOWN : MIN(pinned, UNLIMITED / KIB) * KIB);
    FOR_EACH(const char, inode, rank->sockets)
        add_count(look, "tcp_connections", g_hash_table_contains(connections, inode));
}

/* `values` is an object that serves as a set. */
static void add_value(json_t *values, const char *value)
{
    g_autofree char *start = g_strndup(value, LONGEST_VALUE);
    g_autoptr(json_t) text = json_from_text(start);
    json_object_set_new(values, json_string_value(text), json_true());
}

static void add_settings(json_t *settings, const RankProcess *rank, const GRegex *wanted)
{
    for (char **entry = rank->environment; *entry; entry++) {
        size_t length = strspn(*entry, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_");
        g_autofree char *name = g_strndup(*entry, length);
        if ((*entry)[length] != '=' || !g_regex_match(wanted, name, 0, NULL))
            continue;
        if (!json_object_get(settings, name))
            json_object_set_new(settings, name, json_object());
        add_value(json_object_get(settings, name), *entry + length + 1);
    }
}

/* The ranks of a node may differ on purpose, as when each has its own adapter. Their order must not matter. */
static json_t *join_values(json_t *values)
{
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    for (void *at = json_object_iter(values); at; at = json_object_iter_next(values, at))
        g_ptr_array_add(sorted, (char *)json_object_iter_key(at));
    if (sorted->len == 0)
        return json_null();
    g_ptr_array_sort(sorted, compare_texts);
    g_ptr_array_add(sorted, NULL);
    g_autofree char *joined = g_strjoinv(" | ", (char **)sorted->pdata);
    return json_from_text(joined);
}

static void add_texts(json_t *look, const GPtrArray *ranks, const GRegex *wanted)
{
    json_t *settings = json_object();
    json_t *launches = json_object();
    g_autoptr(json_t) programs = json_object();
    g_autoptr(json_t) libraries = json_object();
    const char *launcher = NULL;
    FOR_EACH(const RankProcess, rank, ranks) {
        g_autofree char *program = sysfs_text(rank->folder, "comm");
        if (program)
            add_value(programs, program);
        if (rank->library)
            add_value(libraries, rank->library);
        add_value(launches, rank->launch);
        add_settings(settings, rank, wanted);
        launcher = probe_launcher(rank->environment);
    }
    for (void *at = json_object_iter(settings); at; at = json_object_iter_next(settings, at))
        json_object_iter_set_new(settings, at, join_values(json_object_iter_value(at)));
    json_object_set_new(look, "program", join_values(programs));
    json_object_set_new(look, "library", join_values(libraries));
    json_object_set_new(look, "launcher", json_from_text(launcher));
    json_object_set_new(look, "settings", settings);
    json_object_set_new(look, "launches", launches);
}

/* libibumad lists the ports without opening the adapter. */
static void add_ports(json_t *look)
{
    g_autoptr(Node) node = node_new(NULL);
    probe_umad(node);
    FOR_EACH(const Device, device, node->devices)
        FOR_EACH(const Port, port, device->ports) {
            add_count(look, "ports", 1);
            add_count(look, "active_ports", port_is_active(port));
        }
}

static json_t *empty_look(void)
{
    g_auto(GStrv) sums = split_words("ranks busy asleep blocked stopped ended with_device tcp_connections ports "
                                     "active_ports");
    g_auto(GStrv) extremes =
        split_words("world_size memlock_bytes memlock_exempt pinned_bytes least_cpu_percent most_cpu_percent");
    json_t *look = json_object();
    for (char **key = sums; *key; key++)
        set_count(look, *key, 0);
    for (char **key = extremes; *key; key++)
        set_count(look, *key, UNKNOWN);
    return look;
}

static json_t *handle_ranks(const json_t *arguments, GError **error)
{
    const char *settings = json_get_text(arguments, "settings");
    if (!settings && !fail(error, ERROR_FAILED, "the request names no settings"))
        return NULL;
    g_autoptr(GRegex) wanted = g_regex_new(settings, G_REGEX_EXTENDED, 0, error);
    if (!wanted)
        return NULL;
    json_t *look = empty_look();
    g_autoptr(GPtrArray) ranks = rank_processes_find(json_get_text(arguments, "job"));
    double started = monotonic_seconds();
    int64_t segments_before = tcp_segments_sent();
    json_object_set_new(look, "before", probe_port_counters("/"));
    set_count(look, "ranks", ranks->len);
    add_texts(look, ranks, wanted);
    g_autoptr(GHashTable) connections = tcp_remote_connections();
    FOR_EACH(const RankProcess, rank, ranks)
        add_resources(look, rank, connections);

    if (ranks->len > 0)
        g_usleep((gulong)(json_number_value(json_object_get(arguments, "seconds")) * G_USEC_PER_SEC));
    double seconds = monotonic_seconds() - started;
    FOR_EACH(const RankProcess, rank, ranks)
        add_activity(look, rank, seconds);
    json_object_set_new(look, "after", probe_port_counters("/"));
    set_count(look, "tcp_segments", segments_before == UNKNOWN ? UNKNOWN : tcp_segments_sent() - segments_before);
    add_ports(look);
    return look;
}

const AgentHandler rank_handlers[] = {{"ranks", handle_ranks}, {0}};
