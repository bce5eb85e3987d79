/* Node lists, host files, and the job's shape and partitions as batch systems give them. */
#include "fuzz.h"

#include "launch/host_file.h"
#include "launch/hosts.h"
#include "launch/job_shape.h"
#include "model/host_list.h"
#include "model/partitions.h"

static char *sorted(char **hosts)
{
    qsort(hosts, g_strv_length(hosts), sizeof *hosts, compare_texts);
    return g_strjoinv(",", hosts);
}

static void fold_and_expand(const char *list)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) hosts = hosts_parse(list, &error);
    require_answer(hosts, error);
    if (!hosts)
        return;
    for (char **host = hosts; *host; host++)
        require(host_check_name(*host, NULL));
    g_autofree char *folded = hosts_fold((const char *const *)hosts);
    g_auto(GStrv) again = hosts_parse(folded, &error);
    require_same(error ? error->message : NULL, NULL);
    g_autofree char *before = sorted(hosts);
    g_autofree char *after = sorted(again);
    require_same(before, after);
}

static void read_host_file(const char *text, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *list = host_file_read(fuzz_file(text, size), &error);
    require_answer(list, error);
    g_autofree char *saved = as_from_windows(text, size);
    g_autofree char *again = saved ? host_file_read(fuzz_file(saved, strlen(saved)), NULL) : g_strdup(list);
    require_same(list, again);
}

static void read_shape(const char *variable, const char *value)
{
    g_autofree char *entry = g_strconcat(variable, "=", value, NULL);
    JobShape shape;
    g_autoptr(GError) error = NULL;
    bool ok = job_shape_read((char *[]){entry, NULL}, &shape, &error);
    require_answer(ok, error);
    require(!ok || (shape.ranks != 0 && shape.ppn <= shape.ranks && shape.nodes <= shape.ranks));
}

static void read_partitions(const char *text)
{
    g_autofree char *list = NULL;
    partitions_add(&list, text);
    g_autofree char *once = g_strdup(list);
    partitions_add(&list, text);
    require_same(once, list);
    g_free(host_key(text));
}

void fuzz(const char *text, size_t size)
{
    g_autofree char *first_line = g_strndup(text, strcspn(text, "\n"));
    fold_and_expand(first_line);
    read_shape("SLURM_TASKS_PER_NODE", first_line);
    read_partitions(first_line);
    read_host_file(text, size);
    read_shape("PE_HOSTFILE", fuzz_file(text, size));
}
