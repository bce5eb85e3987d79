/* The files in /proc of running ranks. The input is a made-up machine, and no real process is looked at:
 *
 *   |/proc/7/environ=PMI_RANK=0;PMI_SIZE=2|/proc/7/fd/3=socket:[9]|/proc/7/stat=...|later/proc/7/stat=...
 *
 * A semicolon stands for a NUL. The files under "later" replace the others for the second look. */
#include "fuzz.h"

#include "model/node.h"
#include "probe/ranks.h"

#include <sys/stat.h>
#include <unistd.h>

#define SECRET "SECRET"

static GHashTable *files; /* NULL between inputs, when the driver reads real ones */
static double seconds_slept;

static const char *content_of(const char *path)
{
    g_autofree char *later_path = g_strconcat("later", path, NULL);
    const char *later = seconds_slept > 0 ? g_hash_table_lookup(files, later_path) : NULL;
    return later ? later : g_hash_table_lookup(files, path);
}

gboolean read_real_file(const char *path, char **text, gsize *size,
                        GError **error) __asm__("__real_g_file_get_contents");

gboolean read_file(const char *path, char **text, gsize *size, GError **error) STANDS_IN_FOR(g_file_get_contents);
gboolean read_file(const char *path, char **text, gsize *size, GError **error)
{
    if (!files)
        return read_real_file(path, text, size, error);
    *text = g_strdup(content_of(path));
    if (!*text)
        return FALSE;
    if (size)
        *size = strlen(*text);
    g_strdelimit(*text, ";", '\0');
    return TRUE;
}

char *read_link(const char *path, GError **error) STANDS_IN_FOR(g_file_read_link);
char *read_link(const char *path, G_GNUC_UNUSED GError **error)
{
    return g_strdup(content_of(path));
}

GPtrArray *list_folder(const char *folder, const char *subfolder) STANDS_IN_FOR(sysfs_list);
GPtrArray *list_folder(const char *folder, const char *subfolder)
{
    g_autofree char *lead = g_build_filename(folder, subfolder, "/", NULL);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autofree const char **paths = (const char **)g_hash_table_get_keys_as_array(files, NULL);
    for (const char **path = paths; *path; path++) {
        const char *rest = g_str_has_prefix(*path, lead) ? *path + strlen(lead) : "";
        g_autofree char *name = g_strndup(rest, strcspn(rest, "/"));
        if (*name && !g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
            g_ptr_array_add(names, g_steal_pointer(&name));
    }
    g_ptr_array_sort(names, compare_texts);
    return names;
}

int real_stat(const char *path, struct stat *status) __asm__("__real_stat");

int find_owner(const char *path, struct stat *status) STANDS_IN_FOR(stat);
int find_owner(const char *path, struct stat *status)
{
    if (!files)
        return real_stat(path, status);
    *status = (struct stat){.st_uid = geteuid()};
    return 0;
}

void pass_time(gulong microseconds) STANDS_IN_FOR(g_usleep);
void pass_time(gulong microseconds)
{
    seconds_slept += (double)microseconds / G_USEC_PER_SEC;
}

double tell_time(void) STANDS_IN_FOR(monotonic_seconds);
double tell_time(void)
{
    return seconds_slept;
}

void find_no_adapter(Node *node) STANDS_IN_FOR(probe_umad);
void find_no_adapter(G_GNUC_UNUSED Node *node)
{
}

static json_t *look_at_ranks(const char *job)
{
    seconds_slept = 0;
    g_autoptr(json_t) arguments =
        json_pack("{s:o,s:s,s:f}", "job", json_from_text(job), "settings", "^(?:UCX|OMPI_MCA)_", "seconds", 1.0);
    json_t *look = rank_handlers[0].handle(arguments, NULL);
    require(look);
    return look;
}

static void check_look(json_t *look)
{
    int64_t ranks = json_get_count(look, "ranks");
    require(ranks == json_get_count(look, "busy") + json_get_count(look, "asleep") + json_get_count(look, "blocked") +
                         json_get_count(look, "stopped") + json_get_count(look, "ended"));
    require(json_get_count(look, "with_device") <= ranks);
    require(json_get_count(look, "least_cpu_percent") <= json_get_count(look, "most_cpu_percent"));
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(look, key, value)
        require(json_integer_value(value) >= 0);
    json_object_foreach(json_object_get(look, "settings"), key, value)
        require(json_is_string(value) && (g_str_has_prefix(key, "UCX_") || g_str_has_prefix(key, "OMPI_MCA_")));
}

void fuzz(const char *text, G_GNUC_UNUSED size_t size)
{
    files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_auto(GStrv) entries = g_strsplit(text, "|", -1);
    for (char **entry = entries; *entry; entry++) {
        const char *equals = strchr(*entry, '=');
        if (!equals)
            continue;
        char *path = g_strndup(*entry, (size_t)(equals - *entry));
        const char *secret = g_str_has_suffix(path, "/environ") ? ";TOKEN=" SECRET : "";
        g_hash_table_insert(files, path, g_strconcat(equals + 1, secret, NULL));
    }
    const char *const jobs[] = {NULL, "42"};
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++) {
        g_autoptr(json_t) look = look_at_ranks(jobs[i]);
        check_look(look);
        char *reply = json_dumps(look, 0);
        require(reply && (!strstr(reply, SECRET) || strstr(text, SECRET)));
        free(reply);
    }
    g_clear_pointer(&files, g_hash_table_unref);
}
