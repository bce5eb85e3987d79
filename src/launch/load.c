#include "launch/load.h"

#include "model/host_list.h"

#include <unistd.h>

#define SAMPLE_MICROSECONDS 300000
#define BUSY_CPUS 0.75

bool load_check(Cluster *cluster, Findings *findings, GError **error)
{
    g_autoptr(json_t) replies = cluster_sift(cluster, "load", NULL, CLUSTER_ANSWER_SECONDS, error);
    if (!replies)
        return false;
    g_autofree const char **busy = g_new0(const char *, cluster_size(cluster) + 1);
    size_t count = 0;
    double most = 0;
    for (size_t i = 0; i < cluster_size(cluster); i++) {
        double cpus = json_number_value(json_array_get(replies, i));
        most = MAX(most, cpus);
        if (cpus >= BUSY_CPUS)
            busy[count++] = agent_host(cluster_agent(cluster, i));
    }
    if (count == 0)
        return true;
    g_autofree char *hosts = hosts_fold(busy);
    g_autofree char *message = g_strdup_printf("Other work keeps %s%.1f CPUs busy, which disturbs what is measured.",
                                               count > 1 ? "up to " : "", most);
    findings_add(findings, "node-busy", SEVERITY_WARNING, hosts, message,
                 "Use idle nodes; under Slurm, ask for them with --exclusive.");
    return true;
}

/* The number in this place among the file's words; 0 if there is none. */
static double read_field(char **words, unsigned place)
{
    return place < g_strv_length(words) ? g_ascii_strtod(words[place], NULL) : 0;
}

static char **read_words(const char *path)
{
    g_autofree char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    return split_words(text);
}

static double cpu_seconds_used(void)
{
    enum { USER = 1, NICE, SYSTEM };
    g_auto(GStrv) ticks = read_words("/proc/stat");
    return (read_field(ticks, USER) + read_field(ticks, NICE) + read_field(ticks, SYSTEM)) /
           (double)sysconf(_SC_CLK_TCK);
}

/* The load average would still show the job before ours, and our own start. */
static json_t *handle_load(const json_t *arguments G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    enum { RUNNING_NOW = 3 };
    g_auto(GStrv) load = read_words("/proc/loadavg");
    if (read_field(load, RUNNING_NOW) <= 1)
        return json_real(0);
    double started = monotonic_seconds();
    double before = cpu_seconds_used();
    g_usleep(SAMPLE_MICROSECONDS);
    double used = cpu_seconds_used() - before;
    return json_real(used / (monotonic_seconds() - started));
}

const AgentHandler load_handlers[] = {{"load", handle_load}, {0}};
